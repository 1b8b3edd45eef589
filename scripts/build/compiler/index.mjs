// Compiles a fragment shader to JavaScript, for the CPU surface. It knows the part of GLSL ES 1.00 that our shaders use,
// and throws at anything else. `src/core/shader.ts` says how the result is called.
import { parse } from '@shaderfrog/glsl-parser/parser/parser.js';
import { Code } from './code.mjs';
import { MATH } from './operations.mjs';
import { Translator } from './translator.mjs';
import { fail, SAMPLER } from './types.mjs';

/** Returns the text of a `Shader`. */
export function compile(name, source) {
  const code = new Code();
  const uniforms = new Map();
  const taken = { numbers: 0, textures: 0 };

  function input(kind, name, type) {
    if (kind === 'varying' && name === 'pixel')
      return {
        type,
        parts: [code.column, code.row].map((axis) => code.compute('$0 + 0.5', [axis])),
      };
    if (kind !== 'uniform' || (type !== SAMPLER && type.base !== 'float'))
      fail(`the ${kind} ${type.name} ${name} is not known`);
    const list = type === SAMPLER ? 'textures' : 'numbers';
    const take = () => code.compute(`${list}[${taken[list]++}]`, []);
    if (!uniforms.has(name)) uniforms.set(name, { type, parts: Array.from({ length: type.size }, take) });
    return uniforms.get(name);
  }

  const channels = new Translator(code, input).translate(parse(source, { quiet: true }).program);
  for (const [at, channel] of channels.entries()) code.line(`out[at + ${at}] = $0 * 255;`, [channel]);
  const { start, body } = code.print();
  const [samplers, numbers] = [true, false].map((wanted) =>
    [...uniforms].filter(([, { type }]) => (type === SAMPLER) === wanted),
  );
  return `{
name: ${JSON.stringify(name)},
numbers: ${JSON.stringify(Object.fromEntries(numbers.map(([name, { type }]) => [name, type.size])))},
textures: ${JSON.stringify(samplers.map(([name]) => name))},
drawRow(numbers, textures, out, width, y) {
const { ${MATH.filter((name) => `${start} ${body}`.includes(`${name}(`))} } = Math;
${start}
for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
${body}
}
},
}`;
}
