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

const OptionValue = v.union([ShortText, v.number(), v.boolean()]);
export const OptionChanges = v.record(ShortText, OptionValue);
export const StoredOptions = v.objectWithRest({ mode: ShortText }, OptionValue);
