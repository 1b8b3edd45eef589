import { hook, type Hook } from './hook.js';
import type { Color, Renderer, ThreeScene } from './three.js';

/** Changes with every draw, and with the target. */
const progressOf = (renderer: Renderer): unknown[] => [
  renderer.info.render.frame,
  renderer.info.render.calls,
  renderer.getRenderTarget(),
];

/** Knows whether a renderer has drawn since its colours were cleared, as it has when a scene is laid over another. */
class Clears {
  readonly users = new Set<Sky>();
  readonly hook: Hook;
  #clearedAt: unknown[] = [];

  constructor(private readonly renderer: Renderer) {
    const note = (): unknown => (this.#clearedAt = progressOf(renderer));
    // The clear before this first render went unheard. A composer's pass begins with one.
    if (renderer.getRenderTarget() || !renderer.info.render.frame) note();
    this.hook = hook(renderer, 'clear', (callTheirs, color = true) => {
      callTheirs();
      if (color) note();
    });
  }

  get startsBlank(): boolean {
    const { renderer } = this;
    if (renderer.autoClear) return renderer.autoClearColor;
    return progressOf(renderer).every((part, at) => part === this.#clearedAt[at]);
  }
}

const clearsByRenderer = new WeakMap<Renderer, Clears>();

/** Fog hides the draw distance only if the sky is fog too. So it stands in for the background, while a render lasts. */
export class Sky {
  #color?: Color;
  #own: unknown;
  /** For each render under way, what to put back. A mirror renders inside another render. */
  readonly #before: { found: unknown; set: unknown }[] = [];
  readonly #renderers = new Set<Renderer>();

  constructor(private readonly scene: ThreeScene) {}

  begin(renderer: Renderer, [red, green, blue, alpha]: readonly number[]): void {
    const { scene } = this;
    const found = scene.background;
    const clears = this.#clearsOf(renderer);
    const own = found === this.#color ? this.#own : found;
    if (!this.#before.length) this.#own = own;
    // An override material draws a mask or depths, and a scene with no background may lie over another.
    const hasSky = alpha === 1 && !scene.overrideMaterial && (own || clears.startsBlank);
    this.#color ??= renderer.getClearColor({ copy: (clear) => clear.clone() });
    scene.background = hasSky ? this.#color.setRGB(red, green, blue, 'srgb') : own;
    this.#before.push({ found, set: scene.background });
  }

  end(): void {
    const last = this.#before.pop();
    if (last && this.scene.background === last.set) this.scene.background = last.found;
  }

  remove(): void {
    while (this.#before.length) this.end();
    for (const renderer of this.#renderers) {
      const clears = clearsByRenderer.get(renderer)!;
      if (clears.users.delete(this) && !clears.users.size) {
        clears.hook.remove();
        clearsByRenderer.delete(renderer);
      }
    }
    this.#renderers.clear();
  }

  #clearsOf(renderer: Renderer): Clears {
    const clears = clearsByRenderer.get(renderer) ?? new Clears(renderer);
    clearsByRenderer.set(renderer, clears);
    clears.users.add(this);
    this.#renderers.add(renderer);
    return clears;
  }
}
