import { blueNoise } from '../../../../core/dither/blue-noise.js';
import { builtInPatterns, patternOf, type Pattern } from '../../../../core/dither/patterns.js';
import type { Uniforms } from '../../../../core/surface.js';
import type { Bitmap } from '../../../../core/util/bitmap.js';
import { range } from '../../../../core/util/math.js';
import type { Size } from '../../../../core/util/size.js';
import { runSliced } from '../../../../core/util/slices.js';
import { Task } from '../../../../core/util/task.js';
import { createContext2d, discard, reset } from '../../../../dom/canvas.js';
import { canRead } from '../../../../dom/read-back.js';
import { greyAt, MOST_FLOODS, type Tile } from './thresholds.js';

/** With this many pixels to a cell, the middle of each stays true when the picture is enlarged. */
const MOST_PIXELS = 4;

/** These stand in where a page allows no `data:` picture. The second owes nothing to the first, so a fade keeps the tone. */
const PLAIN_DITHER: Tile = { pattern: builtInPatterns.bayer4() };
export const PLAIN_TURNS: Tile = {
  pattern: patternOf(4, [5, 12, 1, 14, 10, 3, 8, 7, 15, 6, 11, 0, 2, 9, 4, 13]),
};

const tiles = new WeakMap<object, Map<string, Task<Tile>>>();
let noise: Promise<Pattern> | undefined;

/** Resolves once the picture has loaded, so that a filter never waits for it. */
async function withPicture(pattern: Pattern, pixels: Size, standIn: Tile): Promise<Tile> {
  if (!canRead()) return standIn;
  const { width, height } = pixels;
  const size = { width: pattern.width * width, height: pattern.height * height };
  const context = reset(createContext2d({ willReadFrequently: true }), size);
  for (let at = 0; at < pattern.entries.length; at++) {
    context.fillStyle = `rgb(${Array(3).fill(greyAt(pattern, at)).join()})`;
    context.fillRect((at % pattern.width) * width, Math.floor(at / pattern.width) * height, width, height);
  }
  const url = context.canvas.toDataURL();
  discard(context.canvas);
  const image = Object.assign(new Image(), { src: url });
  return image.decode().then(
    () => ({ pattern, url, image }),
    () => standIn,
  );
}

function tileTask(key: object, cell: Size, make: (pixels: Size) => Tile | Promise<Tile>): Task<Tile> {
  const [width, height] = [cell.width, cell.height].map((side) => Math.min(side, MOST_PIXELS));
  const bySize = tiles.get(key) ?? new Map<string, Task<Tile>>();
  const size = `${width} ${height}`;
  if (!bySize.has(size)) tiles.set(key, bySize.set(size, new Task(() => make({ width, height }))));
  return bySize.get(size)!;
}

/** @param lookups a plan's, as the pattern stage left them */
export function ditherTile(lookups: Uniforms, cell: Size): Task<Tile> {
  const { width, height, data } = lookups.pattern as Bitmap;
  return tileTask(data, cell, (pixels) => {
    const entries = range(width * height).map((at) => data[at * 4] * 256 + data[at * 4 + 1]);
    const pattern = { width, height, entries, levels: (lookups.patternShape as number[])[2] };
    return entries.length <= MOST_FLOODS ? { pattern } : withPicture(pattern, pixels, PLAIN_DITHER);
  });
}

/** Blue noise, mirrored to differ from `dither="blue-noise"`. */
export const turnsTile = (cell: Size): Task<Tile> =>
  tileTask(PLAIN_TURNS, cell, async (pixels) => {
    const { width, entries } = await (noise ??= Promise.resolve(runSliced(blueNoise())));
    const mirrored = range(entries.length).map(
      (at) => entries[(at % width) * width + Math.floor(at / width)],
    );
    return withPicture(patternOf(width, mirrored), pixels, PLAIN_TURNS);
  });
