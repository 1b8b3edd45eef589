import type { diffuse } from '../dither/diffusion.js';
import type { choosePalette } from '../palette/extract.js';

export interface Jobs {
  diffuse: typeof diffuse;
  choosePalette: typeof choosePalette;
}

export type RunInWorker = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<ReturnType<Jobs[Name]>>;

export interface Request {
  id: number;
  name: keyof Jobs;
  input: unknown;
}

/** A job that throws fails alone. */
export type Reply = { id: number } & ({ result: unknown } | { error: unknown });
