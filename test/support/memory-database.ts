import type { Changes, Condition, Database } from '../../src/storage/database.ts';
import { type RecordEvents, RecordStore } from '../../src/storage/record-store.ts';

/** A browser profile for tests. Each of its tabs hears of the others' writes, but only when `deliver` is called. */
export class MemoryProfile {
  readonly records = new Map<string, unknown>();
  /** Fails the writes that it returns true for, as a full disk does. */
  refuses: (changes: Changes) => boolean = () => false;
  failsToRead = false;
  /** The key of every record that has been read. */
  readonly reads: string[] = [];
  private readonly databases: Database[] = [];
  private readonly messages: (() => void)[] = [];

  openTab(events?: RecordEvents): RecordStore {
    const database: Database = {
      get: async (key) => this.read(key),
      keys: async (prefix) => this.keys(prefix),
      entries: async (prefix) => this.keys(prefix).map((key) => [key, this.read(key)]),
      write: async (changes, condition) => this.write(database, changes, condition),
    };
    this.databases.push(database);
    return new RecordStore(database, events);
  }

  deliver(): void {
    for (const message of this.messages.splice(0)) message();
  }

  private keys(prefix: string): string[] {
    if (this.failsToRead) throw new Error('Connection lost');
    return [...this.records.keys()].filter((key) => key.startsWith(prefix));
  }

  private read(key: string): unknown {
    if (this.failsToRead) throw new Error('Connection lost');
    this.reads.push(key);
    return structuredClone(this.records.get(key));
  }

  private write(writer: Database, changes: Changes, condition?: Condition): boolean {
    if (condition && !condition.holds(this.records.get(condition.key))) return false;
    if (this.refuses(changes)) throw new Error('Quota exceeded');
    for (const [key, value] of changes) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, structuredClone(value));
    }
    for (const other of this.databases)
      if (other !== writer) this.messages.push(() => other.onChange?.([...changes.keys()]));
    return true;
  }
}
