import type { Shader } from '../../shader.js';

/** A variant of a shader. Without a GPU, a branch that is not taken costs WebGL almost as much as one that is. */
export const withDefined = (shader: Shader, defined: Record<string, number | boolean>): Shader => ({
  ...shader,
  defined: Object.fromEntries(
    Object.entries(defined).flatMap(([name, value]) => (value ? [[name, Number(value)]] : [])),
  ),
});
