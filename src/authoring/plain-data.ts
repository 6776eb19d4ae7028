/** The way to a value from the top of the state. */
export type Path = readonly (string | number)[];

export interface Flaw {
  path: Path;
  /** Words that complete the sentence "It is ...". */
  problem: string;
}

export function pathText(path: Path): string {
  return `state${path.map((step) => (/^\d+$/.test(String(step)) ? `[${step}]` : `.${step}`)).join('')}`;
}

function problemOf(value: unknown, isInList: boolean): string | undefined {
  if (Number.isNaN(value)) return 'NaN, which comes of arithmetic on something that is missing, or of 0 / 0';
  if (typeof value === 'number')
    return Number.isFinite(value) ? undefined : `${value}. Use a large number, or null`;
  if (value === undefined) return isInList ? 'undefined, in a list. Use null' : undefined;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'function') return 'a function. Keep functions outside, and pass the state to them';
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (Array.isArray(value) || Object.getPrototypeOf(value ?? {}) === null) return undefined;
  if ('pixels' in value && ArrayBuffer.isView(value.pixels))
    return 'a sprite. Keep sprites outside, and only a name or number for each in the state';
  const kind = Object.getPrototypeOf(value).constructor?.name;
  return kind === 'Object' ? undefined : `made with "new ${kind}". Use a plain list [ ] or object { }`;
}

/** The first part of `value` that would not come back the same from JSON. */
export function findFlaw(value: unknown, isInList = false, holders: unknown[] = []): Flaw | undefined {
  const problem = holders.includes(value)
    ? 'the very thing that holds it. Keep an index or id instead'
    : problemOf(value, isInList);
  if (problem) return { path: [], problem };
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  holders.push(value);
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    const flaw = findFlaw(item, isList, holders);
    if (flaw) return { ...flaw, path: [key, ...flaw.path] };
  }
  holders.pop();
  return undefined;
}

/** A stand-in for `data` that calls `onWrite` before each change to it, however deep. A removal writes null. */
export function watched<Data>(
  data: Data,
  onWrite: (path: Path, value: unknown) => void,
  path: Path = [],
): Data {
  if (typeof data !== 'object' || data === null) return data;
  const children = new WeakMap<object, unknown>();
  return new Proxy(data, {
    get(target, key) {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== 'object' || value === null) return value;
      if (!children.has(value)) children.set(value, watched(value, onWrite, [...path, String(key)]));
      return children.get(value);
    },
    set(target, key, value) {
      if (!Object.is(Reflect.get(target, key), value)) onWrite([...path, String(key)], value);
      return Reflect.set(target, key, value);
    },
    deleteProperty(target, key) {
      onWrite([...path, String(key)], null);
      return Reflect.deleteProperty(target, key);
    },
  });
}
