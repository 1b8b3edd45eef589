import { RetroError } from '../../../core/errors.js';
import { hook } from './hook.js';
import { Materials } from './materials.js';
import { Sky } from './sky.js';
import { unfitness, type Material, type Renderer, type ThreeScene } from './three.js';
import { sceneUniforms, type SceneUniforms } from './uniforms.js';

/** Passes such as an outline's use an override material between plain renders. This many in a row are the picture. */
const OVERRIDES_IN_A_ROW = 8;

const undoByScene = new WeakMap<ThreeScene, () => void>();
const toldByElement = new WeakMap<HTMLElement, Set<string>>();

function tellOnce(element: HTMLElement, cause: string): void {
  const told = toldByElement.get(element) ?? new Set();
  if (told.has(cause)) return;
  toldByElement.set(element, told.add(cause));
  const detail = new RetroError(
    'scene',
    `The 3D options have no effect here. ${cause} The picture options still apply.`,
  );
  console.warn(`<${element.localName}> ${detail.code}: ${detail.message}`, element);
  element.dispatchEvent(new CustomEvent('retro-error', { detail, bubbles: true, composed: true }));
}

/** Gives a three.js scene the element's scene options, live. Objects added later get them too. Returns the undo. */
export function retrofit(scene: ThreeScene, element: HTMLElement): () => void {
  if (!(scene as { isScene?: boolean } | null)?.isScene) {
    throw new RetroError('media', 'retrofit takes a three.js Scene, then a <retro-canvas>.');
  }
  const live = sceneUniforms(element);
  undoByScene.get(scene)?.();
  const names = Object.keys(live) as (keyof SceneUniforms)[];
  const uniforms = Object.fromEntries(names.map((name) => [name, { value: live[name] }]));
  const materials = new Materials(scene, uniforms);
  const sky = new Sky(scene);
  const picturingCameras = new WeakSet<object>();
  let overrides = 0;

  function prepare(renderer: Renderer, camera: object): void {
    const cause = unfitness(renderer);
    if (cause) return tellOnce(element, cause);
    const override = (scene.overrideMaterial ?? undefined) as Material | undefined;
    overrides = override ? overrides + 1 : 0;
    if (!override) picturingCameras.add(camera);
    const isPicture = overrides >= (renderer.getRenderTarget() ? OVERRIDES_IN_A_ROW : 1);
    if (isPicture)
      tellOnce(element, 'scene.overrideMaterial takes the place of the materials that have them.');
    for (const name of names) uniforms[name].value = live[name];
    // What another camera sees, as for a contact shadow, has nothing to line up with.
    materials.update(renderer, !isPicture && picturingCameras.has(camera) ? override : undefined);
    sky.begin(renderer, live.retroFogColor);
  }

  const hooks = [
    hook(scene, 'onBeforeRender', (callTheirs, renderer, _, camera) => {
      callTheirs();
      if (undoByScene.get(scene) === undo) prepare(renderer, camera);
    }),
    hook(scene, 'onAfterRender', (callTheirs) => {
      sky.end();
      callTheirs();
    }),
  ];
  materials.update();

  function undo(): void {
    if (undoByScene.get(scene) !== undo) return;
    undoByScene.delete(scene);
    for (const installed of hooks) installed.remove();
    materials.release();
    sky.remove();
  }
  undoByScene.set(scene, undo);
  return undo;
}
