// A typed value is `{ type, parts }`, with one scalar in `parts` for each component. Matrices go column by column.

export const FLOAT = { name: 'float', base: 'float', size: 1 };
export const INT = { name: 'int', base: 'int', size: 1 };
export const BOOL = { name: 'bool', base: 'bool', size: 1 };
export const SAMPLER = { name: 'sampler2D', size: 1 };
export const VOID = { name: 'void', size: 0 };

export const TYPES = new Map(
  [
    ...[FLOAT, INT, BOOL, SAMPLER, VOID],
    ...[2, 3, 4].flatMap((size) => [
      { name: `vec${size}`, base: 'float', size },
      { name: `bvec${size}`, base: 'bool', size },
      { name: `mat${size}`, base: 'float', size: size * size, side: size },
    ]),
  ].map((type) => [type.name, type]),
);

export function fail(message) {
  throw new Error(message);
}

export const vectorOf = (base, size) =>
  TYPES.get(size === 1 ? base : `${{ float: 'vec', bool: 'bvec' }[base]}${size}`) ??
  fail(`there is no vector of ${size} ${base}s`);

export function expectType(value, type) {
  if (value.type !== type) fail(`a ${value.type.name} stands where a ${type.name} belongs`);
  return value;
}

/** `.name` of a struct or a vector. */
export function field({ type, parts }, name) {
  if (type.fields) {
    const { type: own, at } = type.fields.get(name) ?? fail(`${type.name} has no field ${name}`);
    return { type: own, parts: parts.slice(at, at + own.size) };
  }
  const letters = ['xyzw', 'rgba', 'stpq'].find((set) => [...name].every((letter) => set.includes(letter)));
  const picked = [...name].map((letter) => parts[letters?.indexOf(letter)]);
  if (type.side || type.size < 2 || picked.includes(undefined)) fail(`a ${type.name} has no .${name}`);
  return { type: vectorOf(type.base, picked.length), parts: picked };
}

/** `[index]` of a vector or a matrix. */
export function element({ type, parts }, index) {
  const size = type.side ?? 1;
  if (!type.base || type.size < 2 || !(index >= 0 && index * size < type.size))
    fail(`a ${type.name} has no [${index}]`);
  return { type: vectorOf(type.base, size), parts: parts.slice(index * size, (index + 1) * size) };
}
