// three is optional, so it is never imported. These are the parts of it that are used.

/** A three.js `Scene`. */
export interface ThreeScene {
  background: unknown;
  overrideMaterial?: unknown;
  traverse(visit: (object: object) => void): void;
  onBeforeRender(...parameters: never[]): void;
  onAfterRender(...parameters: never[]): void;
}

export type ThreeUniforms = Record<string, { readonly value: unknown }>;

export interface ThreeShader {
  vertexShader: string;
  fragmentShader: string;
  uniforms: ThreeUniforms;
}

export interface Material {
  isShaderMaterial?: boolean;
  fog?: boolean;
  blending: number;
  blendDst: number;
  needsUpdate: boolean;
  onBeforeCompile(shader: ThreeShader, renderer: Renderer): void;
  customProgramCacheKey(): string;
}

export interface Color {
  clone(): Color;
  setRGB(red: number, green: number, blue: number, space: string): Color;
}

export interface Renderer {
  isWebGLRenderer?: boolean;
  capabilities: { isWebGL2: boolean };
  autoClear: boolean;
  autoClearColor: boolean;
  info: { render: { frame: number; calls: number } };
  properties: { get(material: Material): { uniforms?: ThreeUniforms } };
  clear(color?: boolean): void;
  getRenderTarget(): unknown;
  getClearColor(target: { copy(color: Color): Color }): Color;
}

/** Why the scene options cannot reach this renderer, if they cannot. */
export function unfitness(renderer: Renderer): string | undefined {
  if (!renderer.isWebGLRenderer) return 'WebGPURenderer has no GLSL to patch. Use WebGLRenderer.';
  if (!renderer.capabilities.isWebGL2) return 'The renderer has WebGL 1, and they need WebGL 2.';
  return undefined;
}
