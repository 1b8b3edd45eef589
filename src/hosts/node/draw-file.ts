// One file with no browser: decode, draw on the CPU, encode.
import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Hex } from '../../core/color/hex.js';
import { fileColors, filePicture } from '../../core/encode/file-picture.js';
import { timelineOf } from '../../core/encode/timeline.js';
import { RetroError } from '../../core/errors.js';
import type { Settings } from '../../core/options/table.js';
import { computeGeometry } from '../../core/picture/geometry.js';
import type { Picture } from '../../core/picture/picture.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';
import type { SharedTasks } from '../../core/util/task.js';
import { boxFor } from '../portable/box.js';
import { PortableRenderer, type Files, type Workshop } from '../portable/renderer.js';
import { loadSharp, NeedsBrowser, openPicture, type OpenPicture, type Reading } from './decode.js';
import type { FileSettings, Format } from './protocol.js';

/** Plain data, which can go to another thread. */
export interface FileOrder extends Omit<FileSettings, 'background'> {
  input: string;
  format: Format;
  settings: Settings;
  background?: Hex;
  isLastResort?: boolean;
}

export type Drawn =
  { bytes: Uint8Array; warnings: string[] } | { needsBrowser: string; canDoWithout?: boolean };

/** Who draws a file. */
export type DrawFile = (order: FileOrder, progress: (share: number) => void) => Promise<Drawn>;

export const filesFor = (reading: Reading): Files => ({
  fetch: async (url) => (/^(https?|data):/i.test(url) ? fetch(url) : new Response(await openAsBlob(url))),
  async decode(file) {
    const picture = await openPicture(Buffer.from(file), reading).catch((error: Error) => {
      error.message = `The strip of tiles: ${error.message}`;
      throw error;
    });
    return picture.still(picture.natural);
  },
});

async function encodeWebp({ width, height, data }: Bitmap): Promise<Uint8Array> {
  const sharp = await loadSharp();
  return sharp(data, { raw: { width, height, channels: 4 } })
    .webp({ lossless: true })
    .toBuffer();
}

/** Planning one cell fetches the look's code and files and solves its tables, so that is done while sharp decodes. */
async function solveTables(settings: Settings, workshop: Workshop): Promise<void> {
  const size = { width: 1, height: 1 };
  if (settings.palette.kind === 'auto') return;
  const renderer = new PortableRenderer({ ...settings, resolution: 'none' }, boxFor(size, {}), workshop);
  await renderer
    .plan({ ...size, natural: size, image: blankBitmap(size), mediaId: 0 })
    .finally(() => renderer.dispose());
}

async function draw(
  order: FileOrder,
  source: OpenPicture,
  workshop: Workshop,
  progress: (share: number) => void,
): Promise<Uint8Array> {
  const { settings, format, scale, background, start, duration } = order;
  const { natural } = source;
  const box = boxFor(natural, { width: order.width });
  // Too large a grid is refused before the picture is decoded.
  computeGeometry(box, natural, natural, settings);
  const look = { shown: scale === undefined, scale, background };
  const pictureOf = (image: Bitmap): Picture => ({
    image,
    width: image.width,
    height: image.height,
    natural,
    mediaId: 0,
  });
  const still = async (): Promise<Picture> =>
    pictureOf(await source.still(settings.resolution === 'source' ? natural : box));
  const renderer = new PortableRenderer(settings, box, workshop);
  try {
    if (format !== 'gif') {
      const [picture, { encodePng }] = await Promise.all([
        still(),
        import('../../core/encode/png.js'),
        solveTables(settings, workshop),
      ]);
      const plan = await renderer.plan(picture);
      const bitmap = await filePicture(renderer, plan, look);
      return format === 'png' ? encodePng(bitmap, fileColors(plan, look)) : await encodeWebp(bitmap);
    }
    const encoder = (await import('../../core/encode/gif/encoder.js')).createGifEncoder(renderer, look);
    const { frames } = source;
    if (frames) {
      const timeline = timelineOf(frames.lengths, { start, duration, fps: settings.fps || undefined });
      if (timeline.duration <= 0)
        throw new RetroError('option', `start: ${start} is past the end of the media.`);
      for (const step of timeline.steps) {
        const picture = {
          ...pictureOf(await frames.read(step.index)),
          shot: 0,
          moving: true,
          exportedAt: step.time,
        };
        await encoder.add(await renderer.plan(picture), step);
        progress(Math.min((step.time + step.duration / 2) / timeline.duration, 0.999));
      }
    } else {
      await encoder.add(await renderer.plan(await still()), { time: 0, duration: duration ?? 1 });
    }
    progress(1);
    return new Uint8Array(await encoder.finish().arrayBuffer());
  } finally {
    renderer.dispose();
  }
}

/** @param tasks files that options name are read once for these */
export const fileDrawer =
  (tasks: SharedTasks, signal?: AbortSignal): DrawFile =>
  async (order, progress) => {
    const warnings = new Set<string>();
    const reading = {
      warn: (warning: string) => void warnings.add(warning),
      isLastResort: order.isLastResort,
    };
    try {
      const source = await openPicture(await readFile(order.input), reading);
      const bytes = await draw(order, source, { tasks, files: filesFor(reading), signal }, progress);
      return { bytes, warnings: [...warnings] };
    } catch (error) {
      if (error instanceof NeedsBrowser)
        return { needsBrowser: error.message, canDoWithout: error.canDoWithout };
      throw error;
    }
  };
