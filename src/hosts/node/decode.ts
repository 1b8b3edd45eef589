// Reads a picture as a page would show it: upright, and in sRGB.
import type { Sharp, SharpOptions } from 'sharp';
import { animatedType } from '../../core/files/animated-type.js';
import { shownFor } from '../../core/files/patch.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import type { Size } from '../../core/util/size.js';
import { apngFrames, type Frames } from './apng-frames.js';
import { withPngGamma } from './png-gamma.js';

/** A page scales down what is larger, too. */
const MAX_PIXELS = 25e6;
/** An animation is decoded this many pixels at a time. */
const PIXELS_AT_ONCE = 8e6;

/** The file is for a browser to read. The message says why. */
export class NeedsBrowser extends Error {}

export interface OpenPicture {
  /** In CSS pixels. */
  natural: Size;
  /** The picture, or its first frame. An SVG is drawn at `size`. */
  still(size: Size): Promise<Bitmap>;
  /** Nothing for a picture that has only one. */
  frames(): Frames | undefined;
}

export const loadSharp = () =>
  import('sharp').then(
    (module) => module.default,
    () => {
      throw new NeedsBrowser(
        'The package sharp is not installed, so pictures are read by a browser. Run "npm install sharp".',
      );
    },
  );

async function toBitmap(image: Sharp): Promise<Bitmap> {
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    data: new Uint8Array(data.buffer, data.byteOffset, data.length),
  };
}

/** Without a profile, a browser takes each ink for the plain opposite of a primary. sharp would assume a press. */
async function fromPlainCmyk(image: Sharp): Promise<Bitmap> {
  const { data, info } = await image
    .pipelineColourspace('cmyk')
    .toColourspace('cmyk')
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = ((255 - data[channel]) * (255 - data[at + 3])) / 255;
    data[at + 3] = 255;
  }
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}

/** An AVIF or a PNG may name its colours by the numbers of ITU-T H.273, which sharp ignores. */
function hasWideColors(head: string): boolean {
  const codes =
    /colrnclx\0(.)\0(.)/s.exec(head.split('mdat')[0]) ?? /\0{3}.cICP(.)(.)/s.exec(head.split('IDAT')[0]);
  const [primaries, transfer] = [1, 2].map((at) => codes?.[at].charCodeAt(0) ?? 1);
  const [BT2020, P3, PQ, HLG] = [9, 12, 16, 18];
  return [BT2020, P3].includes(primaries) || [PQ, HLG].includes(transfer);
}

/** librsvg counts 72 pixels to an inch, and CSS 96. */
function naturalSizeOf(format: string, size: Size, head: string): Size {
  const isInInches =
    format === 'svg' && /<svg\b[^>]*\s(width|height)\s*=\s*["'][\d.\s]+(mm|cm|in|pt|pc)/.test(head);
  const scale = isInInches ? 96 / 72 : 1;
  return { width: Math.round(size.width * scale), height: Math.round(size.height * scale) };
}

/** @param warn is told if the file is damaged */
export async function openPicture(file: Buffer, warn: (warning: string) => void): Promise<OpenPicture> {
  const sharp = await loadSharp();
  const head = file.toString('latin1', 0, 65536);
  // Chromium and Firefox do not turn a WebP.
  const autoOrient = !head.startsWith('WEBP', 8);
  const open = (options?: SharpOptions): Sharp => sharp(file, { failOn: 'none', autoOrient, ...options });
  const facts = await Promise.resolve()
    .then(() => open().metadata())
    .catch(() => undefined);
  const animation = animatedType(head);
  if (!facts || facts.compression === 'hevc')
    throw new NeedsBrowser('It is a clip, or a kind of picture that only a browser may read.');
  if (facts.format === 'svg' && file.includes('foreignObject'))
    throw new NeedsBrowser('An SVG that holds HTML needs a browser.');
  if (animation === 'image/avif') throw new NeedsBrowser('An animated AVIF needs a browser.');
  if (!facts.hasProfile && hasWideColors(head))
    throw new NeedsBrowser(
      'Its colours are HDR or wide, and it has no ICC profile, so only a browser can map them.',
    );
  const natural = naturalSizeOf(facts.format, autoOrient ? facts.autoOrient : facts, head);

  async function still(size: Size): Promise<Bitmap> {
    const wanted = facts!.format === 'svg' ? size : natural;
    const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (wanted.width * wanted.height)));
    const [width, height] = [wanted.width, wanted.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const decode = (options?: SharpOptions): Promise<Bitmap> =>
      (facts!.space === 'cmyk' && !facts!.hasProfile && !facts!.hasAlpha ? fromPlainCmyk : toBitmap)(
        open(options).resize(width, height, { fit: 'fill' }),
      );
    const bitmap = await decode({ failOn: 'truncated' }).catch(() => {
      warn('The file is cut off or damaged, so a part of the picture may be missing.');
      return decode();
    });
    return withPngGamma(bitmap, file);
  }

  function pages(): Frames | undefined {
    const { delay = [], pages: count = 1 } = facts!;
    if (!animation || count < 2) return undefined;
    const frameBytes = natural.width * natural.height * 4;
    const atOnce = Math.ceil(PIXELS_AT_ONCE / (frameBytes / 4));
    let held: { page: number; data: Bitmap['data'] } | undefined;
    return {
      lengths: delay.map(shownFor),
      async read(index) {
        const page = index - (index % atOnce);
        if (held?.page !== page)
          held = { page, data: (await toBitmap(open({ page, pages: Math.min(atOnce, count - page) }))).data };
        return {
          ...natural,
          data: held.data.subarray((index - page) * frameBytes, (index - page + 1) * frameBytes),
        };
      },
    };
  }

  const decodePatch = async (png: Buffer): Promise<Bitmap> => withPngGamma(await toBitmap(sharp(png)), png);
  return {
    natural,
    still,
    frames: () => (animation === 'image/png' ? apngFrames(file, decodePatch) : pages()),
  };
}
