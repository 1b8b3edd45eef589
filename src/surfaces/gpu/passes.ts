import createRegl, { type DrawCommand, type Framebuffer2D, type Regl, type Texture2D } from 'regl';
import vert from '../../../shaders/fullscreen.vert';
import type { Rect } from '../../core/util/size.js';

/** The regl commands of one context, one for each shader. The build runs this in Node to generate their code. */
export class Passes {
  readonly regl: Regl;
  readonly #commands = new Map<string, DrawCommand>();

  constructor(gl: WebGLRenderingContext) {
    this.regl = createRegl({ gl, pixelRatio: 1 });
  }

  compile(frag: string): DrawCommand {
    let command = this.#commands.get(frag);
    if (!command) {
      const { regl } = this;
      const prop = (key: string) => regl.prop<Record<string, never>, string>(key);
      const uniforms = [...(vert + frag).matchAll(/uniform \w+ (\w+);/g)].map(([, key]) => [key, prop(key)]);
      command = regl({
        vert,
        frag,
        attributes: { corner: Float32Array.of(-1, -1, 3, -1, -1, 3) },
        count: 3,
        uniforms: Object.fromEntries(uniforms) as Record<string, never>,
        framebuffer: prop('framebuffer'),
        viewport: prop('viewport'),
      });
      this.#commands.set(frag, command);
    }
    return command;
  }

  run(
    frag: string,
    framebuffer: Framebuffer2D | null,
    viewport: Rect,
    uniforms: Record<string, number | readonly number[] | Texture2D>,
  ): void {
    const target = [viewport.width, viewport.height, framebuffer ? 1 : -1];
    this.compile(frag)({ ...uniforms, framebuffer, viewport, target });
  }
}
