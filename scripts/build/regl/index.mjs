// The one place where the build changes regl. It fails if regl is not the file it knows.
//
// regl writes JavaScript for each command and compiles it with `Function`, which a Content-Security-Policy
// forbids. This plugin runs regl's compiler once, in Node, and bundles its output in place of the compiler.
// Every build does so afresh, so there is no copy to go stale, and no GPU takes part, so none can differ.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { recordGeneratedCode } from './recording.mjs';
import { edit, functionSource, providing } from './source.mjs';

/** The edits were made for this very file, that of regl 2.1.1. Any other needs each of them checked again. */
const KNOWN_SHA256 = '954b3cd7b11aa121800c79058ca909664474ef95a056b1fce27fff073d4d32d5';

/** Runs in the bundle. Returns a function that sets a program's uniforms from props, and gives the textures it bound. */
function uniformSetter(gl, program, names) {
  const locations = names
    .map((name) => [name, gl.getUniformLocation(program, name)])
    .filter(([, location]) => location);
  return (props) => {
    const textures = [];
    for (const [name, location] of locations) {
      const value = props[name];
      if (value._texture) gl.uniform1i(location, (textures[textures.length] = value._texture).bind());
      else if (value.length) gl[`uniform${value.length}fv`](location, value);
      else gl.uniform1f(location, value);
    }
    return textures;
  };
}

/** Stands in for regl's `reglCore`, with the same parameters and result. */
function precompiledCore(source, { state, procs, scope, draw, options }) {
  const core = functionSource(source, 'reglCore');
  const sharedState = /var sharedState = \{.*?\}/s.exec(core)[0];
  return `${core.slice(0, core.indexOf('{'))} {
    var nextState = ${JSON.stringify(state.next)}, currentState = ${JSON.stringify(state.current)}
    ${sharedState}
    return {
      next: nextState,
      current: currentState,
      procs: ${procs},
      compile(options, attributes, uniforms, context, stats) {
        var { vert, frag } = options.static
        if (!frag) return ${scope}
        if (Object.keys({ ...options.static, ...options.dynamic }).join() !== '${options}') {
          throw Error('the build generated no code for a command with these options')
        }
        var program = shaderState.program(stringStore.id(vert), stringStore.id(frag))
        if (!gl.getProgramParameter(program.program, gl.LINK_STATUS)) {
          throw Error('a shader did not compile. ' + gl.getShaderInfoLog(shaderState.shader(gl.FRAGMENT_SHADER, program.fragId)))
        }
        var buffer = bufferState.getBuffer(bufferState.create(attributes.static.corner, gl.ARRAY_BUFFER, false, true))
        var setUniforms = (${uniformSetter})(gl, program.program, Object.keys(uniforms.dynamic))
        return ${draw}
      },
    }
  }`;
}

async function build() {
  const original = readFileSync(
    createRequire(import.meta.url).resolve('regl/dist/regl.unchecked.js'),
    'utf8',
  );
  if (createHash('sha256').update(original).digest('hex') !== KNOWN_SHA256)
    throw new Error(
      'regl is not the version that scripts/build/regl was written for. Check its edits, then update the hash.',
    );
  const factory = original.slice(
    original.indexOf("function () { 'use strict'"),
    original.lastIndexOf('}') + 1,
  );
  const core = precompiledCore(factory, await recordGeneratedCode(factory));
  return edit(factory, [[functionSource(factory, 'reglCore'), core]]);
}

let built;

export const precompiledRegl = () =>
  providing(
    async () => `/*! regl: Copyright (c) 2016 Mikola Lysenko. MIT licence. */\n${await (built ??= build())}`,
  );
