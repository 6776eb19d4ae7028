export const TICKS_PER_SECOND = 60;

/** The whole number of ticks nearest to a time in milliseconds. */
export function ticksFor(ms: number): number {
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The value `amount` of the way from `from` to `to`. */
export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The remainder that is never negative, for things that go round. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** Rises from 0 to 1 and falls back as `progress` goes from 0 to 1, like a thrown ball. */
export function arc(progress: number): number {
  return progress <= 0 || progress >= 1 ? 0 : 4 * progress * (1 - progress);
}

/** A fixed number from 0 up to 1 for each whole number: scenery that looks random but needs no state. */
export function scatter(index: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 0x1_0000_0000;
}

/** The item at an index that must exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${items.length}.`);
  return item;
}
