import type { GenericSchema } from 'valibot';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import { conform } from '../../formats/reading.ts';
import {
  type ChoicesRecord,
  ChoicesSchema,
  checkChoices,
  checkResult,
  checkSaved,
  type ResultRecord,
  ResultSchema,
  type SavedRecord,
  SavedSchema,
} from '../../formats/records.ts';
import { ReplaySchema } from '../../formats/replay-file.ts';
import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../../formats/settings.ts';
import { Scores } from '../../shell/scores.ts';
import type { Changes, Shelf } from './shelf.ts';

/** A game has an id of its own in each tab that plays it, so tabs share no key. With no id, each is a prefix. */
export const KEYS = {
  settings: 'settings',
  draft: (id = ''): string => `draft/${id}`,
  choices: (game: string): string => `choices/${game}/`,
  result: (game: string, id = ''): string => `result/${game}/${id}`,
  replay: (game: string, id = ''): string => `replay/${game}/${id}`,
  saved: (game: string, id = ''): string => `saved/${game}/${id}`,
};

export function newId(): string {
  return crypto
    .getRandomValues(new Uint32Array(3))
    .reduce((id, part) => id + part.toString(36).padStart(7, '0'), '');
}

/** A continued game's id begins with that of the game as it was first started. */
export function originOf(id: string): string {
  return id.split('-')[0] ?? id;
}

export interface History {
  results: ResultRecord[];
  /** The ids of the results that have a replay. */
  watchable: string[];
}

/** All that a player keeps. A record that cannot be read is passed over, and never removed. */
export class Library {
  /** By key. */
  readonly unreadable = new Map<string, unknown>();

  constructor(private readonly shelf: Shelf) {}

  async settings(): Promise<Settings> {
    return (await this.readOne(KEYS.settings, SettingsSchema)) ?? DEFAULT_SETTINGS;
  }

  choices(game: Game): Promise<ChoicesRecord | undefined> {
    return this.readOne(KEYS.choices(game.id), ChoicesSchema, (record) => checkChoices(game, record));
  }

  /** Latest first. There are several only if several tabs each left one. */
  async saved(game: Game): Promise<SavedRecord[]> {
    const records = await this.read(KEYS.saved(game.id), SavedSchema, (record) => checkSaved(game, record));
    return records.sort((a, b) => b.savedAt - a.savedAt);
  }

  async history(game: Game): Promise<History> {
    const prefix = KEYS.replay(game.id);
    const [results, replayKeys] = await Promise.all([
      this.read(KEYS.result(game.id), ResultSchema, (record) => checkResult(game, record)),
      this.shelf.keys(prefix),
    ]);
    return { results, watchable: replayKeys.map((key) => key.slice(prefix.length)) };
  }

  /** As stored, unchecked. */
  rawReplay(game: Game, id: string): Promise<unknown> {
    return this.shelf.get(KEYS.replay(game.id, id));
  }

  /** Passes over a replay that `check` refuses. */
  replay(game: Game, id: string, check?: (replay: Replay) => void): Promise<Replay | undefined> {
    return this.readOne(KEYS.replay(game.id, id), ReplaySchema, check);
  }

  async isUnchanged(key: string, { replay }: SavedRecord): Promise<boolean> {
    return (await this.readOne(key, SavedSchema))?.replay.actions === replay.actions;
  }

  put(key: string, value: unknown): Promise<boolean> {
    return this.write(new Map([[key, value]]));
  }

  retry(): Promise<void> {
    return this.shelf.retry();
  }

  /** False if the changes will last only for this visit. */
  write(changes: Changes): Promise<boolean> {
    const all = new Map(changes);
    for (const key of changes.keys()) {
      if (!this.unreadable.has(key)) continue;
      all.set(`unreadable/${key}/${newId()}`, this.unreadable.get(key));
      this.unreadable.delete(key);
    }
    return this.shelf.write(all);
  }

  /**
   * Drops the replays of games that are neither recent nor a best. More results, such as another tab's, can
   * only push a game further out, so this needs no lock.
   */
  async prune(game: Game, { results, watchable }: History): Promise<void> {
    const kept = new Set(new Scores(game, results).notable.map(({ id }) => id));
    const known = new Set(results.map(({ id }) => id));
    const changes = new Map<string, undefined>();
    for (const id of watchable.filter((candidate) => known.has(candidate) && !kept.has(candidate))) {
      if (await this.replay(game, id)) changes.set(KEYS.replay(game.id, id), undefined);
    }
    if (changes.size > 0) await this.write(changes);
  }

  async read<Value>(
    prefix: string,
    schema: GenericSchema<unknown, Value>,
    check?: (value: Value) => void,
  ): Promise<Value[]> {
    return [...(await this.shelf.entries(prefix))].flatMap(
      ([key, data]) => this.checked(key, data, schema, check) ?? [],
    );
  }

  private async readOne<Value>(
    key: string,
    schema: GenericSchema<unknown, Value>,
    check?: (value: Value) => void,
  ): Promise<Value | undefined> {
    const data = await this.shelf.get(key);
    return data === undefined ? undefined : this.checked(key, data, schema, check);
  }

  private checked<Value>(
    key: string,
    data: unknown,
    schema: GenericSchema<unknown, Value>,
    check?: (value: Value) => void,
  ): Value | undefined {
    try {
      const value = conform(schema, data);
      check?.(value);
      return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unreadable.set(key, data);
      return undefined;
    }
  }
}
