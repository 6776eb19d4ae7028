/** New values by key. `undefined` removes a key. */
export type Changes = ReadonlyMap<string, unknown>;

/** A write happens only if `holds` returns true for the value that is stored under `key` at that moment. */
export interface Condition {
  key: string;
  holds(stored: unknown): boolean;
}

/** Where records last from one visit to the next. Any call may fail. */
export interface Database {
  get(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[string, unknown][]>;
  /** All or nothing. False if the condition did not hold. */
  write(changes: Changes, condition?: Condition): Promise<boolean>;
  /** Called with the keys that another tab has written. */
  onChange?(keys: string[]): void;
  /** Called when storage finally opens, after earlier calls have timed out. */
  onLateAnswer?(): void;
}
