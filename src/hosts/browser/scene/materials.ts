import { hook, type Hook } from './hook.js';
import { patchShader, patchVertices } from './three-shaders.js';
import { unfitness, type Material, type Renderer, type ThreeScene, type ThreeUniforms } from './three.js';

const [ADDITIVE, SUBTRACTIVE, MULTIPLY, CUSTOM, ONE_FACTOR] = [2, 3, 4, 5, 201];

/** How much fog a material takes, whether it fades to the fog's colour, and else to which grey. */
function fogUseOf({ fog, blending, blendDst }: Material): number[] {
  const adds =
    blending === ADDITIVE || blending === SUBTRACTIVE || (blending === CUSTOM && blendDst === ONE_FACTOR);
  return [Number(fog !== false), Number(!adds && blending !== MULTIPLY), Number(blending === MULTIPLY)];
}

/** One material's hooks. Several scenes may hold it, and the one that was drawn last gives it its values. */
class Patch {
  readonly holders = new Set<Materials>();
  readonly #fogUse: ThreeUniforms[string];
  #hooks: Hook[] = [];
  #isOverride = false;

  constructor(
    private readonly material: Material,
    private uniforms: ThreeUniforms,
  ) {
    this.#fogUse = {
      get value() {
        return fogUseOf(material);
      },
    };
  }

  use(uniforms: ThreeUniforms, isOverride: boolean, renderer?: Renderer): void {
    const { material } = this;
    const isAsBefore = isOverride === this.#isOverride && this.#hooks.every(({ isInPlace }) => isInPlace);
    this.uniforms = uniforms;
    this.#isOverride = isOverride;
    if (!this.#hooks.length || !isAsBefore) this.#install();
    // three keeps the uniforms of a material's last compile, also when it goes back to an earlier program.
    const kept = renderer?.properties.get(material).uniforms;
    if (kept && kept.retroGrid !== uniforms.retroGrid) this.#addUniforms(kept);
  }

  remove(): void {
    for (const installed of this.#hooks.splice(0)) installed.remove();
    this.material.needsUpdate = true;
  }

  #addUniforms(target: ThreeUniforms): void {
    Object.assign(target, this.uniforms, { retroFogUse: this.#fogUse });
  }

  #install(): void {
    this.remove();
    this.#hooks = [
      hook(this.material, 'onBeforeCompile', (callTheirs, shader, renderer) => {
        callTheirs();
        if (unfitness(renderer)) return;
        this.#addUniforms(shader.uniforms);
        (this.#isOverride ? patchVertices : patchShader)(shader);
      }),
      hook(
        this.material,
        'customProgramCacheKey',
        (callTheirs) => `${String(callTheirs())} retro ${this.#isOverride}`,
      ),
    ];
  }
}

const patches = new WeakMap<Material, Patch>();

/** A pass takes its turn among the other renders of a frame. One that misses this many has gone. */
const RENDERS_BETWEEN_PASSES = 64;

/** Keeps the stock materials of one scene patched, and those of its passes. */
export class Materials {
  #held = new Set<Material>();
  /** The override material of each pass, with the render that last used it. */
  readonly #overrides = new Map<Material, number>();
  #renders = 0;

  constructor(
    private readonly scene: ThreeScene,
    private readonly uniforms: ThreeUniforms,
  ) {}

  /** @param override the material of the pass that is about to render, if one is */
  update(renderer?: Renderer, override?: Material): void {
    this.#renders++;
    if (override) this.#overrides.set(override, this.#renders);
    for (const [material, used] of this.#overrides)
      if (this.#renders - used > RENDERS_BETWEEN_PASSES) this.#overrides.delete(material);
    const inScene = new Set<Material>();
    this.scene.traverse((object) => {
      for (const material of [(object as { material?: Material | Material[] }).material ?? []].flat())
        if (!material.isShaderMaterial) inScene.add(material);
    });
    const inUse = new Set([...inScene, ...this.#overrides.keys()]);
    // Holding on to a material that has left the scene would keep it, and its textures, in memory.
    this.#keepOnly(inUse);
    for (const material of inUse) {
      const patch = patches.get(material) ?? new Patch(material, this.uniforms);
      patches.set(material, patch);
      patch.holders.add(this);
      patch.use(this.uniforms, !inScene.has(material), renderer);
    }
  }

  release(): void {
    this.#keepOnly(new Set());
  }

  #keepOnly(materials: Set<Material>): void {
    for (const material of this.#held) {
      const patch = patches.get(material)!;
      if (!materials.has(material) && patch.holders.delete(this) && !patch.holders.size) patch.remove();
    }
    this.#held = materials;
  }
}
