import type { Progress } from '../engine/game.ts';
import { type ProgressRecord, ProgressSchema } from './formats/records.ts';
import { KEYS } from './keys.ts';
import type { RecordStore } from './record-store.ts';

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Joins two versions of a game's progress that have both grown from `base`, as in two tabs. Where both have changed
 * a part, a number that has moved further wins, a list of names gets those of both, and else `ours` wins.
 */
export function mergedProgress(base: Progress, ours: Progress, theirs: Progress): Progress {
  if (isSameJson(ours, base) || isSameJson(ours, theirs)) return theirs;
  if (isSameJson(theirs, base) || theirs === undefined) return ours;
  const partOf = (whole: unknown, key: string | number): unknown =>
    Object.hasOwn(Object(whole), key) ? Object(whole)[key] : undefined;
  const merged = (key: string | number): unknown =>
    mergedProgress(partOf(base, key), partOf(ours, key), partOf(theirs, key));
  if (typeof ours === 'number' && typeof theirs === 'number') {
    const from = typeof base === 'number' ? base : 0;
    return Math.abs(theirs - from) > Math.abs(ours - from) ? theirs : ours;
  }
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    // A list of numbers or booleans has a place for each level. Any other list is a collection.
    if ([...ours, ...theirs].every((item) => item === null || /number|boolean/.test(typeof item)))
      return Array.from(
        { length: Math.max(ours.length, theirs.length) },
        (_, index) => merged(index) ?? null,
      );
    const isNew = (item: unknown): boolean =>
      ![...ours, ...[base].flat()].some((known) => isSameJson(known, item));
    return [...ours, ...theirs.filter(isNew)];
  }
  if (!hasFields(ours) || !hasFields(theirs)) return ours;
  return Object.fromEntries(Object.keys({ ...theirs, ...ours }).map((key) => [key, merged(key)]));
}

/** What one game remembers between plays. Other tabs may change it too. */
export class ProgressStore {
  /** As this tab knows it, whether or not it has been written yet. */
  record: ProgressRecord | undefined;
  /** The progress that storage had when this tab last agreed with it. */
  private agreed: Progress;
  private syncing: Promise<void> = Promise.resolve();
  private isSyncWaiting = false;

  /** `name` is the game's name in storage keys. */
  constructor(
    private readonly records: RecordStore,
    private readonly name: string,
  ) {}

  /** Undefined for a new player. */
  get current(): Progress {
    return this.record?.progress;
  }

  /** Keeps what a game has changed since `before`. `first` is a new player's progress. */
  change(first: Progress, before: Progress, after: Progress): Promise<void> {
    this.record = {
      version: 1,
      game: this.name,
      first,
      progress: mergedProgress(before, after, this.current ?? before),
    };
    return this.sync();
  }

  /** Reads what is stored, and writes what this tab has to add. */
  sync(): Promise<void> {
    if (!this.isSyncWaiting) this.syncing = this.syncing.then(() => this.syncNow());
    this.isSyncWaiting = true;
    return this.syncing;
  }

  private async syncNow(): Promise<void> {
    this.isSyncWaiting = false;
    const key = KEYS.progress(this.name);
    const { failedReads } = this.records;
    const stored = await this.records.read(key, ProgressSchema);
    const ours = this.record ?? stored;
    if (!ours) return;
    const progress = stored
      ? mergedProgress(this.agreed ?? ours.first, ours.progress, stored.progress)
      : ours.progress;
    this.record = { ...ours, progress };
    this.agreed = stored?.progress;
    if (isSameJson(progress, stored?.progress)) return;
    const seen = stored ?? this.records.unreadable.get(key);
    const isUnchanged = (found: unknown): boolean =>
      isSameJson(Object(found).progress, Object(seen).progress);
    const result = await this.records.put(key, this.record, isUnchanged);
    if (result !== 'refused') this.agreed = progress;
    // While reads fail, another try would be refused too. The change waits for the next sync.
    else if (this.records.failedReads === failedReads) await this.syncNow();
  }
}
