/** A variant of a shader. Without a GPU, a branch that is not taken costs almost as much as one that is. */
export const withDefined = (shader: string, ...names: (string | false)[]): string =>
  names.map((name) => (name ? `#define ${name}\n` : '')).join('') + shader;
