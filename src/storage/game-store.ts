import * as v from 'valibot';
import type { Game } from '../engine/game.ts';
import type { Play } from '../engine/play.ts';
import { continuedPlay, type Replay } from '../engine/replay.ts';
import type { Session } from '../engine/session.ts';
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
import { idsUnder, KEYS, newId, originOf, timeAfter } from './keys.ts';
import { ProgressStore } from './progress.ts';
import type { RecordStore } from './record-store.ts';
import { type NewResult, orderOf, Scores } from './scores.ts';

/** After an import there may be thousands of new results, and reading all at once is then much quicker. */
const MAX_READ_SINGLY = 50;

/**
 * The results, replays, unfinished games, progress and menu choices of one game, such as Snake. It also tracks which saved
 * game this tab is playing.
 */
export class GameStore {
  readonly results = new Map<string, ResultRecord>();
  /** The ids of the results that have a replay. */
  replayIds = new Set<string>();
  choices: ChoicesRecord | undefined;
  readonly progress: ProgressStore;
  /** Is called when the results, or what another tab has saved, have changed. */
  onChange: (() => void) | undefined;
  private cachedScores: Scores | undefined;
  private readonly playedThrough = new Map<string, { text: string; end: Session }>();
  private saved = new Map<string, SavedRecord>();
  /** The game under way keeps this id in every tab: first as a saved game, and then as a result. */
  private id = newId();
  /** The game under way as this tab last read or saved it. */
  private lastSave: SavedRecord | undefined;
  /** An unfinished game to remove, once the game under way has been stored. */
  private replaced: SavedRecord | undefined;

  /** It is empty until `load` is called. */
  constructor(
    private readonly records: RecordStore,
    readonly game: Game,
    /** The game's name in storage keys. */
    readonly name = game.id,
  ) {
    this.progress = new ProgressStore(records, name);
  }

  static open(records: RecordStore, game: Game, name?: string): Promise<GameStore> {
    return new GameStore(records, game, name).load();
  }

  async load(): Promise<this> {
    const { records, game, name } = this;
    const [results, saved, replayKeys] = await Promise.all([
      this.readResults(),
      records.readAll(KEYS.saved(name), SavedSchema, (record) => this.endOf(record)),
      records.keys(KEYS.replay(name)),
      this.readChoices(),
      game.firstProgress !== undefined && this.progress.sync(),
    ]);
    this.saved = new Map(saved.map((record) => [record.id, record]));
    this.replayIds = new Set(idsUnder(KEYS.replay(name), replayKeys));
    this.addResults(results);
    return this;
  }

