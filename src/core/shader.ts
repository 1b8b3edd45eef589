/** A texture, as a compiled shader reads it. Channels run from 0 to 255. */
export interface Sampler {
  width: number;
  height: number;
  data: Uint8Array | Float64Array;
  /** For a smooth texture: blends the four pixels around a place into `data`, and returns where it put them. */
  blend: ((across: number, down: number) => number) | undefined;
}

/** What importing a `.frag` gives. The GPU finds its GLSL by the name, and the CPU calls what the build made of it. */
export interface Shader {
  /** Its path in `shaders/`, without the extension. */
  name: string;
  /** For its `#ifdef`s and `#if`s. */
  defined?: Record<string, number>;
  /** How many numbers each uniform has, in the order that `drawRow` takes them. A defined name counts as one. */
  numbers: Record<string, number>;
  /** Its samplers, in the order that `drawRow` takes them. */
  textures: string[];
  drawRow(
    this: void,
    numbers: Float32Array,
    textures: Sampler[],
    out: Uint8ClampedArray,
    width: number,
    row: number,
  ): void;
}
