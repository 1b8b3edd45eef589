// One file with no browser: decode, draw on the CPU, encode.
import { readFile } from 'node:fs/promises';
import type { AnimationEncoder } from '../../core/encode/animation.js';
import { filePicture } from '../../core/encode/file-picture.js';
import type { StillFormat } from '../../core/encode/still-types.js';
import type { EncodeWebp } from '../../core/encode/webp-animation.js';
import type { Settings } from '../../core/options/table.js';
import { computeGeometry } from '../../core/picture/geometry.js';
import { blankBitmap } from '../../core/util/bitmap.js';
import type { SharedTasks } from '../../core/util/task.js';
import { boxFor } from '../portable/box.js';
import { PortableRenderer, type Files, type Workshop } from '../portable/renderer.js';
import { loadSharp, NeedsBrowser, openPicture, type Reading } from './decode.js';
import { fetchFile } from './fetch-file.js';
import { layOut } from './layout.js';
import { backdropMedia, pictureMedia, type Media } from './media.js';
import { isMoving, isText, type Order } from './protocol.js';

export interface FileOrder extends Order {
  /** A path, or the file itself. A backdrop has neither. */
  content?: string | Uint8Array;
  isLastResort?: boolean;
}

export type Drawn =
  { bytes: Uint8Array; warnings: string[] } | { needsBrowser: string; canDoWithout?: boolean };

/** Who draws a file. */
export type DrawFile = (order: FileOrder, progress: (share: number) => void) => Promise<Drawn>;

export const filesFor = (reading: Reading): Files => ({
  fetch: fetchFile,
  async decode(file) {
    const picture = await openPicture(Buffer.from(file), reading).catch((error: Error) => {
      error.message = `The strip of tiles: ${error.message}`;
      throw error;
    });
    return picture.still(picture.natural);
  },
});

const encodeWebp: EncodeWebp = async ({ width, height, data }) => {
  const sharp = await loadSharp();
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  return new Uint8Array(await image.webp({ lossless: true }).toBuffer());
};

/** Planning one cell fetches the look's code and files and solves its tables, so that is done while sharp decodes. */
async function solveTables(settings: Settings, workshop: Workshop): Promise<void> {
  const size = { width: 1, height: 1 };
  if (settings.palette.kind === 'auto') return;
  const renderer = new PortableRenderer({ ...settings, resolution: 'none' }, boxFor(size, {}), workshop);
  await renderer
    .plan({ ...size, natural: size, image: blankBitmap(size), mediaId: 0 })
    .finally(() => renderer.dispose());
}

async function encoderFor(
  { format, look }: Order,
  renderer: PortableRenderer,
  plays: number,
  signal?: AbortSignal,
): Promise<AnimationEncoder> {
  if (format === 'gif')
    return (await import('../../core/encode/gif/encoder.js')).createGifEncoder(renderer, look, plays);
  const writer =
    format === 'webp'
      ? (await import('../../core/encode/webp-animation.js')).createWebpWriter(encodeWebp)
      : (await import('../../core/encode/png/animation.js')).createApngWriter(signal);
  return (await import('../../core/encode/animation.js')).createAnimationEncoder(
    writer,
    renderer,
    look,
    plays,
  );
}

async function draw(
  order: Order,
  media: Media,
  workshop: Workshop,
  warn: Reading['warn'],
  progress: (share: number) => void,
): Promise<Blob> {
  const { format, look, clip } = order;
  const { signal } = workshop;
  const { box, resolution, warnings } = layOut(media.natural, order);
  const settings = { ...order.settings, resolution };
  warnings.forEach(warn);
  // Too large a grid is refused before the picture is decoded.
  computeGeometry(box, media.natural, media.natural, settings);
  const size =
    resolution === 'source'
      ? media.natural
      : { width: box.width * box.pixelRatio, height: box.height * box.pixelRatio };
  const renderer = new PortableRenderer(settings, box, workshop);
  try {
    if (isMoving(order, media.animation)) {
      const { duration, plays, frames } = media.clip(size);
      const encoder = await encoderFor(order, renderer, clip.loop ?? plays, signal);
      for await (const { picture, ...step } of frames) {
        await encoder.add(await renderer.plan(picture), step);
        progress(Math.min((step.time + step.duration / 2) / duration, 0.999));
      }
      progress(1);
      return await encoder.finish();
    }
    const [picture, { stillFile }] = await Promise.all([
      media.still(size),
      import('../../core/encode/still-file.js'),
      solveTables(settings, workshop),
    ]);
    const plan = await renderer.plan(picture);
    if (format !== 'webp')
      return await stillFile(format as StillFormat, renderer, plan, look, { warn, signal });
    return new Blob([await encodeWebp((await filePicture(renderer, plan, look)).bitmap)]);
  } finally {
    renderer.dispose();
  }
}

/** @param tasks files that options name are read once for these */
export const fileDrawer =
  (tasks: SharedTasks, signal?: AbortSignal): DrawFile =>
  async (order, progress) => {
    const { content, isLastResort } = order;
    const warnings = new Set<string>();
    const reading = { warn: (warning: string) => void warnings.add(warning), isLastResort };
    const workshop = { tasks, files: filesFor(reading), signal, isForText: isText(order.format) };
    try {
      const file = typeof content === 'string' ? await readFile(content) : content && Buffer.from(content);
      const media = file ? pictureMedia(await openPicture(file, reading), order) : backdropMedia(order);
      const blob = await draw(order, media, workshop, reading.warn, progress);
      return { bytes: new Uint8Array(await blob.arrayBuffer()), warnings: [...warnings] };
    } catch (error) {
      if (error instanceof NeedsBrowser)
        return { needsBrowser: error.message, canDoWithout: error.canDoWithout };
      throw error;
    }
  };
