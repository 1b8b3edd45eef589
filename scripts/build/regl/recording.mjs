import { rollup } from 'rollup';
import { glsl } from '../glsl.mjs';
import { edit, providing } from './source.mjs';
import { typescript } from '../typescript.mjs';

const RECORDING_EDITS = [
  [
    'var proc = Function.apply',
    'globalThis.reglRecorder.code(linkedNames, linkedValues, src)\nvar proc = Function.apply',
  ],
  ['var drawCallCounter = 0', 'globalThis.reglRecorder.core(sharedState)\nvar drawCallCounter = 0'],
  // Passes are drawn one at a time.
  [
    '    emitDrawProc(env, args)\n    emitScopeProc(env, args)\n    emitBatchProc(env, args)',
    `globalThis.reglRecorder.command(args.shader.program, stats, options)
     if (args.shader.program) emitDrawProc(env, args); else emitScopeProc(env, args)`,
  ],
  // Passes differ only in their uniforms. With a loop over those, one piece of code serves them all.
  [
    '    emitUniforms(env, draw, args, program.uniforms, function () {\n      return true\n    }, false)',
    `draw('var textures=setUniforms(a0);'); draw.exit('for(var texture of textures)texture.unbind();')`,
  ],
];

/** The least GPU that WebGL allows, with no extensions. */
function standInContext() {
  const [COMPRESSED_FORMATS, ACTIVE_UNIFORMS, FLOAT_VEC2] = [0x86a3, 0x8b86, 0x8b50];
  const answers = {
    canvas: null,
    drawingBufferWidth: 1,
    drawingBufferHeight: 1,
    getParameter: (name) => (name === COMPRESSED_FORMATS ? [] : 8),
    getProgramParameter: (_, name) => (name === ACTIVE_UNIFORMS ? 0 : 1),
    getActiveAttrib: () => ({ name: 'corner', size: 1, type: FLOAT_VEC2 }),
    getExtension: () => null,
    isContextLost: () => false,
  };
  return new Proxy(answers, { get: (known, name) => (name in known ? known[name] : () => ({})) });
}

/** Collects each piece of generated code as an expression, with the objects it links to named by their role. */
function createRecorder() {
  const record = {};
  let shared, command;
  const describe = (value) => {
    const { program, stats } = command ?? {};
    if (value === shared) return 'sharedState';
    if (value === program) return 'program';
    if (value === stats) return 'stats';
    if (program?.attributes.includes(value)) return 'program.attributes[0]';
    if (value?.constructor?.name === 'REGLBuffer') return 'buffer';
    if (shared.attributes.includes(value)) return `attributeState.state[${shared.attributes.indexOf(value)}]`;
    throw new Error(`regl links a value that the build cannot name: ${JSON.stringify(value)}`);
  };
  return {
    record,
    core(sharedState) {
      shared = sharedState;
      record.state = structuredClone({ next: shared.next, current: shared.current });
    },
    command(program, stats, options) {
      command = { program, stats };
      if (program) record.options = Object.keys({ ...options.static, ...options.dynamic }).join();
    },
    code(names, values, body) {
      // Of regl's own two commands, which have no shader, only the first is used.
      const role = !command ? 'procs' : command.program ? 'draw' : 'scope';
      record[role] ??= `(function (${names}) {${body}})(${values.map(describe)})`;
    },
  };
}

/** Makes a pass of src/surfaces/gpu/passes.ts with the whole of regl, and returns the code that it generated. */
export async function recordGeneratedCode(factory) {
  const bundle = await rollup({
    input: 'src/surfaces/gpu/passes.ts',
    plugins: [providing(() => edit(factory, RECORDING_EDITS)), typescript(), glsl()],
  });
  const [{ code }] = (await bundle.generate({ format: 'es' })).output;
  const { Passes } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const { record } = (globalThis.reglRecorder = createRecorder());
  new Passes(standInContext()).compile({ name: 'copy' });
  return record;
}
