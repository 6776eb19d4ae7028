/** Something wrong with an option, file or link. Its message is fit to show to the user. */
export class InputError extends Error {}

const MAX_QUOTED_LENGTH = 40;

/** A user's text for a message: short, in quotes, and with control characters spelled out. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
  return JSON.stringify(short).replace(/\p{C}/gu, '?');
}

/** Any value that an author's code came up with, for a message. */
export function spellOut(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value))
    return `[${value
      .slice(0, 4)
      .map((item) => (Array.isArray(item) ? '[...]' : spellOut(item)))
      .join(', ')}]`;
  if (value instanceof Promise) return 'a promise';
  return typeof value === 'object' && value
    ? `an object with ${quote(Object.keys(value).join(', '))}`
    : String(value);
}

/** For the arguments of the modules' functions. */
export function requireWhole(name: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${spellOut(value)}.`);
}
