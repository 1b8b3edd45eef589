import type { OptionValue, PictureOptionName } from '../../../core/options/table.js';

type LookOptions = { [Name in PictureOptionName]?: OptionValue };

/** The look's options stand for what the site's CSS says. An element's attributes overrule them. */
export interface BakeOptions extends LookOptions {
  /** A CSS selector for plain pictures, which are wrapped and baked too. */
  select?: string;
  /** Where the folder is served: a path such as `/blog/`, or a whole address. */
  base?: string;
  /** The folder that keeps pictures between runs. The default is `node_modules/.cache/retro-media`. */
  cache?: string;
  /** Cancels. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: BakeProgress) => void;
}

export interface BakeProgress {
  /** The page on which a picture has just been done. */
  page: string;
  pagesDone: number;
  pages: number;
  /** Pictures so far. */
  baked: number;
}

export interface BakeNote {
  /** From the folder. */
  page: string;
  line: number;
  /** Its address on the page, where it has one. */
  picture?: string;
  message: string;
}

export interface BakeResult {
  /** How many elements show a baked picture, from this run or an earlier one. */
  baked: number;
  changedPages: number;
  /** What a window 1280 pixels wide fetches for those, before and after. Each file counts once. */
  originalBytes: number;
  bakedBytes: number;
  /** The elements that were left as they are, each with the reason. */
  live: BakeNote[];
  warnings: BakeNote[];
}
