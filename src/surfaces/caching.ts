// What both surfaces remember, so that a pass runs again only if its inputs changed.
import type { Shader } from '../core/shader.js';
import type { History, Layer, Target, Texture, Uniforms } from '../core/surface.js';
import { isEqual } from '../core/util/equal.js';
import type { Size } from '../core/util/size.js';

/** `Surface` says what each member does. */
export abstract class CachingSurface {
  readonly #memos = new Map<string, { inputs: unknown; result: unknown }>();
  readonly #histories = new Map<string, { turn: number; scene: unknown }>();

  abstract run(shader: Shader, target: Target, uniforms: Uniforms): void;
  abstract layer(role: string, size: Size, smooth?: boolean): Layer;

  draw(role: string, shader: Shader, size: Size, uniforms: Uniforms, smooth?: boolean): Layer {
    const values = Object.values(uniforms).map((value) => (value as Partial<Texture>).version ?? value);
    return this.memo(role, [shader, size, values], () => {
      const layer = this.layer(role, size, smooth);
      this.run(shader, layer, uniforms);
      return layer;
    });
  }

  memo<T>(role: string, inputs: unknown, make: () => T): T {
    const last = this.#memos.get(role);
    if (last && isEqual(last.inputs, inputs)) return last.result as T;
    // If `make` throws, it may have spoilt the last result.
    this.#memos.delete(role);
    const result = make();
    this.#memos.set(role, { inputs, result });
    return result;
  }

  history(role: string, size: Size, scene: unknown): History {
    const last = this.#histories.get(role);
    const turn = last?.turn ? 0 : 1;
    this.#histories.set(role, { turn, scene });
    const [previous, next] = [1 - turn, turn].map((index) => this.layer(`${role} ${index}`, size));
    return { previous, next, remember: Number(scene !== undefined && isEqual(scene, last?.scene)) };
  }
}

/** The surfaces of many renderers. Past a number of pixels, those that were not drawn on lately are let go. */
export class RecentSurfaces<Kept extends { readonly pixels: number; destroy?(): void }> {
  /** Least recently used first. */
  readonly #surfaces = new Map<object, Kept>();

  constructor(private readonly mostPixels: number) {}

  of(owner: object, create: () => Kept): Kept {
    const surface = this.#surfaces.get(owner) ?? create();
    this.#surfaces.delete(owner);
    this.#surfaces.set(owner, surface);
    return surface;
  }

  release(owner: object): void {
    this.#surfaces.get(owner)?.destroy?.();
    this.#surfaces.delete(owner);
  }

  releaseAll(): void {
    for (const owner of [...this.#surfaces.keys()]) this.release(owner);
  }

  trim(): void {
    let pixels = 0;
    [...this.#surfaces].reverse().forEach(([owner, surface], age) => {
      pixels += surface.pixels;
      if (age && pixels > this.mostPixels) this.release(owner);
    });
  }
}
