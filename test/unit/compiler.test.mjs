// The compiler that turns a shader into JavaScript. Each expected value is worked out by hand, from the GLSL ES 1.00 spec.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { compile } from '../../scripts/build/compiler/index.mjs';

/** The four channels of one pixel, unrounded. */
function pixelOf(source, uniforms = {}, [x, y] = [0, 0]) {
  const shader = new Function(`return ${compile('test', source)}`)();
  const numbers = Float32Array.from(Object.keys(shader.numbers).flatMap((name) => uniforms[name] ?? 0));
  const out = [];
  shader.drawRow(
    numbers,
    shader.textures.map((name) => uniforms[name]),
    out,
    x + 1,
    y,
  );
  return out.slice(-4).map((value) => Number((value / 255).toFixed(6)));
}

const main = (body, before = '') => `uniform vec4 u;\n${before}\nvoid main() {\n${body}\n}`;
const U = { u: [1, 2, 3, 4] };

describe('an expression', () => {
  for (const [expression, expected] of [
    ['u.wzyx - u.xxyy * 2.0', [2, 1, -2, -3]],
    [
      'vec4(u.xy == vec2(1.0, 2.0), u.xy == vec2(1.0, 3.0), u.xy != vec2(1.0, 3.0), !(u.x < 2.0))',
      [1, 0, 1, 0],
    ],
    ['vec4(mat2(u) * vec2(1.0, 10.0), vec2(1.0, 10.0) * mat2(u))', [31, 42, 21, 43]],
    ['vec4(mat2(u.y)[0], mat2(u)[1])', [2, 0, 3, 4]],
    ['vec4(mod(-u.x, 3.0), fract(-u.x / 4.0), sign(-u.y), inversesqrt(u.w))', [2, 0.75, -1, 0.5]],
    ['vec4(step(2.0, u.xyz), smoothstep(0.0, 4.0, u.x))', [0, 1, 1, 0.15625]],
    ['mix(u, vec4(0.0), step(2.5, u)) + mix(0.0, 4.0, u.x / 4.0)', [2, 3, 1, 1]],
    ['vec4(length(u.zw), distance(u.xx, vec2(4.0, 5.0)), dot(u, u), pow(u.y, u.z))', [5, 5, 30, 8]],
    [
      'vec4(any(lessThan(u.xy, vec2(2.0))), all(lessThan(u.xy, vec2(2.0))), u.x > 0.0 && u.y < 0.0, clamp(u.w, 0.0, u.z))',
      [1, 0, 0, 3],
    ],
    ['u.x > 5.0 ? u : u.y > 1.0 ? -u : vec4(0.0)', [-1, -2, -3, -4]],
  ]) {
    it(expression, () => {
      assert.deepEqual(pixelOf(main(`gl_FragColor = ${expression};`), U), expected);
      // With constants, the compiler works it out itself.
      const folded = `const vec4 u = vec4(1.0, 2.0, 3.0, 4.0); void main() { gl_FragColor = ${expression}; }`;
      assert.deepEqual(pixelOf(folded), expected);
    });
  }
});

