export { RetroError } from '../errors.js';
export { convert, type Converted, type ConvertOptions, type ConvertProgress } from './convert.js';
