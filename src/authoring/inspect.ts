const LINE_LENGTH = 60;

function oneLine(value: unknown, depth: number): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth === 0 || ArrayBuffer.isView(value)) return '...';
  if (Symbol.iterator in value)
    return `[${Array.from(value as Iterable<unknown>, (item) => oneLine(item, depth - 1)).join(', ')}]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${oneLine(item, depth - 1)}`)
    .join(', ')} }`;
}

/** A value as an author would write it, on one line. */
export function inspectBriefly(value: unknown): string {
  return oneLine(value, 4);
}

/** The parts of a value, a line each. What is short, or is only numbers and words in a list, stays on one line. */
export function inspect(value: unknown, depth = 6, indent = ''): string {
  if (typeof value !== 'object' || value === null) return oneLine(value, 0);
  return Object.entries(value)
    .map(([key, item]) => {
      const brief = inspectBriefly(item);
      const isFlat =
        typeof item !== 'object' ||
        (Array.isArray(item) && item.every((part) => typeof part !== 'object' || !part));
      const fits = isFlat || brief.length <= LINE_LENGTH || depth === 0;
      return `${indent}${key}:${fits ? ` ${brief}` : `\n${inspect(item, depth - 1, `${indent}  `)}`}`;
    })
    .join('\n');
}