  /** The results, arranged for the menus. */
  get scores(): Scores {
    this.cachedScores ??= new Scores(this.game, [...this.results.values()]);
    return this.cachedScores;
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

  /** Reads again whichever of these keys are this game's, after another tab or an import has changed them. */
  async refresh(keys: readonly string[]): Promise<void> {
    const { records, name } = this;
    if (keys.includes(KEYS.progress(name))) await this.progress.sync();
    // A result never changes, so one that is known need not be read.
    const resultIds = idsUnder(KEYS.result(name), keys).filter((id) => !this.results.has(id));
    const savedIds = idsUnder(KEYS.saved(name), keys);
    const hasChoices = keys.includes(KEYS.choices(name));
    if (!hasChoices && resultIds.length + savedIds.length + idsUnder(KEYS.replay(name), keys).length === 0)
      return;
    const [results, replayKeys] = await Promise.all([
      this.readResults(resultIds.length > MAX_READ_SINGLY ? undefined : resultIds),
      records.keys(KEYS.replay(name)),
      hasChoices && this.readChoices(),
      ...savedIds.map((id) => this.readSaved(id)),
    ]);
    this.replayIds = new Set(idsUnder(KEYS.replay(name), replayKeys));
    this.addResults(results);
  }

  /** As stored, unchecked. */
  rawReplay(id: string): Promise<unknown> {
    return this.records.get(KEYS.replay(this.name, id));
  }

  /** Undefined if there is none, or if `check` refuses it. */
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
  async continueGame(id: string): Promise<Play | undefined> {
    const { id: idBefore } = this;
    await this.readSaved(id, (record) => this.endOf(record));
    const record = this.unfinished.find((unfinished) => unfinished.id === id);
    // With slow storage, the player may have begun another game meanwhile.
    if (!record || this.id !== idBefore) return undefined;
    this.id = id;
    this.lastSave = record;
    this.replaced = undefined;
    const end = this.endOf(record);
    this.playedThrough.delete(id);
    return continuedPlay(record.replay, end);
  }

  async saveChoices({ mode, changes }: Choices): Promise<void> {
    this.choices = { version: 1, game: this.game.id, changedAt: Date.now(), mode, changes };
    await this.records.put(KEYS.choices(this.name), this.choices);
  }

  async saveUnfinished(replay: Replay): Promise<void> {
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
    if (replay) this.replayIds.add(id);
    this.addResults([record]);
    const key = KEYS.result(name, id);
    const changes = new Map<string, unknown>([[key, record]]);
    for (const savedId of this.saved.keys())
      if (originOf(savedId) === id) changes.set(KEYS.saved(name, savedId), undefined);
    const written = await records.write(changes, { key, holds: (stored) => stored === undefined });
    if (written === 'refused') {
      this.results.delete(id);
      return this.refresh([key]);
    }

    // The replay is written by itself, so that the score is kept even where there is no room for it.
    await records.put(KEYS.replay(name, id), replay);
    if (written === 'stored') await this.remove(replaced);
    await this.removeOldReplays();
    await records.retry();
  }

  /** These results, or else all. */
  private async readResults(ids?: readonly string[]): Promise<ResultRecord[]> {
    const { records, name } = this;
    const check = (record: ResultRecord): void => checkResult(this.game, record);
    if (!ids) return records.readAll(KEYS.result(name), ResultSchema, check);
    const results = await Promise.all(
      ids.map((id) => records.read(KEYS.result(name, id), ResultSchema, check)),
    );
    return results.filter((result) => result !== undefined);
  }

  private addResults(results: readonly ResultRecord[]): void {
    for (const result of results) this.results.set(result.id, result);
    if (results.length > 0) this.cachedScores = undefined;
    this.onChange?.();
  }

  private async readChoices(): Promise<void> {
    this.choices = await this.records.read(KEYS.choices(this.name), ChoicesSchema, (record) =>
      checkChoices(this.game, record),
    );
  }

  private async readSaved(id: string, check?: (record: SavedRecord) => void): Promise<void> {
    const record = await this.records.read(KEYS.saved(this.name, id), SavedSchema, check);
    if (record) this.saved.set(id, record);
    else this.saved.delete(id);
  }

  /**
   * A saved game after its last action. It is cached, because finding it means replaying the game.
   * Throws if the game is not valid.
   */
  private endOf(record: SavedRecord): Session {
    const text = JSON.stringify(record.replay);
    const known = this.playedThrough.get(record.id);
    const end = known?.text === text ? known.end : checkSaved(this.game, record);
    this.playedThrough.set(record.id, { text, end });
    return end;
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
    const unchanged = v.object({ replay: v.object({ actions: v.literal(old.replay.actions) }) });
    await this.records.put(KEYS.saved(this.name, old.id), undefined, (stored) => v.is(unchanged, stored));
  }

  /**
   * Keeps the replays of the latest games and the bests that were played here. Imported games do not count, and keep
   * their replays. This needs no lock, because another tab's results can never make an old replay worth keeping again.
   */
  private async removeOldReplays(): Promise<void> {
    const own = [...this.results.values()].filter(({ imported }) => !imported);
    const kept = new Set(
      (own.length === this.results.size ? this.scores : new Scores(this.game, own)).notableIds,
    );
    for (const { id } of own) {
      if (kept.has(id) || !this.replayIds.has(id) || !(await this.replay(id))) continue;
      this.replayIds.delete(id);
      await this.records.put(KEYS.replay(this.name, id), undefined);
    }
  }
}
