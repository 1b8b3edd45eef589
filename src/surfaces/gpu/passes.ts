import createRegl, { type DrawCommand, type Framebuffer2D, type Regl, type Texture2D } from 'regl';
import glslOf from 'shaders:glsl';
import vert from '../../../shaders/fullscreen.vert';
import type { Shader } from '../../core/shader.js';
import type { Rect } from '../../core/util/size.js';

/** The regl commands of one context, one for each shader. The build runs this in Node to generate their code. */
export class Passes {
  readonly regl: Regl;
  readonly #commands = new Map<string, DrawCommand>();

  constructor(gl: WebGLRenderingContext) {
    this.regl = createRegl({ gl, pixelRatio: 1 });
  }

  compile({ name, defined = {} }: Shader): DrawCommand {
    const defines = Object.entries(defined)
      .map((entry) => `#define ${entry.join(' ')}\n`)
      .join('');
    let command = this.#commands.get(defines + name);
    if (!command) {
      const frag = defines + glslOf(name);
      const { regl } = this;
      const prop = (key: string) => regl.prop<Record<string, never>, string>(key);
      const uniforms = [...(vert + frag).matchAll(/uniform \w+ (\w+);/g)].map(([, key]) => [key, prop(key)]);
      command = regl({
        vert,
        frag,
        attributes: { corner: Float32Array.of(-1, -1, 3, -1, -1, 3) },
        count: 3,
        depth: { enable: false },
        uniforms: Object.fromEntries(uniforms) as Record<string, never>,
        framebuffer: prop('framebuffer'),
        viewport: prop('viewport'),
      });
      this.#commands.set(defines + name, command);
    }
    return command;
  }

  run(
    shader: Shader,
    framebuffer: Framebuffer2D | null,
    viewport: Rect,
    uniforms: Record<string, number | readonly number[] | Texture2D>,
  ): void {
    const target = [viewport.width, viewport.height, framebuffer ? 1 : -1];
    this.compile(shader)({ ...uniforms, framebuffer, viewport, target });
  }
}
