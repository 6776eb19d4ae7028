import { type IDBPDatabase, openDB } from 'idb';
import type { Changes, Condition, Database } from '../../storage/database.ts';

const RECORDS = 'records';
/** Safari sometimes never answers a request to open a database. */
const OPEN_TIMEOUT_MS = 2000;

function under(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

export class BrowserDatabase implements Database {
  onChange: Database['onChange'];
  onLateAnswer: Database['onLateAnswer'];
  private connection: Promise<IDBPDatabase> | undefined;
  private otherTabs: BroadcastChannel | undefined;

  constructor(private readonly name: string) {}

  get(key: string): Promise<unknown> {
    return this.run((database) => database.get(RECORDS, key));
  }

  keys(prefix: string): Promise<string[]> {
    return this.run(async (database) => (await database.getAllKeys(RECORDS, under(prefix))).map(String));
  }

  entries(prefix: string): Promise<[string, unknown][]> {
    return this.run(async (database) => {
      const { store, done } = database.transaction(RECORDS);
      const range = under(prefix);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    });
  }

  write(changes: Changes, condition?: Condition): Promise<boolean> {
    return this.run(async (database) => {
      const transaction = database.transaction(RECORDS, 'readwrite');
      const { store } = transaction;
      const requests: Promise<unknown>[] = [transaction.done];
      // A failure is reported once, by the line that waits for it.
      transaction.done.catch(() => {});
      if (condition && !condition.holds(await store.get(condition.key))) return false;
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
      this.otherTabs?.postMessage([...changes.keys()]);
      return true;
    });
  }

  /** iOS closes a background tab's connection without warning, so work that fails is tried again on a new one. */
  private async run<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const connection = this.connect();
    const database = await connection;
    try {
      return await work(database);
    } catch {
      if (this.connection === connection) this.connection = undefined;
      database.close();
      return work(await this.connect());
    }
  }

  /** Once opening has taken too long, calls fail at once, until it does answer. */
  private connect(): Promise<IDBPDatabase> {
    if (this.connection) return this.connection;
    const opening = openDB(this.name, 1, { upgrade: (fresh) => void fresh.createObjectStore(RECORDS) });
    this.connection = new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new Error('Storage does not answer.'));
      }, OPEN_TIMEOUT_MS);
      const onOpen = (database: IDBPDatabase): void => {
        this.connection = opening;
        resolve(database);
        this.listenToOtherTabs();
        if (isLate) this.onLateAnswer?.();
      };
      const onFailure = (error: unknown): void => {
        this.connection = undefined;
        reject(error);
      };
      void opening.then(onOpen, onFailure).finally(() => clearTimeout(timer));
    });
    return this.connection;
  }

  /** Not before the database has opened, since a browser that blocks storage may refuse a channel too. */
  private listenToOtherTabs(): void {
    this.otherTabs ??= new BroadcastChannel(`${this.name} records`);
    this.otherTabs.onmessage = ({ data }) => this.onChange?.(data);
  }
}
