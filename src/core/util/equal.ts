const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | null | undefined)?.constructor === Object;

/** Compares arrays and plain objects by their contents, and all else by identity. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isData(a) || !isData(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

const tokens = new WeakMap<object, symbol>();

/** Stands for an object in `isEqual`, where a copy of it must count as a change. */
export function identityOf(object: object): symbol {
  if (!tokens.has(object)) tokens.set(object, Symbol());
  return tokens.get(object)!;
}
