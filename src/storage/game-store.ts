import * as v from 'valibot';
import type { Game } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import type { Choices } from './choices.ts';
import { MAX_TIME } from './formats/fields.ts';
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
} from './formats/records.ts';
import { ReplaySchema } from './formats/replay-file.ts';
import { KEYS, newId, originOf, timeAfter } from './keys.ts';
import type { RecordStore } from './record-store.ts';
import { type NewResult, orderOf, Scores } from './scores.ts';

/** One game's results, replays, unfinished games and menu choices, and the game of it that this tab is playing. */
export class GameStore {
  readonly results = new Map<string, ResultRecord>();
  /** The ids of the results that have a replay. */
  replayIds = new Set<string>();
  choices: ChoicesRecord | undefined;
  private saved = new Map<string, SavedRecord>();
  /** The game under way keeps this id in every tab: first as a saved game, and then as a result. */
  private id = newId();
  /** The game under way as this tab last read or saved it. */
  private lastSave: SavedRecord | undefined;
  /** An unfinished game to remove, once the game under way has been stored. */
  private replaced: SavedRecord | undefined;

  private constructor(
    private readonly records: RecordStore,
    readonly game: Game,
    /** What the keys call this game. */
    readonly name: string,
  ) {}

  static async open(records: RecordStore, game: Game, name = game.id): Promise<GameStore> {
    const store = new GameStore(records, game, name);
    [store.choices] = await Promise.all([
      records.read(KEYS.choices(name), ChoicesSchema, (record) => checkChoices(game, record)),
      store.readResults(),
      store.readSaved(),
    ]);
    return store;
  }

