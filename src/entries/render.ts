export { RetroError, type RetroErrorCode } from '../core/errors.js';
export { render, type Pixels, type Rendered, type RenderOptions } from '../hosts/portable/render.js';
