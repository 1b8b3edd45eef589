// GLSL's operators, constructors and built-in functions, on typed values.
import { BOOL, expectType, fail, FLOAT, SAMPLER, TYPES, vectorOf } from './types.mjs';

/** What the generated code takes from `Math`. */
export const MATH = [
  'abs',
  'ceil',
  'cos',
  'exp',
  'floor',
  'fround',
  'max',
  'min',
  'pow',
  'sign',
  'sin',
  'sqrt',
];

const COMPARISONS = {
  lessThan: '<',
  lessThanEqual: '<=',
  greaterThan: '>',
  greaterThanEqual: '>=',
  equal: '===',
};

/** @param rounds each sum and product is rounded to 32 bits, as on a GPU. JavaScript would keep 64. */
export function operationsOn(code, rounds = false) {
  const is = (scalar, value) => scalar.value === value;
  const constant = (value) => code.constant(value);
  const form = (text, ...args) => code.compute(text, args);
  const arithmetic = (text, ...args) => form(rounds ? `fround(${text})` : text, ...args);
  const add = (a, b) => (is(a, 0) ? b : is(b, 0) ? a : arithmetic('$0 + $1', a, b));
  const subtract = (a, b) => (is(b, 0) ? a : arithmetic('$0 - $1', a, b));
  const multiply = (a, b) =>
    is(a, 1) ? b : is(b, 1) ? a : is(a, 0) || is(b, 0) ? constant(0) : arithmetic('$0 * $1', a, b);
  const divide = (a, b) => (is(b, 1) ? a : arithmetic('$0 / $1', a, b));
  const math = (name, ...args) => {
    const result = form(`${name}(${args.map((_, at) => `$${at}`).join(', ')})`, ...args);
    return 'value' in result ? result : code.asFraction(result);
  };
  const dot = (a, b) => a.map((part, at) => multiply(part, b[at])).reduce(add);
  const min = (a, b) => math('min', a, b);
  const max = (a, b) => math('max', a, b);
  const clamp = (value, low, high) => min(max(value, low), high);
  const length = (parts) => math('sqrt', dot(parts, parts));

  function choose(test, ...sides) {
    if (sides[0] === sides[1]) return sides[0];
    if ('value' in test) return sides[test.value ? 0 : 1];
    const prepared = sides.map((side) =>
      Number.isInteger(side.value) ? code.asFraction(side) : code.isUniform(test) ? side : code.eager(side),
    );
    return Object.assign(form('$0 ? $1 : $2', test, ...prepared), { choice: [test, ...sides] });
  }

  function mix(from, to, along) {
    const [test, ifSo, ifNot] = along.choice ?? [];
    if (test && is(ifSo, 0) && is(ifNot, 1)) return choose(test, from, to);
    const blend = add(multiply(from, subtract(constant(1), along)), multiply(to, along));
    // A uniform is often a switch. When it is off, the other side need not be worked out.
    return code.isUniform(along) ? choose(form('$0 === 0', along), from, blend) : blend;
  }

  function smoothstep(low, high, value) {
    const along = clamp(divide(subtract(value, low), subtract(high, low)), constant(0), constant(1));
    return form('$0 * $0 * (3 - 2 * $0)', along);
  }

  /** By component, with a scalar standing for each. */
  function each(operation, args) {
    const { type } = args.find((arg) => arg.type.size > 1) ?? args[0];
    if (!type.base || args.some((arg) => arg.type !== type && arg.type.name !== type.base))
      fail(`${args.map((arg) => arg.type.name).join(' and ')} do not go together`);
    const partsAt = (at) => args.map(({ parts }) => parts[at] ?? parts[0]);
    return { type, parts: Array.from({ length: type.size }, (_, at) => operation(...partsAt(at))) };
  }

  function matrixProduct(left, right) {
    const side = left.type.side ?? right.type.side;
    const other = left.type.side ? right : left;
    if (other.type !== vectorOf('float', side)) fail(`${left.type.name} * ${right.type.name} is not known`);
    const lineOf = (at) =>
      left.type.side
        ? left.parts.filter((_, index) => index % side === at)
        : right.parts.slice(at * side, (at + 1) * side);
    return { type: other.type, parts: other.parts.map((_, at) => dot(lineOf(at), other.parts)) };
  }

  const boolean = (part) => ({ type: BOOL, parts: [part] });
  const float = (part) => ({ type: FLOAT, parts: [part] });
  const joined = (operator, parts) =>
    boolean(parts.reduce((a, b) => form(`$0 ${operator} $1`, a, code.eager(b))));
  const ARITHMETIC = { '+': add, '-': subtract, '*': multiply, '/': divide };

  function binary(operator, left, right) {
    const { base, size } = left.type;
    const isProduct = operator === '*' && size > 1 && right.type.size > 1;
    if (isProduct && (left.type.side || right.type.side)) return matrixProduct(left, right);
    if (ARITHMETIC[operator] && (base === 'float' || (base === 'int' && operator !== '/')))
      return each(ARITHMETIC[operator], [left, right]);
    expectType(right, left.type);
    const pairs = (text) => left.parts.map((part, at) => form(`$0 ${text} $1`, part, right.parts[at]));
    if (operator === '==' && base) return joined('&&', pairs('==='));
    if (operator === '!=' && base) return joined('||', pairs('!=='));
    if (left.type === BOOL && /^(&&|\|\|)$/.test(operator))
      return joined(operator, [...left.parts, ...right.parts]);
    if (/float|int/.test(base) && size === 1 && /^[<>]=?$/.test(operator)) return boolean(pairs(operator)[0]);
    return fail(`${operator} on a ${left.type.name} is not known`);
  }

  function unary(operator, { type, parts }) {
    if (operator === '!' && type === BOOL) return boolean(form('!$0', parts[0]));
    // Unlike `-$0`, this makes no negative zero, which would take an engine off its quick path.
    if (operator === '-' && /float|int/.test(type.base))
      return { type, parts: parts.map((part) => subtract(constant(0), part)) };
    return fail(`${operator} on a ${type.name} is not known`);
  }

  function construct(type, args) {
    if (type.fields) {
      const fields = [...type.fields.values()];
      if (args.length !== fields.length) fail(`${type.name} has ${fields.length} fields`);
      return { type, parts: args.flatMap((arg, at) => expectType(arg, fields[at].type).parts) };
    }
    if (type.base !== 'float' || args.some((arg) => !arg.type.base || arg.type.side))
      fail(`this way to make a ${type.name} is not known`);
    const parts = args.flatMap((arg) =>
      arg.type.base === 'bool' ? arg.parts.map((part) => choose(part, constant(1), constant(0))) : arg.parts,
    );
    if (parts.length === 1) {
      const isSet = (at) => !type.side || at % (type.side + 1) === 0;
      return {
        type,
        parts: Array.from({ length: type.size }, (_, at) => (isSet(at) ? parts[0] : constant(0))),
      };
    }
    if (parts.length < type.size) fail(`a ${type.name} is given ${parts.length} numbers`);
    return { type, parts: parts.slice(0, type.size) };
  }

  /** `Sampler` in `src/core/shader.ts` says what a texture is here. */
  function texture2D(sampler, place) {
    const [texture] = expectType(sampler, SAMPLER).parts;
    const [across, down] = expectType(place, TYPES.get('vec2')).parts;
    const [width, height, data, blend] = ['width', 'height', 'data', 'blend'].map((name) =>
      form(`$0.${name}`, texture),
    );
    const texel = (along, side) =>
      form('min(max($0 * $1, 0), $2) | 0', along, side, subtract(side, constant(1)));
    const nearest = form('($0 * $1 + $2) * 4', texel(down, height), width, texel(across, width));
    // The next blend overwrites this one, so all four channels are taken at once.
    const at = code.compute('$0 ? $0($1, $2) : $3', [blend, across, down, nearest], true);
    // A rounded byte is its product with a rounded 1 / 255, as in software WebGL.
    const channels = ['', ' + 1', ' + 2', ' + 3'].map((step) =>
      code.compute(
        rounds ? `fround($0[$1${step}] * fround($2))` : `$0[$1${step}] * $2`,
        [data, at, code.eager(form('1 / 255'))],
        true,
      ),
    );
    return { type: TYPES.get('vec4'), parts: channels };
  }

  const BY_COMPONENT = {
    ...Object.fromEntries(
      ['abs', 'ceil', 'cos', 'exp', 'floor', 'sign', 'sin', 'sqrt'].map((name) => [
        name,
        (value) => math(name, value),
      ]),
    ),
    ...{ min, max, clamp, mix, smoothstep },
    pow: (base, power) => math('pow', base, power),
    inversesqrt: (value) => form('1 / sqrt($0)', value),
    fract: (value) => subtract(value, math('floor', value)),
    mod: (value, period) => form('$0 - $1 * floor($0 / $1)', value, period),
    step: (edge, value) => choose(form('$0 < $1', value, edge), constant(0), constant(1)),
  };
  const floats = ({ type, parts }) => expectType({ type, parts }, vectorOf('float', parts.length)).parts;
  const booleans = ({ type, parts }) => expectType({ type, parts }, vectorOf('bool', parts.length)).parts;
  const WHOLE = {
    texture2D,
    dot: (a, b) => float(dot(floats(a), expectType(b, a.type).parts)),
    length: (a) => float(length(floats(a))),
    distance: (a, b) => float(length(floats(binary('-', a, b)))),
    any: (a) => joined('||', booleans(a)),
    all: (a) => joined('&&', booleans(a)),
    ...Object.fromEntries(
      Object.entries(COMPARISONS).map(([name, operator]) => [
        name,
        (a, b) => ({
          type: vectorOf('bool', a.type.size),
          parts: floats(a).map((part, at) =>
            form(`$0 ${operator} $1`, part, expectType(b, a.type).parts[at]),
          ),
        }),
      ]),
    ),
  };

  function builtIn(name, args) {
    const operation = BY_COMPONENT[name] ?? WHOLE[name] ?? fail(`the function ${name} is not known`);
    if (args.length !== operation.length) fail(`${name} takes ${operation.length} arguments`);
    if (WHOLE[name]) return operation(...args);
    args.forEach(floats);
    return each(operation, args);
  }

  return { binary, unary, construct, builtIn, choose };
}
