import { asShown } from '../../core/encode/sizing.js';
import { RetroError } from '../../core/errors.js';
import { optionTextsOf } from '../../core/options/resolve.js';
import { pictureOptionNames, type OptionValue, type PictureOptionName } from '../../core/options/table.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import { SharedTasks } from '../../core/util/task.js';
import { boxFor, type BoxOptions } from './box.js';
import { resolveLook } from './look.js';
import { PortableRenderer, type Files } from './renderer.js';

/** RGBA bytes in sRGB with straight alpha, top row first, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Rendered extends Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  /** The palette in use, as `#rrggbb`, or `#rrggbbaa` if translucent. Empty without one. */
  colors: string[];
  grid: { columns: number; rows: number };
}

type Look = { [Name in PictureOptionName]?: OptionValue };

export interface RenderOptions extends BoxOptions, Look {
  /** The picture as it shows, with its marks, screen and fades. By default it is the cells, at one pixel each. */
  shown?: boolean;
}

/** Tables and files are kept from one call to the next. */
const tasks = new SharedTasks();

const files: Files = {
  fetch: (url) => fetch(url),
  async decode(file) {
    const { decodePng, isPng } = await import('../../core/files/png.js');
    if (isPng(file)) return decodePng(file);
    throw new RetroError('palette', 'render() reads tiles from a PNG file only. Save the strip as PNG.');
  },
};

function toBitmap(pixels: Pixels): Bitmap {
  const { width, height, data } = pixels ?? {};
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (!isBytes || ![width, height].every((side) => Number.isInteger(side) && side > 0))
    throw new RetroError(
      'media',
      'render() takes { width, height, data }: two whole numbers, and RGBA bytes.',
    );
  if (data.length !== width * height * 4) {
    const sizes = `${width}×${height} pixels take ${width * height * 4} bytes as RGBA, and data has ${data.length}`;
    throw new RetroError('media', `${sizes}. Decode the picture to four channels of 8 bits.`);
  }
  // A copy, so that the caller may use its buffer again at once.
  return { width, height, data: new Uint8Array(data) };
}

/** Gives pixels the look, with no browser. Rejects with a `RetroError`. */
export async function render(pixels: Pixels, options: RenderOptions = {}): Promise<Rendered> {
  const { width, height, fit, position, pixelRatio, shown, ...look } = options;
  const image = toBitmap(pixels);
  const natural = { width: image.width, height: image.height };
  const box = boxFor(natural, { width, height, fit, position, pixelRatio });
  const { settings, errors } = await resolveLook([optionTextsOf(look, 'render()', pictureOptionNames)]);
  if (errors.length) throw errors[0];
  const renderer = new PortableRenderer(settings, box, { tasks, files });
  try {
    const plan = await renderer.plan({ ...natural, natural, image, mediaId: 0 });
    const result = await (shown ? renderer.readShown(asShown(plan)) : renderer.readGrid(plan));
    const { columns, rows } = plan.geometry;
    return {
      ...result,
      data: new Uint8ClampedArray(result.data.buffer),
      colors: [...plan.colors],
      grid: { columns, rows },
    };
  } finally {
    renderer.dispose();
  }
}
