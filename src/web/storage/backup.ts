import type { Game } from '../../core/game.ts';
import { type Backup, checkReplayOf } from '../../formats/backup-file.ts';
import { Scores } from '../../shell/scores.ts';
import { missingDrafts, readDrafts } from './drafts.ts';
import { KEYS, type Library, originOf } from './library.ts';

/** Everything readable in the library. */
export async function gatherBackup(library: Library, games: readonly Game[]): Promise<Backup> {
  const settings = await library.settings();
  const backup: Backup = {
    format: 'tickcade-backup',
    version: 1,
    settings,
    choices: [],
    saved: [],
    results: [],
  };
  for (const game of games) {
    const choices = await library.choices(game);
    if (choices) backup.choices.push(choices);
    backup.saved.push(...(await library.saved(game)));
    const { results, watchable } = await library.history(game);
    for (const result of results) {
      const replay = watchable.includes(result.id)
        ? await library.replay(game, result.id, (stored) => checkReplayOf(game, result, stored))
        : undefined;
      backup.results.push(replay ? { ...result, replay } : result);
    }
  }
  const drafts = await readDrafts(library);
  return drafts.length > 0 ? { ...backup, drafts } : backup;
}

export interface Merged {
  results: number;
  replays: number;
  saved: number;
  drafts: number;
  /** The settings, and each game's menu choices. */
  preferences: number;
  /** False if storage refused it, so that it lasts only for this visit. */
  stored: boolean;
}

/** Adds what the library lacks from a checked backup, in one write. Of two preferences, the later one stands. */
export async function mergeBackup(library: Library, games: readonly Game[], backup: Backup): Promise<Merged> {
  const changes = new Map<string, unknown>();
  if (backup.settings.changedAt > (await library.settings()).changedAt)
    changes.set(KEYS.settings, backup.settings);
  for (const draft of missingDrafts(await readDrafts(library), backup.drafts ?? []))
    changes.set(KEYS.draft(draft.id), draft);
  for (const game of games) {
    const choices = backup.choices.find((record) => record.game === game.id);
    if (choices && choices.changedAt > ((await library.choices(game))?.changedAt ?? -1)) {
      changes.set(KEYS.choices(game.id), choices);
    }

    const { results, watchable } = await library.history(game);
    const known = [
      ...(await library.saved(game)).map(({ id, savedAt }) => ({ id, time: savedAt })),
      ...results.map(({ id, endedAt }) => ({ id, time: endedAt })),
    ];
    for (const record of backup.saved.filter(({ replay }) => replay.game === game.id)) {
      // It is not wanted if it is here already, or has been played on or finished here since.
      const isOutdated = known.some(
        ({ id, time }) => originOf(id) === originOf(record.id) && time >= record.savedAt,
      );
      if (!isOutdated) changes.set(KEYS.saved(game.id, record.id), record);
    }

    const all = new Map(results.map((result) => [result.id, result]));
    const theirs = backup.results.filter((record) => record.game === game.id);
    for (const { replay: _, ...result } of theirs) {
      if (all.has(result.id)) continue;
      all.set(result.id, result);
      changes.set(KEYS.result(game.id, result.id), result);
    }
    const wanted = new Set(new Scores(game, [...all.values()]).notable.map(({ id }) => id));
    for (const { id, replay } of theirs) {
      if (replay && wanted.has(id) && !watchable.includes(id)) changes.set(KEYS.replay(game.id, id), replay);
    }
  }

  const stored = changes.size === 0 || (await library.write(changes));
  for (const game of changes.size > 0 ? games : []) await library.prune(game, await library.history(game));
  const count = (pattern: RegExp): number => [...changes.keys()].filter((key) => pattern.test(key)).length;
  return {
    results: count(/^result/),
    replays: count(/^replay/),
    saved: count(/^saved/),
    drafts: count(/^draft/),
    preferences: count(/^(settings|choices)/),
    stored,
  };
}
