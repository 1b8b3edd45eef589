export { RetroError } from '../core/errors.js';
export { convert, type Converted, type ConvertOptions, type ConvertProgress } from '../hosts/node/convert.js';