describe('statements', () => {
  it('an assignment reads all before it writes', () => {
    assert.deepEqual(
      pixelOf(main('vec4 v = u; v.xy = v.yx; v.zw *= v.wz; gl_FragColor = v;'), U),
      [2, 1, 12, 12],
    );
  });

  it('a function copies its arguments, writes back those that are inout, and may set a global or leave early', () => {
    const before = `struct Pair { float low; vec2 rest; }; float calls;
      float bump(float copy, inout Pair pair) { calls += 1.0; copy += 10.0; if (copy > 11.5) return -1.0; pair.rest.y += copy; return copy; }`;
    const body = `Pair pair = Pair(u.x, u.yz); calls = 0.0; float first = bump(pair.low, pair); float second = bump(u.y, pair);
      gl_FragColor = vec4(first + pair.low, second, pair.rest.y, calls);`;
    assert.deepEqual(pixelOf(main(body, before), U), [12, -1, 14, 2]);
  });

  it('a loop may pick components by its counter', () => {
    assert.deepEqual(
      pixelOf(main('for (int i = 0; i < 4; i++) gl_FragColor[i] = u[3 - i];'), U),
      [4, 3, 2, 1],
    );
  });

  it('loops carry their variables as JavaScript does, through swaps, late changes and breaks', () => {
    const source = main(`float a = u.x; float b = u.y; float late = 0.0; float turns = 0.0;
      for (float i = 0.0; i < 9.0; i++) {
        if (i >= u.z) break;
        float old = a; a = b; b = old;
        for (float j = 0.0; j < 3.0; j++) { if (j > i) break; turns += 1.0; }
        if (i > 1.5) late += a;
      }
      gl_FragColor = vec4(a, b, late, turns);`);
    const property = fc.property(fc.tuple(fc.nat(50), fc.nat(50), fc.nat(12)), ([first, second, count]) => {
      let [a, b, late, turns] = [first, second, 0, 0];
      for (let i = 0; i < Math.min(count, 9); i++) {
        [a, b] = [b, a];
        turns += Math.min(i + 1, 3);
        if (i > 1) late += a;
      }
      assert.deepEqual(pixelOf(source, { u: [first, second, count, 0] }), [a, b, late, turns]);
    });
    fc.assert(property, { seed: 24, numRuns: 20 });
  });

  it('highp rounds each step to 32 bits', () => {
    const body =
      'highp float coarse = u.x + 16777216.0 - 16777216.0; gl_FragColor = vec4(coarse, u.x + 16777216.0 - 16777216.0, 0.0, 0.0);';
    assert.deepEqual(pixelOf(main(body), U), [0, 1, 0, 0]);
  });

  it('a variant is chosen by what is defined', () => {
    const source = main(
      '#ifdef WIDE\nfloat v = u.y;\n#else\nfloat v = u.z;\n#endif\n#if COUNT > 1\nv *= 10.0;\n#endif\ngl_FragColor = vec4(v);',
    );
    const variants = [{}, { WIDE: 1 }, { COUNT: 1 }, { WIDE: 1, COUNT: 2 }];
    assert.deepEqual(
      variants.map((defined) => pixelOf(source, { ...U, ...defined })[0]),
      [3, 2, 3, 20],
    );
  });

  it('pixel is the centre, and a texture is clamped to its edges', () => {
    const texture = { width: 2, height: 1, data: Uint8Array.of(51, 0, 0, 0, 255, 0, 0, 0) };
    const body = 'gl_FragColor = vec4(pixel, texture2D(t, vec2(-3.0, 9.0)).r, texture2D(t, pixel).r);';
    assert.deepEqual(
      pixelOf(main(body, 'varying vec2 pixel; uniform sampler2D t;'), { t: texture }, [2, 7]),
      [2.5, 7.5, 0.2, 1],
    );
  });
});

describe('what the compiler does not understand fails the build', () => {
  for (const [body, expected, before] of [
    ['gl_FragColor = vec4(atan(u.x));', /function atan is not known/],
    ['gl_FragColor = gl_FragCoord;', /gl_FragCoord is not known/],
    ['discard;', /discard_statement is not known/],
    ['while (u.x > 0.0) {}', /while_statement is not known/],
    ['for (float i = 0.0; i < 2.0; i++) { continue; }', /continue_statement is not known/],
    ['float list[2];', /arrays are not known/],
    ['int half_ = 3 / 2;', /\/ on a int is not known/],
    ['float v = u.xy;', /a vec2 stands where a float belongs/],
    ['float v = u.xq;', /has no .xq/],
    ['float v = 0.0; float w = v++;', /\+\+ within an expression/],
    ['float v = 0.0; float w = (v = 1.0);', /assignment within an expression/],
    ['mat2 m = mat2(u) * mat2(u);', /mat2 \* mat2 is not known/],
    ['#define TWO 2.0\n', /#define TWO 2.0 is not known/],
    [
      'float v = u.x > 0.0 ? count() : 0.0;',
      /changes a variable/,
      'float n; float count() { n += 1.0; return n; }',
    ],
    ['', /varying vec2 other is not known/, 'varying vec2 other;'],
  ]) {
    it(body || before, () => assert.throws(() => compile('test', main(body, before)), expected));
  }
});
