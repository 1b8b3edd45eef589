import functions from '../../shaders/scene.glsl';

/** GLSL functions and their uniforms, to put before `main()` in both shaders of a program. */
export const glsl: string = functions;

export { retrofit } from '../hosts/browser/scene/retrofit.js';
export { sceneUniforms, type SceneUniforms } from '../hosts/browser/scene/uniforms.js';
