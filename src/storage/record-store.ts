import type { GenericSchema } from 'valibot';
import { InputError } from '../common/errors.ts';
import type { Changes, Condition, Database } from './database.ts';
import { conform } from './formats/reading.ts';
import { newId } from './keys.ts';

/**
 * `held`: storage failed, so the change is kept in memory for this visit. `refused`: the write's condition was
 * false.
 */
export type WriteResult = 'stored' | 'held' | 'refused';

/** Throws an `InputError` at a record that has the right shape, but cannot be used. */
type Check<Value> = (value: Value) => void;

export interface RecordEvents {
  onFirstFailure?(): void;
  onStored?(keys: string[]): void;
}

/**
 * Reads and writes records by key, and checks what it reads. No call fails: what cannot be written is held in memory
 * for the visit, and a record that fails its check is skipped but never removed.
 */
export class RecordStore {
  /** Records that failed their check, by key. */
  readonly unreadable = new Map<string, unknown>();
  /** How many reads have failed. A reader that must be sure to have seen everything compares this before and after. */
  failedReads = 0;
  /** Changes that are being written, or that could not be. */
  private readonly held = new Map<string, { value: unknown; condition?: Condition }>();
  /** Keys whose reading failed. We do not know what is stored there, so we do not overwrite it. */
  private readonly failedReadKeys = new Set<string>();
  private readonly watchers = new Set<(keys: readonly string[]) => void>();
  private hasFailed = false;

  constructor(
    private readonly database: Database,
    private readonly events: RecordEvents = {},
  ) {
    database.onChange = (keys) => this.tellWatchers(keys);
    database.onLateAnswer = async () => {
      await this.retry();
      this.tellWatchers(await this.keys(''));
    };
  }

  /** Calls back with the keys that another tab or an import has changed. */
  watch(watcher: (keys: readonly string[]) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.watchers.add(watcher);
    signal?.addEventListener('abort', () => this.watchers.delete(watcher));
  }

  tellWatchers(keys: readonly string[]): void {
    for (const watcher of this.watchers) watcher(keys);
  }

  /** As stored, unchecked. */
  async get(key: string): Promise<unknown> {
    const held = this.held.get(key);
    if (held) return held.value;
    try {
      const value = await this.database.get(key);
      this.failedReadKeys.delete(key);
      return value;
    } catch {
      this.failedReadKeys.add(key);
      this.failRead();
      return undefined;
    }
  }

  async read<Value>(
    key: string,
    schema: GenericSchema<unknown, Value>,
    check?: Check<Value>,
  ): Promise<Value | undefined> {
    const data = await this.get(key);
    return data === undefined ? undefined : this.checked(key, data, schema, check);
  }

  async readAll<Value>(
    prefix: string,
    schema: GenericSchema<unknown, Value>,
    check?: Check<Value>,
  ): Promise<Value[]> {
    const entries = await this.withHeld(prefix, this.database.entries(prefix));
    return [...entries].flatMap(([key, data]) => this.checked(key, data, schema, check) ?? []);
  }

  async keys(prefix: string): Promise<string[]> {
    const entries = this.database
      .keys(prefix)
      .then((keys) => keys.map((key): [string, unknown] => [key, true]));
    return [...(await this.withHeld(prefix, entries)).keys()];
  }

  put(key: string, value: unknown, holds?: Condition['holds']): Promise<WriteResult> {
    return this.write(new Map([[key, value]]), holds && { key, holds });
  }

  async write(wanted: Changes, condition?: Condition): Promise<WriteResult> {
    const changes = this.withCopiesOfUnreadable(wanted);
    for (const [key, value] of changes)
      this.held.set(key, { value, condition: key === condition?.key ? condition : undefined });
    return this.send(changes, condition);
  }

  /**
   * Tries the failed writes again. Each record is written alone, so that one that is too large does not block
   * the others.
   */
  async retry(): Promise<void> {
    for (const [key, { value, condition }] of this.held)
      if (value !== undefined) await this.send(new Map([[key, value]]), condition);
    // Removals come last, so that an old record is not removed before its replacement has been stored.
    if ([...this.held.values()].some(({ value }) => value !== undefined)) return;
    for (const [key, { value, condition }] of this.held) await this.send(new Map([[key, value]]), condition);
  }

  private async send(changes: Changes, condition: Condition | undefined): Promise<WriteResult> {
    const writable = new Map(
      [...changes].filter(([key]) => key === condition?.key || !this.failedReadKeys.has(key)),
    );
    try {
      if (!(await this.database.write(writable, condition))) {
        this.release(changes);
        return 'refused';
      }
    } catch {
      this.fail();
      return 'held';
    }
    this.release(writable);
    this.events.onStored?.([...writable.keys()]);
    return writable.size === changes.size ? 'stored' : 'held';
  }

  /** Stops holding these changes, unless a later one has taken their place. */
  private release(changes: Changes): void {
    for (const [key, value] of changes) if (this.held.get(key)?.value === value) this.held.delete(key);
  }

  /** Adds a copy, under another key, of each unreadable record that the changes would overwrite. */
  private withCopiesOfUnreadable(changes: Changes): Changes {
    const all = new Map(changes);
    for (const key of changes.keys()) {
      if (!this.unreadable.has(key)) continue;
      all.set(`unreadable/${key}/${newId()}`, this.unreadable.get(key));
      this.unreadable.delete(key);
    }
    return all;
  }

  private async withHeld(
    prefix: string,
    stored: Promise<[string, unknown][]>,
  ): Promise<Map<string, unknown>> {
    const entries = new Map(await stored.catch(() => void this.failRead()));
    for (const [key, { value }] of this.held) {
      if (value === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, value);
    }
    return entries;
  }

  private checked<Value>(
    key: string,
    data: unknown,
    schema: GenericSchema<unknown, Value>,
    check?: Check<Value>,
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

  private failRead(): void {
    this.failedReads++;
    this.fail();
  }

  private fail(): void {
    if (!this.hasFailed) this.events.onFirstFailure?.();
    this.hasFailed = true;
  }
}
