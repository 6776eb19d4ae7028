// Copies, compares and restores a game's state: lists, objects, typed arrays, maps, sets and an author's own classes, which
// may refer to each other. No function calls itself, so a state may be nested however deep.

/** Stands for every kind of typed array. */
type NumberArray = Float64Array;

export function isNumberArray(value: object): value is NumberArray {
  return ArrayBuffer.isView(value) && 'length' in value;
}

/** A sprite or an imported sound. It never changes, so it is shared and not looked into. */
export function isConstant(value: object): boolean {
  return ('pixels' in value || 'file' in value) && Object.isFrozen(value);
}

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isConstant(value);
}

/** A copy whose fields still hold the original's objects. A map or a set starts empty. */
function shallowCopy(value: object): object {
  if (Array.isArray(value) || isNumberArray(value)) return value.slice();
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype) return { ...value };
  const empty = value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
  return Object.assign(Object.setPrototypeOf(empty, prototype), value);
}

/** A deep copy. What is one object in the original is one object in the copy, and has the same class. */
export function copyOf<Data>(data: Data): Data {
  const copies = new Map<object, object>();
  const copied = (value: unknown): unknown => {
    if (!isContainer(value)) return value;
    if (!copies.has(value)) copies.set(value, shallowCopy(value));
    return copies.get(value);
  };
  const result = copied(data);
  // The loop also reaches the entries that it adds.
  for (const [original, copy] of copies) {
    if (isNumberArray(original)) continue;
    if (Array.isArray(copy)) {
      for (let index = 0; index < copy.length; index++)
        if (typeof copy[index] === 'object') copy[index] = copied(copy[index]);
      continue;
    }
    if (copy instanceof Map)
      for (const [key, value] of original as typeof copy) copy.set(copied(key), copied(value));
    if (copy instanceof Set) for (const value of original as typeof copy) copy.add(copied(value));
    const fields = copy as Record<string, unknown>;
    for (const key of Object.keys(fields))
      if (typeof fields[key] === 'object') fields[key] = copied(fields[key]);
  }
  return result as Data;
}

/** All that an object holds, in order. */
function partsOf(value: object): ArrayLike<unknown> {
  if (Array.isArray(value) || isNumberArray(value)) return value;
  const entries = value instanceof Map ? [...value].flat() : value instanceof Set ? [...value] : [];
  return [...entries, Object.keys(value).join(), ...Object.values(value)];
}

/** Two values hold the same data in the same order, in objects of the same classes that refer to each other alike. */
export function isSameData(one: unknown, other: unknown): boolean {
  const pairs = new Map<object, object>();
  const mayMatch = (a: unknown, b: unknown): boolean => {
    if (a === b || Object.is(a, b)) return true;
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
    if (!pairs.has(a)) pairs.set(a, b);
    return pairs.get(a) === b;
  };
  if (!mayMatch(one, other)) return false;
  for (const [a, b] of pairs) {
    const [first, second] = [partsOf(a), partsOf(b)];
    if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b) || first.length !== second.length) return false;
    for (let index = 0; index < first.length; index++)
      if (first[index] !== second[index] && !mayMatch(first[index], second[index])) return false;
  }
  return true;
}

function writeBack(object: object, saved: object, entries: unknown[][]): void {
  if (isNumberArray(object)) {
    object.set(saved as NumberArray);
    return;
  }
  if (Array.isArray(object)) {
    object.length = 0;
    for (const item of saved as unknown[]) object.push(item);
    return;
  }
  // Deleting is slow, and is needed only to bring back the fields' order.
  if (String(Object.keys(object)) !== String(Object.keys(saved)))
    for (const key of Object.keys(object)) Reflect.deleteProperty(object, key);
  Object.assign(object, saved);
  if (object instanceof Map || object instanceof Set) object.clear();
  if (object instanceof Map) for (const [key, value] of entries) object.set(key, value);
  if (object instanceof Set) for (const [item] of entries) object.add(item);
}

/**
 * Makes a function that puts `data` back as it is now, in the very same objects. Unlike a copy, a state then still
 * holds the author's constants, so `state.weapon === DRILL` stays true.
 */
export function restorerOf(data: object): () => void {
  const objects = new Set([data]);
  const saved: Parameters<typeof writeBack>[] = [];
  // The loop also reaches the objects that it adds.
  for (const object of objects) {
    const entries = object instanceof Map || object instanceof Set ? [...object.entries()] : [];
    if (!Object.isFrozen(object)) saved.push([object, shallowCopy(object), entries]);
    for (const part of isNumberArray(object) ? [] : Array.from(partsOf(object)))
      if (isContainer(part)) objects.add(part);
  }
  return () => {
    for (const each of saved) writeBack(...each);
  };
}
