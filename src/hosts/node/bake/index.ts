import type { BakeOptions, BakeResult } from './options.js';

/** Rewrites a built site in place, so that its pictures arrive with their look. */
export async function bake(folder: string, options: BakeOptions = {}): Promise<BakeResult> {
  // Those who only convert files should not wait for an HTML parser to load.
  const { bakeFolder } = await import('./bake-folder.js');
  return bakeFolder(folder, options);
}
