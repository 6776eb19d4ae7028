import { isContainer, isNumberArray } from '../common/copy.ts';

/** The way to a value from the top of the state. */
export type Path = readonly (string | number)[];

export interface Flaw {
  path: Path;
  /** Words that complete the sentence "It is ...". */
  problem: string;
}

export interface Examination {
  flaw?: Flaw;
  /** How much work it is to look at or copy the state. A number in a list counts 1. */
  weight: number;
}

const MAX_SHOWN_STEPS = 12;
const OBJECT_WEIGHT = 30;
const TYPED_NUMBER_WEIGHT = 1 / 20;

export function pathText(root: string, path: Path): string {
  const steps = path
    .slice(0, MAX_SHOWN_STEPS)
    .map((step) => (/^\d+$/.test(String(step)) ? `[${step}]` : `.${step}`));
  return root + steps.join('') + (path.length > MAX_SHOWN_STEPS ? '...' : '');
}

function problemOfValue(value: unknown, isInList: boolean): string | undefined {
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return undefined;
    return Number.isNaN(value)
      ? 'NaN, which comes of arithmetic on something that is missing, or of 0 / 0'
      : `${value}. Use a large number, or null`;
  }
  if (value === undefined) return isInList ? 'undefined, in a list. Use null' : undefined;
  if (typeof value === 'function')
    return 'a function. Make it a method of a class, or keep it outside the state';
  return typeof value === 'symbol' || typeof value === 'bigint' ? `a ${typeof value}` : undefined;
}

/** By prototype, since every object of a class has the same problem. */
const classProblems = new WeakMap<object, string | undefined>();

function problemOfClass(value: object): string | undefined {
  const prototype: object | null = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype || prototype === Array.prototype) return undefined;
  if (!classProblems.has(prototype)) {
    const { name } = prototype.constructor;
    const isCopied =
      isNumberArray(value) || /Object|Array\]|\bMap|\bSet/.test(Object.prototype.toString.call(value));
    let hasHiddenFields = false;
    for (let each: object | null = prototype; each; each = Object.getPrototypeOf(each))
      hasHiddenFields ||= /\.#[\w$]/.test(String(each.constructor));
    const hidden = hasHiddenFields
      ? `a ${name}, whose #fields cannot be copied. Write "private speed" in place of "#speed"`
      : undefined;
    classProblems.set(prototype, isCopied ? hidden : `made with "new ${name}", which cannot be copied`);
  }
  return classProblems.get(prototype);
}

/** Finds the first part of a state that cannot be copied, or that comes of a slip in arithmetic. */
export function examine(state: unknown): Examination {
  /** For each object, the one that holds it and under which key. The loop below also reaches those that it adds. */
  const holders = new Map<object, [object | undefined, string | number]>();
  let weight = 0;
  let flaw: Flaw | undefined;
  const report = (problem: string, holder: object | undefined, key: string | number): void => {
    const path: (string | number)[] = [];
    for (let step = [holder, key] as const; step[0]; step = holders.get(step[0]) ?? [undefined, ''])
      path.push(step[1]);
    flaw ??= { path: path.reverse(), problem };
  };
  const visit = (value: unknown, holder: object | undefined, key: string | number): void => {
    if (flaw || (isContainer(value) && holders.has(value))) return;
    const problem = isContainer(value) ? problemOfClass(value) : problemOfValue(value, Array.isArray(holder));
    if (problem) report(problem, holder, key);
    else if (isContainer(value)) holders.set(value, [holder, key]);
  };
  visit(state, undefined, '');
  for (const holder of holders.keys()) {
    weight += OBJECT_WEIGHT;
    if (Array.isArray(holder) || isNumberArray(holder)) {
      weight += holder.length * (Array.isArray(holder) ? 1 : TYPED_NUMBER_WEIGHT);
      const mayBeFlawed =
        Array.isArray(holder) || holder instanceof Float32Array || holder instanceof Float64Array;
      for (let index = 0; mayBeFlawed && index < holder.length; index++)
        if (!Number.isFinite(holder[index])) visit(holder[index], holder, index);
      continue;
    }
    if (holder instanceof Map || holder instanceof Set) {
      weight += holder.size * OBJECT_WEIGHT;
      for (const [key, value] of holder.entries()) {
        const step = typeof key === 'string' || typeof key === 'number' ? key : 'entry';
        for (const part of [key, value]) visit(part, holder, step);
      }
    }
    for (const key of Object.keys(holder)) visit(Reflect.get(holder, key), holder, key);
  }
  return { flaw, weight };
}

/**
 * A stand-in for `data` that calls `onWrite` before each change to it, however deep. A removal writes null. Maps, sets
 * and typed arrays are not watched, since their methods do not work on a stand-in.
 */
export function watched<Data>(data: Data, onWrite: (path: Path, value: unknown) => void): Data {
  const standIns = new WeakMap<object, unknown>();
  const standInFor = (value: unknown, path: Path): unknown => {
    if (!isContainer(value) || value instanceof Map || value instanceof Set || isNumberArray(value))
      return value;
    if (!standIns.has(value)) {
      const standIn = new Proxy(value, {
        get: (target, key) =>
          standInFor(Reflect.get(target, key), [...path.slice(0, MAX_SHOWN_STEPS + 1), String(key)]),
        set(target, key, given) {
          if (!Object.is(Reflect.get(target, key), given)) onWrite([...path, String(key)], given);
          return Reflect.set(target, key, given);
        },
        deleteProperty(target, key) {
          onWrite([...path, String(key)], null);
          return Reflect.deleteProperty(target, key);
        },
      });
      standIns.set(value, standIn).set(standIn, standIn);
    }
    return standIns.get(value);
  };
  return standInFor(data, []) as Data;
}
