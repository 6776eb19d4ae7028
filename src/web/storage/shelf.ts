import { type IDBPDatabase, openDB } from 'idb';

/** New values by key. `undefined` removes a key. */
export type Changes = ReadonlyMap<string, unknown>;

/** Where records last from one visit to the next. Any call may fail. */
export interface Store {
  get(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[string, unknown][]>;
  /** All or nothing. */
  write(changes: Changes): Promise<void>;
}

const RECORDS = 'records';

export function browserStore(name: string): Store {
  let database: Promise<IDBPDatabase> | undefined;
  const forget = (): void => {
    database = undefined;
  };
  const connect = (): Promise<IDBPDatabase> => {
    if (!database) {
      database = openDB(name, 1, {
        upgrade: (fresh) => void fresh.createObjectStore(RECORDS),
        terminated: forget,
      });
      database.catch(forget);
    }
    return database;
  };
  const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return {
    get: async (key) => (await connect()).get(RECORDS, key),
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

/** A store that never fails: what cannot be written is held in memory for the visit. */
export class Shelf {
  private readonly unwritten = new Map<string, unknown>();
  /** Keys whose reading failed. What is stored there is unknown, so this visit never writes over it. */
  private readonly unseen = new Set<string>();
  private hasFailed = false;

  constructor(
    private readonly store: Store,
    private readonly onFirstFailure: () => void,
  ) {}

  async get(key: string): Promise<unknown> {
    if (this.unwritten.has(key)) return this.unwritten.get(key);
    return this.store.get(key).catch(() => {
      this.unseen.add(key);
      return this.fail();
    });
  }

  async keys(prefix: string): Promise<string[]> {
    const read = async (): Promise<[string, unknown][]> =>
      (await this.store.keys(prefix)).map((key) => [key, true]);
    return [...(await this.overlaid(prefix, read)).keys()];
  }

  entries(prefix: string): Promise<Map<string, unknown>> {
    return this.overlaid(prefix, () => this.store.entries(prefix));
  }

  /** False if any of the changes is only held. */
  async write(changes: Changes): Promise<boolean> {
    for (const [key, value] of changes) this.unwritten.set(key, value);
    const writable = new Map([...changes].filter(([key]) => !this.unseen.has(key)));
    try {
      await this.store.write(writable);
    } catch {
      this.fail();
      return false;
    }
    for (const [key, value] of writable) if (this.unwritten.get(key) === value) this.unwritten.delete(key);
    return writable.size === changes.size;
  }

  /** Tries what is held again. Each record goes alone, so that one that is too large holds up no other. */
  async retry(): Promise<void> {
    // Removals wait for the rest, since each is of something that another record has replaced.
    for (const [key, value] of this.unwritten)
      if (value !== undefined) await this.write(new Map([[key, value]]));
    const held = new Map(this.unwritten);
    if (held.size > 0 && [...held.values()].every((value) => value === undefined)) await this.write(held);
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
