import * as v from 'valibot';
import { MAX_SCORE } from '../../engine/game.ts';

/** The end of the year 9999. */
export const MAX_TIME = 253_402_300_799_999;

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function list<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  // The length comes first, since a list from the sandbox may claim billions of empty places.
  return v.pipe(
    v.custom<unknown[]>((value) => Array.isArray(value) && value.length <= most),
    v.array(item),
  );
}

export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export const ShortText = text(64);
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const Score = wholeNumber(-MAX_SCORE, MAX_SCORE);
/** Game speed, in percent. */
export const Speed = wholeNumber(50, 100);
/** Milliseconds since 1970. */
export const Time = wholeNumber(0, MAX_TIME);

export const MAX_PROGRESS_LENGTH = 64_000;
const MAX_PROGRESS_DEPTH = 16;

function isShallowJson(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null)
    return value === null || /string|number|boolean/.test(typeof value);
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth > 0 && Object.values(value).every((part) => isShallowJson(part, depth - 1));
}

/** JSON that is small enough to go in every replay. */
export function isProgress(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= MAX_PROGRESS_LENGTH && isShallowJson(value, MAX_PROGRESS_DEPTH);
  } catch {
    return false;
  }
}

export const StoredProgress = v.custom<unknown>(isProgress);

export const MAX_STATISTICS = 20;
export const Statistics = v.record(ShortText, v.pipe(v.number(), v.finite()));

const OptionValue = v.union([ShortText, v.number(), v.boolean()]);
export const OptionChanges = v.record(ShortText, OptionValue);
export const StoredOptions = v.objectWithRest({ mode: ShortText }, OptionValue);
