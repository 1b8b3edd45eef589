import { toBytes } from '../../../core/color/hex.js';
import type { SceneOptionName, Settings } from '../../../core/options/table.js';
import { checkElement, handleOf } from '../element/access.js';

/** A value for each uniform that `glsl` declares. */
export interface SceneUniforms {
  /** Cells across and down the canvas's picture. */
  readonly retroGrid: readonly [number, number];
  /** The step in cells, and the step in world units. */
  readonly retroWobble: readonly [number, number];
  readonly retroAffine: number;
  /** 0 none, 1 nearest, 2 bilinear, 3 trilinear, 4 three-point. */
  readonly retroTextureFilter: number;
  readonly retroTextureSize: number;
  readonly retroTextureSaturation: number;
  readonly retroLightSteps: number;
  readonly retroLightRange: number;
  /** sRGB and alpha, 0 to 1. Alpha is 0 without fog. */
  readonly retroFogColor: readonly [number, number, number, number];
  readonly retroFogRange: readonly [number, number];
}

type SceneSettings = Partial<Pick<Settings, SceneOptionName>>;

const FILTERS = ['none', 'nearest', 'bilinear', 'trilinear', 'three-point'];

function gridOf(element: HTMLElement): [number, number] {
  const geometry = handleOf(element)?.geometry;
  return geometry
    ? [geometry.picture.width / geometry.cell.width, geometry.picture.height / geometry.cell.height]
    : [320, 200];
}

/** The element's scene options as uniforms. Each property reads its present value, so keep the object, not a copy. */
export function sceneUniforms(element: HTMLElement): SceneUniforms {
  checkElement(element, 'sceneUniforms', ['retro-canvas']);
  // Everything is off until the element is defined and on a page.
  const now = (): SceneSettings => handleOf(element)?.settings ?? {};
  const fog = () => {
    const { fog: stated = 'none' } = now();
    return stated === 'none' ? { color: '#0000', near: 0, far: 1 } : stated;
  };
  const readers: { [Name in keyof SceneUniforms]: () => SceneUniforms[Name] } = {
    retroGrid: () => gridOf(element),
    retroWobble: () => [now().wobble?.cells ?? 0, now().wobble?.units ?? 0],
    retroAffine: () => now().affine ?? 0,
    retroTextureFilter: () => FILTERS.indexOf(now().textureFilter ?? 'none'),
    retroTextureSize: () => Math.round(now().textureSize ?? 0),
    retroTextureSaturation: () => now().textureSaturation ?? 1,
    retroLightSteps: () => Math.round(now().lightSteps ?? 0),
    retroLightRange: () => now().lightRange ?? 0,
    retroFogColor: () => toBytes(fog().color).map((byte) => byte / 255) as [number, number, number, number],
    retroFogRange: () => [fog().near, fog().far],
  };
  const properties = Object.entries(readers).map(([name, get]) => [name, { get, enumerable: true }]);
  return Object.defineProperties(
    {},
    Object.fromEntries(properties) as PropertyDescriptorMap,
  ) as SceneUniforms;
}
