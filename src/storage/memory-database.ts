import type { Changes, Condition, Database } from './database.ts';

/** Records that last only as long as this object, for the sandbox and for tests. */
export class MemoryDatabase implements Database {
  constructor(private readonly records = new Map<string, unknown>()) {}

  async get(key: string): Promise<unknown> {
    return this.records.get(key);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.entries(prefix)).map(([key]) => key);
  }

  async entries(prefix: string): Promise<[string, unknown][]> {
    return [...this.records].filter(([key]) => key.startsWith(prefix));
  }

  async write(changes: Changes, condition?: Condition): Promise<boolean> {
    if (condition && !condition.holds(this.records.get(condition.key))) return false;
    for (const [key, value] of changes) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
    }
    return true;
  }
}
