// A file that the visitor gives. Names and types are too often wrong to go by, so it is tried as each thing in turn.
import { animatedType, headOf } from '../../src/core/files/animated-type.js';
import { isCutOff } from '../../src/core/files/cut-off.js';
import { readPalette } from '../../src/core/files/palette.js';
import { checkColorCount, MAX_COLORS, MAX_FILE_BYTES } from '../../src/core/limits.js';
import { createContext2d, reset } from '../../src/dom/canvas.js';
import { openFrames } from '../../src/hosts/browser/sources/image-frames.js';
import { loadVideo, type Media } from './media.js';
import type { Colors } from './pasted-colors.js';

export type Opened = Colors | { media: Media; warning?: string };

const UNREADABLE =
  'this browser cannot read it. Use a picture (JPEG, PNG, WebP, GIF, AVIF, SVG), a video (MP4, WebM), ' +
  'or a palette (.gpl, .pal, .hex, .txt, .json, .act, .aco, .ase, or a PNG strip).';
const PALETTE_NAME = /\.(gpl|pal|hex|txt|json|act|aco|ase)$/i;

/** One row of flat squares, as palette sites give. A logo of that shape has something in its squares. */
function isStrip(image: HTMLImageElement): boolean {
  const { naturalWidth: width, naturalHeight: side } = image;
  if (width % side || width / side < 2 || width / side > MAX_COLORS) return false;
  const context = reset(createContext2d(), { width, height: side });
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, side).data.buffer);
  const isFlat = pixels.every((pixel, at) => pixel === pixels[(at % width) - (at % side)]);
  return isFlat && pixels.some((pixel) => pixel !== pixels[0]);
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

async function hasFrames(file: File): Promise<boolean> {
  const type = animatedType(await headOf(file));
  const frames = type ? await openFrames(new Blob([file], { type })).catch(() => undefined) : undefined;
  frames?.close();
  return Boolean(frames);
}

async function asPalette(file: File): Promise<Colors> {
  if (file.size > MAX_FILE_BYTES) throw new Error('it is over 1 MB, which is the limit for a palette.');
  let warning;
  const colors = readPalette(new Uint8Array(await file.arrayBuffer()), file.name, (text) => (warning = text));
  if (!colors.length) throw new Error('it holds no colours.');
  checkColorCount(colors.length, 'it');
  return { colors, warning };
}

/** Media that has really loaded, or the colours of a palette file. */
export async function openFile(file: File): Promise<Opened> {
  if (!file.size) throw new Error('it is empty.');
  const url = URL.createObjectURL(file);
  const [image, isCut] = await Promise.all([loadImage(url).catch(() => undefined), isCutOff(file)]);
  const opened = (facts: Pick<Media, 'kind' | 'shape' | 'isAnimated'>): Opened => ({
    media: { file: file.name, alt: file.name.replace(/\.\w+$/, ''), url, ...facts },
    ...(isCut && { warning: `${file.name} is cut off, so a part of it is missing.` }),
  });
  if (image && (isCut || file.type !== 'image/png' || !isStrip(image))) {
    const shape = image.naturalWidth / image.naturalHeight || 2;
    return opened({ kind: 'image', shape, isAnimated: await hasFrames(file) });
  }
  const shape = await loadVideo({ src: url }).catch(() => undefined);
  if (shape) return opened({ kind: 'video', shape });
  URL.revokeObjectURL(url);
  if (image)
    return {
      ...(await asPalette(file)),
      warning: `${file.name} is a row of flat squares, and was read as a palette.`,
    };
  if (PALETTE_NAME.test(file.name)) return asPalette(file);
  if (isCut) throw new Error('it is cut off. Save or download it again.');
  if (/^(image|video|audio)\//.test(file.type)) throw new Error(UNREADABLE);
  return asPalette(file).catch(() => Promise.reject(new Error(UNREADABLE)));
}
