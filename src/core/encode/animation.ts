// What APNG and WebP share: equal frames are joined, and each of the others holds only the part that changed.
import type { Plan } from '../stages/stage.js';
import { cutOut, wordsOf, type Bitmap } from '../util/bitmap.js';
import type { Rect } from '../util/size.js';
import type { FileLook } from './file-look.js';
import { filePicture, type FilePicture, type PictureReader } from './file-picture.js';
import { boundsOf } from './bounds.js';
import type { Step } from './timeline.js';

export interface AnimationEncoder {
  add(plan: Plan, step: Step): Promise<void>;
  finish(): Blob | Promise<Blob>;
}

export interface AnimationWriter {
  /** The patch replaces that part of the picture, and shows for so many milliseconds. */
  add(patch: Bitmap, rect: Rect, ms: number): Promise<void>;
  finish(last: FilePicture, plays: number): Blob | Promise<Blob>;
}

/** Browsers slow a frame of 10 ms or less right down. */
const LEAST_MS = 11;

/** Nothing if they are the same. It begins at even coordinates, as WebP asks. */
function changeBetween(before: Bitmap, after: Bitmap): Rect | undefined {
  const [old, fresh] = [before, after].map(({ data }) => wordsOf(data));
  const rect = boundsOf(after, (at) => old[at] !== fresh[at]);
  if (!rect) return undefined;
  const [left, up] = [rect.x % 2, rect.y % 2];
  return { x: rect.x - left, y: rect.y - up, width: rect.width + left, height: rect.height + up };
}

/** @param plays 0 is for ever */
export function createAnimationEncoder(
  writer: AnimationWriter,
  reader: PictureReader,
  look: FileLook,
  plays: number,
): AnimationEncoder {
  let waiting: { picture: FilePicture; rect: Rect; start: number } | undefined;
  let end = 0;
  const flush = (): Promise<void> =>
    writer.add(cutOut(waiting!.picture.bitmap, waiting!.rect), waiting!.rect, end - waiting!.start);
  return {
    async add(plan, { time, duration }) {
      const until = Math.max(Math.round((time + duration) * 1000), LEAST_MS);
      if (until - end < LEAST_MS) return;
      const picture = await filePicture(reader, plan, { ...look, keepShape: true });
      const { width, height } = picture.bitmap;
      const rect = waiting
        ? changeBetween(waiting.picture.bitmap, picture.bitmap)
        : { x: 0, y: 0, width, height };
      if (rect && waiting) await flush();
      if (rect) waiting = { picture, rect, start: end };
      end = until;
    },
    async finish() {
      await flush();
      return writer.finish(waiting!.picture, plays);
    },
  };
}
