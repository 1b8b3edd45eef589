import type { Hex } from '../color/hex.js';
import type { Pattern } from '../dither/patterns.js';
import { shorten } from '../errors.js';
import type { Host } from '../host.js';
import { checkColorCount, checkPatternSize } from '../limits.js';
import { download } from './download.js';
import { readPalette } from './palette.js';
import { decodePng, isPng, pngSize } from './png.js';

export async function loadPalette(url: string, host: Pick<Host, 'fetch'>): Promise<Hex[]> {
  const colors = readPalette(await download(url, host), url);
  if (!colors.length) throw new Error('the file holds no colours: it is empty or cut off.');
  checkColorCount(colors.length, `The palette "${shorten(url)}"`);
  return colors;
}

/** Each pixel's grey, 0 to 255, is its entry. */
export async function loadThresholdMap(url: string, host: Pick<Host, 'fetch'>): Promise<Pattern> {
  const bytes = await download(url, host);
  if (!isPng(bytes)) throw new Error('it is not a PNG file. Check the address, or save the map as PNG.');
  const { width, height } = pngSize(bytes);
  checkPatternSize(width, height, `The threshold map "${shorten(url)}"`);
  const { data } = decodePng(bytes);
  const entries = new Uint8Array(width * height).map((_, at) =>
    Math.round((data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2]) / 3),
  );
  return { width, height, levels: 256, entries };
}
