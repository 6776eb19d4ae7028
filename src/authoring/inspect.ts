import { isConstant, isNumberArray } from '../common/copy.ts';
import { Screen } from '../graphics/screen.ts';

const LINE_LENGTH = 60;
/** A state may be huge, and its objects may refer to each other. So a line and a list end after this many parts. */
const MAX_PARTS = 300;

function entriesOf(value: object): [unknown, unknown][] {
  if (!(Array.isArray(value) || value instanceof Map || value instanceof Set || isNumberArray(value)))
    return Object.entries(value);
  const entries: [unknown, unknown][] = [];
  for (const [key, item] of value.entries())
    if (entries.push([value instanceof Set ? entries.length : key, item]) > MAX_PARTS) break;
  return entries;
}

function oneLine(value: unknown, depth: number, budget = { parts: MAX_PARTS }): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (isConstant(value) || value instanceof Screen) return 'file' in value ? 'a sound' : 'a picture';
  if (depth === 0) return '...';
  const isList = Symbol.iterator in value && !(value instanceof Map);
  const parts: string[] = [];
  for (const [key, item] of entriesOf(value)) {
    const name = isList ? '' : `${typeof key === 'string' ? key : oneLine(key, 1, budget)}: `;
    parts.push(--budget.parts < 0 ? '...' : name + oneLine(item, depth - 1, budget));
    if (budget.parts < 0) break;
  }
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

/** A value as an author would write it, on one line. */
export function inspectBriefly(value: unknown): string {
  return oneLine(value, 4);
}

/** The parts of a value, a line each. What is short, or is only numbers and words in a list, stays on one line. */
export function inspect(value: unknown, depth = 6, indent = '', seen = new Set<unknown>()): string {
  if (typeof value !== 'object' || value === null) return oneLine(value, 0);
  seen.add(value);
  return entriesOf(value)
    .map(([key, item]) => {
      const brief = seen.has(item) ? '(shown above)' : inspectBriefly(item);
      const isFlat =
        typeof item !== 'object' ||
        ArrayBuffer.isView(item) ||
        (Array.isArray(item) && item.every((part) => typeof part !== 'object' || !part));
      const fits = isFlat || brief.length <= LINE_LENGTH || depth === 0 || seen.size > MAX_PARTS;
      return `${indent}${key}:${fits ? ` ${brief}` : `\n${inspect(item, depth - 1, `${indent}  `, seen)}`}`;
    })
    .join('\n');
}
