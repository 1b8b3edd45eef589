import { RetroError, shorten } from '../../errors.js';
import { readPixels } from '../../../dom/read-back.js';
import { isUndecodable } from '../../../dom/undecodable.js';
import { checkStampCount, createPen } from '../../../hosts/browser/stages/font/glyphs.js';
import { isColored, tableOf, type Stamps } from './stamps.js';

/** A strip is looked over at no more than this height. */
const PEEK = 32;

/** All that shows is one grey, and only the transparency draws the tiles. */
function isStencil({ data }: ImageData): boolean {
  const greys = data.filter((_, at) => at % 4 === 0 && data[at + 3] > 127);
  return greys.length < data.length / 4 && greys.every((grey) => Math.abs(grey - greys[0]) < 12);
}

/** Tiles in colour show as they are. Grey ones shade the cell's ink, and a stencil is filled with it. */
export async function loadTiles(url: string): Promise<Stamps> {
  const owner = `The strip of tiles "${shorten(url)}"`;
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
  const failed = await image.decode().then(
    () => isUndecodable(image),
    () => true,
  );
  if (failed)
    throw new RetroError(
      'palette',
      `${owner} did not load as a picture. Check the address; another origin must send Access-Control-Allow-Origin.`,
    );
  const { naturalWidth: width, naturalHeight: side } = image;
  const count = width / side;
  if (!Number.isInteger(count) || !count)
    throw new RetroError(
      'palette',
      `${owner} is ${width}×${side}. Put square tiles side by side, so that its width is a multiple of its height.`,
    );
  checkStampCount(count, owner, 'tiles');

  const peekSide = Math.min(side, PEEK);
  const peek = createPen(document, count * peekSide, peekSide);
  peek.drawImage(image, 0, 0, count * peekSide, peekSide);
  const pixels = readPixels(peek);
  const keepsColors = isColored(pixels);
  const fills = !keepsColors && isStencil(pixels);
  return {
    count,
    table: tableOf(
      (grey) => Math.min(Math.floor(grey * count), count - 1),
      () => keepsColors,
    ),
    draw(pen, index, slot) {
      // Small tiles are pixel art.
      pen.imageSmoothingEnabled = slot.width < side;
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, index * side, 0, side, side, 0, 0, slot.width, slot.height);
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = '#808080';
      if (fills) pen.fillRect(0, 0, slot.width, slot.height);
    },
  };
}
