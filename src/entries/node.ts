export { RetroError } from '../core/errors.js';
export {
  convert,
  type Converted,
  type ConvertedData,
  type ConvertInputs,
  type ConvertOptions,
  type ConvertProgress,
} from '../hosts/node/convert.js';
export { bake } from '../hosts/node/bake/index.js';
export type { BakeNote, BakeOptions, BakeProgress, BakeResult } from '../hosts/node/bake/options.js';
