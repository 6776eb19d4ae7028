import type { Game } from '../engine/game.ts';
import { type Backup, checkReplayOf } from './formats/backup-file.ts';
import { DraftSchema } from './formats/draft.ts';
import { ProgressSchema } from './formats/records.ts';
import { DEFAULT_SETTINGS, SettingsSchema } from './formats/settings.ts';
import { GameStore } from './game-store.ts';
import { KEYS } from './keys.ts';
import type { RecordStore } from './record-store.ts';

/** One game's part of a backup. */
export async function gatherGame(store: GameStore): Promise<Pick<Backup, 'choices' | 'saved' | 'results'>> {
  const results: Backup['results'] = [];
  for (const { imported: _, ...result } of store.results.values()) {
    const replay = store.replayIds.has(result.id)
      ? await store.replay(result.id, (stored) => checkReplayOf(store.game, result, stored))
      : undefined;
    results.push(replay ? { ...result, replay } : result);
  }
  const saved = store.unfinished.map(({ imported: _, ...record }) => record);
  return { choices: store.choices ? [store.choices] : [], saved, results };
}

/** Every readable record. `isComplete` is false if storage failed, so that there may be more. */
export async function gatherBackup(
  records: RecordStore,
  games: readonly Game[],
): Promise<{ backup: Backup; isComplete: boolean }> {
  const { failedReads } = records;
  const settings = (await records.read(KEYS.settings, SettingsSchema)) ?? DEFAULT_SETTINGS;
  const parts = await Promise.all(games.map(async (game) => gatherGame(await GameStore.open(records, game))));
  const drafts = await records.readAll(KEYS.draft(), DraftSchema);
  const progress = await records.readAll(KEYS.progress(), ProgressSchema);
  const backup: Backup = {
    format: 'tickcade-backup',
    version: 1,
    settings,
    choices: parts.flatMap(({ choices }) => choices),
    saved: parts.flatMap(({ saved }) => saved),
    results: parts.flatMap(({ results }) => results),
    ...(progress.length > 0 && { progress }),
    ...(drafts.length > 0 && { drafts }),
  };
  return { backup, isComplete: records.failedReads === failedReads };
}
