declare module '*.frag' {
  const shader: import('./core/shader.js').Shader;
  export default shader;
}

/** The GLSL of each `.frag`. It comes with the GPU surface, so a page that draws on the CPU never fetches it. */
declare module 'shaders:glsl' {
  export default function glslOf(name: string): string;
}

/** Every `.frag`, for a worker that is sent their names. */
declare module 'shaders:compiled' {
  const shaders: import('./core/shader.js').Shader[];
  export default shaders;
}
declare module '*.vert' {
  const source: string;
  export default source;
}
declare module '*.glsl' {
  const source: string;
  export default source;
}
declare module '*.css' {
  const source: string;
  export default source;
}
