export { RetroCanvas, type RetroSceneOptions } from '../components/retro-canvas.js';
export type { RetroEventMap, RetroOptions } from '../components/retro-element.js';
export { RetroImage } from '../components/retro-image.js';
export { RetroVideo } from '../components/retro-video.js';
export type { Grid } from '../element/reporter.js';
export { RetroError, type RetroErrorCode } from '../errors.js';
export { definePalette, definePreset } from '../options/define.js';
export type { OptionValue } from '../options/table.js';
export type { BlobOptions } from '../export/options.js';
