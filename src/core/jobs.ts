import { diffuse } from './dither/diffusion.js';
import { choosePalette } from './palette/extract.js';

/** What the worker does. Each yields often, so that the page can do it in slices where no worker starts. */
export const jobs = { diffuse, choosePalette };
