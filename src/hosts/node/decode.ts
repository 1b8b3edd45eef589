// Reads a picture as a page would show it: upright, and in sRGB.
import type { Sharp, SharpOptions } from 'sharp';
import { RetroError, type Warn } from '../../core/errors.js';
import { animatedType, HEAD_BYTES } from '../../core/files/animated-type.js';
import { readApng } from '../../core/files/apng.js';
import { isCutOff } from '../../core/files/cut-off.js';
import type { Patches } from '../../core/files/patch.js';
import { MAX_SOURCE_PIXELS } from '../../core/limits.js';
import type { Bitmap } from '../../core/util/bitmap.js';
import type { Size } from '../../core/util/size.js';
import { patchedFrames, type Frames } from './patched-frames.js';
import { withPngGamma } from './png-gamma.js';

const CUT_OFF = 'The file is cut off or damaged, so a part of the picture may be missing.';

/** The file is for a browser to read. The message says why. */
export class NeedsBrowser extends Error {
  /** @param canDoWithout sharp can read it too, but less well */
  constructor(
    message: string,
    readonly canDoWithout = false,
  ) {
    super(message);
  }
}

export interface OpenPicture {
  /** In CSS pixels. */
  natural: Size;
  /** The picture, or its first frame. An SVG is drawn large enough for `size`. */
  still(size: Size): Promise<Bitmap>;
  /** Nothing for a picture that has only one. */
  frames?: Frames;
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
function svgSizeOf(size: Size, head: string): Size {
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const isInInches = new RegExp(`<svg\\b[^>]*\\s${side}\\s*=\\s*["'][\\d.\\s]+(mm|cm|in|pt|pc)`).test(head);
    return Math.round(size[side] * (isInInches ? 96 / 72 : 1));
  });
  return { width, height };
}

/** sharp gives only the first frame of an APNG, and fills what a GIF's frames leave open. So they are taken apart here. */
async function readPatches(file: Buffer, type: string): Promise<Patches> {
  const { buffer } = new Uint8Array(file);
  if (type === 'image/gif') return (await import('../../core/files/gif.js')).readGif(buffer);
  return type === 'image/png'
    ? readApng(buffer)
    : (await import('../../core/files/webp.js')).readWebp(buffer);
}

export interface Reading {
  /** Is told what may be wrong with the picture. */
  warn: Warn;
  /** There is no browser, so the best that sharp can do will have to serve. */
  isLastResort?: boolean;
}

export async function openPicture(file: Buffer, { warn, isLastResort }: Reading): Promise<OpenPicture> {
  const sharp = await loadSharp();
  const head = file.toString('latin1', 0, HEAD_BYTES);
  // Chromium does not turn a WebP.
  const autoOrient = !head.startsWith('WEBP', 8);
  const open = (options?: SharpOptions): Sharp => sharp(file, { failOn: 'none', autoOrient, ...options });
  const facts = await Promise.resolve()
    .then(() => open({ limitInputPixels: false }).metadata())
    .catch(() => undefined);
  const animation = animatedType(head);
  if (!facts || facts.compression === 'hevc')
    throw new NeedsBrowser('It is a clip, or a kind of picture that only a browser may read.');
  if (animation === 'image/avif') throw new NeedsBrowser('An animated AVIF needs a browser.');
  if (!facts.hasProfile && hasWideColors(head))
    throw new NeedsBrowser(
      'Its colours are HDR or wide, and it has no ICC profile, so only a browser can map them.',
    );
  const isSvg = facts.format === 'svg';
  if (isSvg && !isLastResort) throw new NeedsBrowser('A browser draws an SVG best.', true);
  if (isSvg)
    warn('With no browser, an SVG is drawn by librsvg, which lacks CSS variables, HTML and web fonts.');

  if (animation) {
    const patches = await readPatches(file, animation).catch(() => undefined);
    if (!patches?.patches.length) throw new RetroError('media', 'The animation is cut off or damaged.');
    const { width, height } = patches;
    if (width * height > MAX_SOURCE_PIXELS)
      throw new NeedsBrowser('An animation of more than 25 megapixels needs a browser.');
    if (await isCutOff(new Blob([file as Buffer<ArrayBuffer>]))) warn(CUT_OFF);
    const frames = patchedFrames(patches, animation, async (still) =>
      withPngGamma(await toBitmap(sharp(still, { failOn: 'none' })), still),
    );
    return {
      natural: { width, height },
      still: () => frames.read(0),
      frames: frames.lengths.length > 1 ? frames : undefined,
    };
  }

  const { width, height } = autoOrient ? facts.autoOrient : facts;
  const natural = isSvg ? svgSizeOf(facts, head) : { width, height };
  const read = facts.space === 'cmyk' && !facts.hasProfile && !facts.hasAlpha ? fromPlainCmyk : toBitmap;

  async function still(size: Size): Promise<Bitmap> {
    // It keeps its own shape, and covers the box.
    const zoom = isSvg ? Math.max(size.width / natural.width, size.height / natural.height) : 1;
    const wanted = { width: natural.width * zoom, height: natural.height * zoom };
    const scale = Math.min(1, Math.sqrt(MAX_SOURCE_PIXELS / (wanted.width * wanted.height)));
    const [across, down] = [wanted.width, wanted.height].map((side) => Math.max(1, Math.round(side * scale)));
    const decode = (failOn: SharpOptions['failOn']): Promise<Bitmap> =>
      read(open({ failOn, limitInputPixels: !isSvg }).resize(across, down, { fit: 'fill' }));
    const bitmap = await decode('truncated').catch(() => {
      warn(CUT_OFF);
      return decode('none');
    });
    return withPngGamma(bitmap, file);
  }
  return { natural, still };
}