  /** Latest first, and without any that has been finished in another tab or profile. */
  get unfinished(): SavedRecord[] {
    return [...this.saved.values()]
      .filter(({ id }) => !this.isFinished(id))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Another tab has played the game under way further, or to its end. */
  get isPlayedElsewhere(): boolean {
    const { lastSave } = this;
    const stored = this.saved.get(this.id) ?? lastSave;
    return (
      lastSave !== undefined &&
      (this.isFinished(this.id) || stored?.replay.actions !== lastSave.replay.actions)
    );
  }

  isFinished(id: string): boolean {
    for (const finished of this.results.keys()) if (originOf(finished) === originOf(id)) return true;
    return false;
  }

  /** Reads again whatever is among these keys. False if none of them is this game's. */
  async refresh(keys: readonly string[]): Promise<boolean> {
    const has = (prefix: string): boolean => keys.some((key) => key.startsWith(prefix));
    const hasResults = has(KEYS.result(this.name)) || has(KEYS.replay(this.name));
    const hasSaved = has(KEYS.saved(this.name));
    await Promise.all([hasResults && this.readResults(), hasSaved && this.readSaved()]);
    return hasResults || hasSaved;
  }

  /** As stored, unchecked. */
  rawReplay(id: string): Promise<unknown> {
    return this.records.get(KEYS.replay(this.name, id));
  }

  /** Passes over a replay that `check` refuses. */
  replay(id: string, check?: (replay: Replay) => void): Promise<Replay | undefined> {
    return this.records.read(KEYS.replay(this.name, id), ReplaySchema, check);
  }

  /** The new game takes the place of the one under way, or else of the unfinished game named. */
  startNew(replaces?: string): void {
    this.replaced = replaces === undefined ? (this.lastSave ?? this.replaced) : this.saved.get(replaces);
    this.id = newId();
    this.lastSave = undefined;
  }

  /** Goes on with an unfinished game. It is read afresh, since another tab may have played on. */
  async takeUp(id: string): Promise<Replay | undefined> {
    await this.readSaved();
    this.id = id;
    this.lastSave = this.unfinished.find((record) => record.id === id);
    this.replaced = undefined;
    return this.lastSave?.replay;
  }

  async saveChoices({ mode, changes }: Choices): Promise<void> {
    this.choices = { version: 1, game: this.game.id, changedAt: Date.now(), mode, changes };
    await this.records.put(KEYS.choices(this.name), this.choices);
  }

  async saveProgress(replay: Replay): Promise<void> {
    const { id } = this;
    const savedAt = Math.min(MAX_TIME, timeAfter([...this.saved.values()].map((record) => record.savedAt)));
    this.lastSave = { version: 1, id, savedAt, replay };
    this.saved.set(id, this.lastSave);
    const replaced = this.takeReplaced();
    if ((await this.records.put(KEYS.saved(this.name, id), this.lastSave)) === 'stored')
      await this.remove(replaced);
  }

  /** `results` has it at once, before it is written. Of two tabs that finish one game, only the first counts. */
  async saveResult(result: NewResult, replay: Replay | undefined): Promise<void> {
    const { records, name } = this;
    const id = originOf(this.id);
    const replaced = this.takeReplaced();
    this.id = newId();
    this.lastSave = undefined;
    if (this.isFinished(id)) return;

    const endedAt = Date.now();
    const order = Math.min(2 * MAX_TIME, timeAfter([...this.results.values()].map(orderOf)));
    const record: ResultRecord = { version: 1, game: this.game.id, id, endedAt, ...result };
    if (order > endedAt) record.order = order;
    this.results.set(id, record);
    if (replay) this.replayIds.add(id);
    const key = KEYS.result(name, id);
    const changes = new Map<string, unknown>([[key, record]]);
    for (const savedId of this.saved.keys())
      if (originOf(savedId) === id) changes.set(KEYS.saved(name, savedId), undefined);
    const written = await records.write(changes, { key, holds: (stored) => stored === undefined });
    if (written === 'refused') return this.readResults();

    // The replay is written by itself, so that the score is kept even where there is no room for it.
    await records.put(KEYS.replay(name, id), replay);
    if (written === 'stored') await this.remove(replaced);
    await this.removeOldReplays();
    await records.retry();
  }

  /** Results are never removed, so any that a failed reading lacks still stand. */
  private async readResults(): Promise<void> {
    const prefix = KEYS.replay(this.name);
    const [results, replayKeys] = await Promise.all([
      this.records.readAll(KEYS.result(this.name), ResultSchema, (record) => checkResult(this.game, record)),
      this.records.keys(prefix),
    ]);
    for (const result of results) this.results.set(result.id, result);
    this.replayIds = new Set(replayKeys.map((key) => key.slice(prefix.length)));
  }

  private async readSaved(): Promise<void> {
    // Checking plays the whole game through, so it is skipped for one that has been checked before.
    const check = (record: SavedRecord): void => {
      if (JSON.stringify(record.replay) !== JSON.stringify(this.saved.get(record.id)?.replay))
        checkSaved(this.game, record);
    };
    const records = await this.records.readAll(KEYS.saved(this.name), SavedSchema, check);
    this.saved = new Map(records.map((record) => [record.id, record]));
  }

  private takeReplaced(): SavedRecord | undefined {
    const { replaced } = this;
    this.replaced = undefined;
    if (replaced) this.saved.delete(replaced.id);
    return replaced;
  }

  /** Removes a saved game, unless another tab has played it on meanwhile. */
  private async remove(old: SavedRecord | undefined): Promise<void> {
    if (!old) return;
    const isUnchanged = (stored: unknown): boolean =>
      v.is(SavedSchema, stored) && stored.replay.actions === old.replay.actions;
    await this.records.put(KEYS.saved(this.name, old.id), undefined, isUnchanged);
  }

  /**
   * Keeps the replays of the latest games and the bests that were played here. Imported games are left out of that
   * count, and keep their replays. Another tab's results can only push a game further out, so this needs no lock.
   */
  private async removeOldReplays(): Promise<void> {
    const own = [...this.results.values()].filter(({ imported }) => !imported);
    const kept = new Set(new Scores(this.game, own).notableIds);
    for (const { id } of own) {
      if (kept.has(id) || !this.replayIds.has(id) || !(await this.replay(id))) continue;
      this.replayIds.delete(id);
      await this.records.put(KEYS.replay(this.name, id), undefined);
    }
  }
}
