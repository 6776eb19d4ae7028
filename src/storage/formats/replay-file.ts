import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { type Replay, verifyReplay } from '../../engine/replay.ts';
import { PLAYED_BY } from '../../engine/seating.ts';
import type { Session } from '../../engine/session.ts';
import { list, Score, ShortText, Speed, StoredOptions, StoredProgress, wholeNumber } from './fields.ts';
import { checkKind, conform, REPLAY_FILE } from './reading.ts';

export type GameLoader = (id: string) => Promise<Game>;

const MAX_SEATS = 64;
const MAX_DRAWS_LENGTH = 8_000_000;

const Outcome = v.picklist(['playing', 'won', 'lost']);

const SeatResult = v.object({
  seat: wholeNumber(0, MAX_SEATS - 1),
  playedBy: v.picklist(PLAYED_BY),
  name: v.optional(ShortText),
  score: v.number(),
  outcome: Outcome,
});

const Version2 = v.object({
  version: v.literal(2),
  format: v.literal('tickcade-replay'),
  game: ShortText,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  options: StoredOptions,
  progress: v.optional(StoredProgress),
  seed: v.optional(wholeNumber(0, MAX_SEED)),
  draws: v.optional(v.pipe(v.string(), v.maxLength(MAX_DRAWS_LENGTH))),
  speed: Speed,
  score: Score,
  outcome: Outcome,
  seats: v.optional(list(SeatResult, MAX_SEATS)),
  actions: v.string(),
});

/** Version 1 is version 2 with a seed, and without the fields that came later. Its actions mean the same. */
function migrateVersion1(data: unknown): unknown {
  if (!v.is(v.looseObject({ version: v.literal(1) }), data)) return data;
  const { progress: _, draws: __, seats: ___, ...fields } = data;
  return { ...fields, version: 2 };
}

/** Reads every released version, and gives the latest. */
export const ReplaySchema: v.GenericSchema<unknown, Replay> = v.pipe(
  v.unknown(),
  v.transform(migrateVersion1),
  Version2,
  v.forward(
    v.check(({ seed, draws }) => (seed === undefined) !== (draws === undefined)),
    ['seed'],
  ),
);

export interface OpenedReplay {
  replay: Replay;
  game: Game;
  /** The game after its last action. */
  session: Session;
}

/** Checks a replay's shape, and then plays it through. */
export async function openReplay(data: unknown, loadGame: GameLoader): Promise<OpenedReplay> {
  checkKind(data, REPLAY_FILE);
  const replay = conform(ReplaySchema, data);
  const game = await loadGame(replay.game);
  return { replay, game, session: verifyReplay(game, replay) };
}

export function replayText({ format, version, ...rest }: Replay): string {
  return `${JSON.stringify({ format, version, ...rest }, null, 2)}\n`;
}
