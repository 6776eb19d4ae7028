import { type IDBPDatabase, openDB } from 'idb';

/** New values by key. `undefined` removes a key. */
export type Changes = ReadonlyMap<string, unknown>;

/** Where records last from one visit to the next. Any call may fail. */
export interface Store {
  keys(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[string, unknown][]>;
  /** All or nothing. */
  write(changes: Changes): Promise<void>;
}

const RECORDS = 'records';

export function browserStore(): Store {
  let database: Promise<IDBPDatabase> | undefined;
  const connect = (): Promise<IDBPDatabase> =>
    (database ??= openDB('tickcade', 1, {
      upgrade: (fresh) => void fresh.createObjectStore(RECORDS),
      terminated: () => (database = undefined),
    }));
  const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return {
    keys: async (prefix) => (await (await connect()).getAllKeys(RECORDS, under(prefix))).map(String),
    async entries(prefix) {
      const { store } = (await connect()).transaction(RECORDS);
      const [keys, values] = await Promise.all([
        store.getAllKeys(under(prefix)),
        store.getAll(under(prefix)),
      ]);
      return keys.map((key, index) => [String(key), values[index]]);
    },
    async write(changes) {
      const transaction = (await connect()).transaction(RECORDS, 'readwrite');
      const { store } = transaction;
      const requests: Promise<unknown>[] = [transaction.done];
      try {
        for (const [key, value] of changes)
          requests.push(value === undefined ? store.delete(key) : store.put(value, key));
        // Committing now, and not when the page is next idle, gets a save out as a tab closes.
        transaction.commit();
      } catch (error) {
        transaction.abort();
        requests.push(Promise.reject(error));
      }
      await Promise.all(requests);
    },
  };
}

/** A store that never fails: what cannot be written is held in memory for the visit, and tried again later. */
export class Shelf {
  private readonly unwritten = new Map<string, unknown>();
  private hasFailed = false;

  constructor(
    private readonly store: Store,
    private readonly onFirstFailure: () => void,
  ) {}

  async keys(prefix: string): Promise<string[]> {
    const read = async (): Promise<[string, unknown][]> =>
      (await this.store.keys(prefix)).map((key) => [key, true]);
    return [...(await this.overlaid(prefix, read)).keys()];
  }

  entries(prefix: string): Promise<Map<string, unknown>> {
    return this.overlaid(prefix, () => this.store.entries(prefix));
  }

  /** False if the changes will last only for this visit. */
  async write(changes: Changes): Promise<boolean> {
    // After a failure, everything that is still held goes along, in case there is room again.
    const batch = new Map(this.hasFailed ? [...this.unwritten, ...changes] : changes);
    for (const [key, value] of changes) this.unwritten.set(key, value);
    try {
      await this.store.write(batch);
    } catch {
      this.fail();
      return false;
    }
    for (const [key, value] of batch) if (this.unwritten.get(key) === value) this.unwritten.delete(key);
    return true;
  }

  private async overlaid(
    prefix: string,
    read: () => Promise<[string, unknown][]>,
  ): Promise<Map<string, unknown>> {
    const entries = new Map(await read().catch(() => this.fail()));
    for (const [key, value] of this.unwritten) {
      if (value === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, value);
    }
    return entries;
  }

  private fail(): undefined {
    if (!this.hasFailed) this.onFirstFailure();
    this.hasFailed = true;
  }
}
