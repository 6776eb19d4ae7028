import * as v from 'valibot';
import { at } from '../../common/arithmetic.ts';
import { InputError } from '../../common/errors.ts';
import { byteLength } from '../../common/text.ts';
import { decodeActions, MAX_PLAY_LENGTH } from '../../engine/action-log.ts';
import type { Game } from '../../engine/game.ts';
import { type Replay, verifyReplay } from '../../engine/replay.ts';
import { playersScore } from '../../engine/results.ts';
import { categoryKey } from '../scores.ts';
import { DraftSchema } from './draft.ts';
import { MAX_JSON_VALUES } from './json.ts';
import { BACKUP_FILE, checkKind, conform, Version, withErrorPrefix } from './reading.ts';
import {
  ChoicesSchema,
  checkChoices,
  checkResult,
  checkSaved,
  ProgressSchema,
  type ResultRecord,
  ResultSchema,
  SavedSchema,
} from './records.ts';
import { type GameLoader, ReplaySchema } from './replay-file.ts';
import { SettingsSchema } from './settings.ts';

/** Every replay is played through on import, so together they have a limit too. */
const MAX_TOTAL_ACTIONS = 10 * MAX_PLAY_LENGTH;

const BackupSchema = v.object({
  version: Version,
  format: v.literal('tickcade-backup'),
  settings: SettingsSchema,
  choices: v.array(ChoicesSchema),
  saved: v.array(SavedSchema),
  results: v.array(v.object({ ...ResultSchema.entries, replay: v.optional(ReplaySchema) })),
  progress: v.optional(v.array(ProgressSchema)),
  drafts: v.optional(v.array(DraftSchema)),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

function actionsIn({ replay }: { replay?: Replay }): number {
  return replay ? decodeActions(replay.actions).length : 0;
}

function checkTotalLength({ saved, results }: Backup): void {
  let total = 0;
  for (const entry of [...saved, ...results]) {
    total += actionsIn(entry);
    if (total > MAX_TOTAL_ACTIONS)
      throw new InputError('Its replays hold more than 240 hours of play, which is the limit.');
  }
}

/** What one file may hold: bytes, records and actions. The first two leave room under the limits for reading. */
const PART_LIMITS = [0.95 * BACKUP_FILE.maxBytes, MAX_JSON_VALUES / 60, MAX_TOTAL_ACTIONS];

/** Splits a backup into files that are each small enough to import. */
export function splitBackup(backup: Backup, limits = PART_LIMITS): Backup[] {
  const { drafts, ...rest } = backup;
  const emptyPart = (): Backup => ({ ...rest, saved: [], results: [] });
  let part = emptyPart();
  let used = [0, 0, 0];
  const parts = [part];
  const partFor = (entry: object, actions = 0): Backup => {
    const sizes = [byteLength(JSON.stringify(entry)), 1, actions];
    used = used.map((total, index) => total + at(sizes, index));
    if (used.some((total, index) => total > at(limits, index))) {
      part = emptyPart();
      parts.push(part);
      used = sizes;
    }
    return part;
  };
  for (const entry of backup.saved) partFor(entry, actionsIn(entry)).saved.push(entry);
  for (const entry of backup.results) partFor(entry, actionsIn(entry)).results.push(entry);
  for (const entry of drafts ?? []) {
    const target = partFor(entry);
    target.drafts = [...(target.drafts ?? []), entry];
  }
  return parts;
}

export function checkReplayOf(game: Game, result: ResultRecord, replay: Replay): void {
  const session = replay.game === result.game ? verifyReplay(game, replay) : undefined;
  const matches =
    session !== undefined &&
    // A result may hold either: the score of the person who played, or that of the first seat.
    [playersScore(session).score, session.score].includes(result.score) &&
    session.outcome !== 'playing' &&
    categoryKey(game, { ...replay, options: session.options }) === categoryKey(game, result);
  if (!matches) throw new InputError('Its replay is of another game, so it has been altered.');
}

/** Checks the whole of a backup, and plays every replay in it through. */
export async function openBackup(data: unknown, loadGame: GameLoader): Promise<Backup> {
  checkKind(data, BACKUP_FILE);
  const backup = conform(BackupSchema, data);
  checkTotalLength(backup);
  const games = new Map<string, Game>();
  const checkEach = async <Entry>(
    name: string,
    entries: Entry[],
    gameOf: (entry: Entry) => string,
    check: (game: Game, entry: Entry) => void,
  ): Promise<void> => {
    for (const [index, entry] of entries.entries()) {
      await withErrorPrefix(`${name} ${index + 1} is at fault.`, async () => {
        const game = games.get(gameOf(entry)) ?? (await loadGame(gameOf(entry)));
        games.set(game.id, game);
        check(game, entry);
      });
    }
  };
  await checkEach('Menu choice', backup.choices, ({ game }) => game, checkChoices);
  await checkEach('Unfinished game', backup.saved, ({ replay }) => replay.game, checkSaved);
  await checkEach(
    'Result',
    backup.results,
    ({ game }) => game,
    (game, result) => {
      checkResult(game, result);
      if (result.replay) checkReplayOf(game, result, result.replay);
    },
  );
  return backup;
}
