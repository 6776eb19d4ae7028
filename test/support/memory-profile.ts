import type { Changes, Database } from '../../src/storage/database.ts';
import { MemoryDatabase } from '../../src/storage/memory-database.ts';
import { type RecordEvents, RecordStore } from '../../src/storage/record-store.ts';

/** A browser profile for tests. Each of its tabs hears of the others' writes, but only when `deliver` is called. */
export class MemoryProfile {
  readonly records = new Map<string, unknown>();
  /** Fails the writes that it returns true for, as a full disk does. */
  refuses: (changes: Changes) => boolean = () => false;
  failsToRead = false;
  /** The key or prefix of every reading. */
  readonly reads: string[] = [];
  private readonly tabs: Database[] = [];
  private readonly messages: (() => void)[] = [];

  openTab(events?: RecordEvents): RecordStore {
    const memory = new MemoryDatabase(this.records);
    const tab: Database = {
      get: (key) => this.read(key, memory.get(key)),
      keys: (prefix) => this.read(prefix, memory.keys(prefix)),
      entries: (prefix) => this.read(prefix, memory.entries(prefix)),
      write: async (changes, condition) => {
        if (this.refuses(changes)) throw new Error('Quota exceeded');
        for (const other of this.tabs)
          if (other !== tab) this.messages.push(() => other.onChange?.([...changes.keys()]));
        return memory.write(structuredClone(changes), condition);
      },
    };
    this.tabs.push(tab);
    return new RecordStore(tab, events);
  }

  deliver(): void {
    for (const message of this.messages.splice(0)) message();
  }

  private async read<Value>(key: string, value: Promise<Value>): Promise<Value> {
    if (this.failsToRead) throw new Error('Connection lost');
    this.reads.push(key);
    return structuredClone(await value);
  }
}
