export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function copy(value: object, copies: Map<object, object>): object {
  const known = copies.get(value);
  if (known) return known;
  const isTyped = ArrayBuffer.isView(value);
  const fresh: object = isTyped ? (value as Uint8Array).slice() : Array.isArray(value) ? [...value] : { ...value };
  copies.set(value, fresh);
  // A rollback copies the state on every tick, and these loops are several times as fast as `Object.entries`.
  if (Array.isArray(fresh)) {
    for (let index = 0; index < fresh.length; index++) {
      if (isObject(fresh[index])) fresh[index] = copy(fresh[index], copies);
    }
  } else if (!isTyped) {
    const fields = fresh as Record<string, unknown>;
    for (const key in fields) {
      const field = fields[key];
      if (isObject(field)) fields[key] = copy(field, copies);
    }
  }
  return fresh;
}

/**
 * A deep copy of plain data, in which what was shared is still shared. It replaces `structuredClone`, which is part of
 * browsers and Node but not of JavaScript itself.
 */
export function clone<T>(value: T): T {
  return isObject(value) ? (copy(value, new Map()) as T) : value;
}

function pathTo(path: string, parent: object, key: string): string {
  return Array.isArray(parent) || ArrayBuffer.isView(parent) ? `${path}[${key}]` : `${path}.${key}`;
}

function isPlain(value: object): boolean {
  return (
    Array.isArray(value) ||
    ArrayBuffer.isView(value) ||
    (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype
  );
}

/** Describes the first thing in a state that a snapshot would lose, or that is NaN. */
export function findStateProblem(value: unknown, path = 'state', seen: Set<object> = new Set()): string | undefined {
  if (Number.isNaN(value)) return `${path} is NaN. Look for a division by zero, or a field that was never set.`;
  if (typeof value === 'function' || typeof value === 'symbol') {
    return `${path} is a ${typeof value}. Keep a name in the state, and look the ${typeof value} up by it.`;
  }
  if (!isObject(value) || seen.has(value)) return undefined;
  seen.add(value);
  if (!isPlain(value)) return `${path} is a ${value.constructor?.name}. Use plain objects, arrays and typed arrays.`;
  if (ArrayBuffer.isView(value) && !(value as Float64Array).includes(Number.NaN)) return undefined;
  for (const [key, field] of Object.entries(value)) {
    const problem = findStateProblem(field, pathTo(path, value, key), seen);
    if (problem) return problem;
  }
  return undefined;
}

export interface Difference {
  /** Where it is, such as `state.cars[2].x`. */
  readonly field: string;
  readonly first: unknown;
  readonly second: unknown;
}

function sameNumbers(first: Float64Array, second: Float64Array): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) return false;
  }
  return true;
}

/** The first field in which two states differ. */
export function findDifference(
  first: unknown,
  second: unknown,
  field = 'state',
  seen: Set<object> = new Set(),
): Difference | undefined {
  if (Object.is(first, second)) return undefined;
  if (!isObject(first) || !isObject(second)) return { field, first, second };
  if (seen.has(first) || (ArrayBuffer.isView(first) && sameNumbers(first as Float64Array, second as Float64Array))) {
    return undefined;
  }
  seen.add(first);
  for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
    const difference = findDifference(
      Reflect.get(first, key),
      Reflect.get(second, key),
      pathTo(field, first, key),
      seen,
    );
    if (difference) return difference;
  }
  return undefined;
}
