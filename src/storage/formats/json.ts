import { InputError } from '../../common/errors.ts';

// Parsing takes far more time and memory for each value than for each letter, so values have limits of their own.
export const MAX_JSON_VALUES = 3_000_000;
const MAX_DEPTH = 32;

/** The index just after the quote that ends a string, from the index after the one that starts it. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Counts the brackets, commas and strings, and stops as soon as there are too many. */
function checkStructure(text: string): void {
  const marks = /[[\]{},"]/g;
  let depth = 0;
  let values = 0;
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = endOfString(text, marks.lastIndex);
    else if (mark === ']' || mark === '}') depth--;
    else values++;
    if (mark === '[' || mark === '{') depth++;
    // What follows the outermost bracket is left to the parser, which refuses it at once.
    if (depth <= 0) return;
    if (depth > MAX_DEPTH)
      throw new InputError(`Its brackets are nested over ${MAX_DEPTH} deep, which no Tickcade file's are.`);
    if (values > MAX_JSON_VALUES)
      throw new InputError(`It holds more than ${MAX_JSON_VALUES} values, which is the limit.`);
  }
}

export function parseJson(text: string): unknown {
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) throw new InputError('It is empty.');
  if (first !== '{') throw new InputError('It is not a Tickcade file, which is JSON text in UTF-8.');
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('It is cut off or damaged: it is not valid JSON.');
  }
}
