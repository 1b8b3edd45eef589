import { RetroError, shorten } from '../../errors.js';
import type { Host } from '../../host.js';
import { checkStampCount } from '../../limits.js';
import type { Bitmap } from '../../util/bitmap.js';
import { tableOf, type Stamps } from './stamps.js';

/** A strip is looked over at no more than this height. */
const PEEK = 32;

/** Whether any pixel has a hue. */
function isColored({ data }: Bitmap): boolean {
  for (let at = 0; at < data.length; at += 4) {
    const spread =
      Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
    if (spread * data[at + 3] > 16 * 255) return true;
  }
  return false;
}

/** All that shows is one grey, and only the transparency draws the tiles. */
function isStencil({ data }: Bitmap): boolean {
  const greys = data.filter((_, at) => at % 4 === 0 && data[at + 3] > 127);
  return greys.length < data.length / 4 && greys.every((grey) => Math.abs(grey - greys[0]) < 12);
}

/** Tiles in colour show as they are. Grey ones shade the cell's ink, and a stencil is filled with it. */
export async function loadTiles(url: string, host: Pick<Host, 'decode'>): Promise<Stamps> {
  const owner = `The strip of tiles "${shorten(url)}"`;
  const strip = await host.decode(url);
  if (!strip)
    throw new RetroError(
      'palette',
      `${owner} did not load as a picture. Check the address; another origin must send Access-Control-Allow-Origin.`,
    );
  const { width, height: side } = strip;
  const count = width / side;
  if (!Number.isInteger(count) || !count)
    throw new RetroError(
      'palette',
      `${owner} is ${width}×${side}. Put square tiles side by side, so that its width is a multiple of its height.`,
    );
  checkStampCount(count, owner, 'tiles');

  const peekSide = Math.min(side, PEEK);
  const pixels = strip.cut(
    { x: 0, y: 0, width, height: side },
    { width: count * peekSide, height: peekSide },
    true,
  );
  const keepsColors = isColored(pixels);
  const fills = !keepsColors && isStencil(pixels);
  return {
    count,
    table: tableOf(
      (grey) => Math.min(Math.floor(grey * count), count - 1),
      () => keepsColors,
    ),
    draw(index, slot) {
      // Small tiles are pixel art.
      const tile = strip.cut({ x: index * side, y: 0, width: side, height: side }, slot, slot.width < side);
      for (let at = 0; fills && at < tile.data.length; at += 4)
        if (tile.data[at + 3]) tile.data.fill(128, at, at + 3);
      return tile;
    },
  };
}
