/** New values by key. `undefined` removes a key. */
export type Changes = ReadonlyMap<string, unknown>;

/** A write goes ahead only if this holds for what is stored under the key at that very moment. */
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
  /** Is told the keys that another tab has written. */
  onChange?(keys: string[]): void;
  /** Is told that storage has answered at last, after calls had given up on it. */
  onLateAnswer?(): void;
}
