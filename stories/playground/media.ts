import type { Hex } from '../../src/core/color/hex.js';
import { readPalette } from '../../src/core/files/palette.js';
import { checkColorCount, MAX_COLORS, MAX_FILE_BYTES } from '../../src/core/limits.js';
import { createContext2d, reset } from '../../src/dom/canvas.js';
import type { MediaKind } from '../look/look.js';
import { PICTURE_ALT, SAMPLE_PICTURE, SAMPLE_VIDEO, SCENE_ALT, VIDEO_ALT } from '../samples.js';

export interface Media {
  kind: MediaKind;
  /** For code and downloads. */
  file: string;
  alt: string;
  /** Its width over its height. */
  shape: number;
  url?: string;
  stream?: MediaStream;
}

export const SAMPLES: Record<MediaKind, Media> = {
  image: { kind: 'image', file: 'photo.jpg', alt: PICTURE_ALT, shape: 1.6, url: SAMPLE_PICTURE },
  video: { kind: 'video', file: 'clip.webm', alt: VIDEO_ALT, shape: 1.6, url: SAMPLE_VIDEO },
  canvas: { kind: 'canvas', file: 'scene', alt: SCENE_ALT, shape: 1.6 },
};

export const ACCEPTED =
  'Use a picture (JPEG, PNG, WebP, GIF, AVIF, SVG), a video that this browser plays (MP4, WebM), ' +
  'or a palette (.gpl, .pal, .hex, .txt, .json, .act, .aco, .ase, or a PNG strip).';

const SNAPSHOT_WIDTH = 480;

/** One row of flat squares, as palette sites give. A logo of that shape has something in its squares. */
function isStrip(image: HTMLImageElement): boolean {
  const { naturalWidth: width, naturalHeight: side } = image;
  if (width % side || width / side < 2 || width / side > MAX_COLORS) return false;
  const context = reset(createContext2d(), { width, height: side });
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, side).data.buffer);
  return pixels.every((pixel, at) => pixel === pixels[(at % width) - (at % side)]);
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** Resolves to its shape, once it has a frame. */
const loadVideo = (source: { src: string } | { srcObject: MediaStream }): Promise<number> =>
  new Promise((resolve, reject) => {
    const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto', ...source });
    video.onerror = reject;
    video.onloadeddata = () =>
      video.videoWidth ? resolve(video.videoWidth / video.videoHeight) : reject(new Error());
  });

/** Media that has really loaded, or the colours of a palette file. Names and types are too often wrong to go by. */
export async function openFile(file: File): Promise<Media | Hex[]> {
  const url = URL.createObjectURL(file);
  const named = { file: file.name, alt: file.name.replace(/\.\w+$/, ''), url };
  const image = await loadImage(url).catch(() => undefined);
  if (image && !(file.type === 'image/png' && isStrip(image)))
    return { ...named, kind: 'image', shape: image.naturalWidth / image.naturalHeight || 2 };
  const shape = await loadVideo({ src: url }).catch(() => undefined);
  if (shape) return { ...named, kind: 'video', shape };
  URL.revokeObjectURL(url);
  const mayBePalette = file.size <= MAX_FILE_BYTES && (image || !/^(image|video|audio)\//.test(file.type));
  const colors = mayBePalette
    ? await file
        .arrayBuffer()
        .then((bytes) => readPalette(new Uint8Array(bytes), file.name))
        .catch(() => [])
    : [];
  if (!colors.length) throw new Error(ACCEPTED);
  checkColorCount(colors.length, 'It');
  return colors;
}

export async function openCamera(): Promise<Media> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: true });
  return {
    kind: 'video',
    file: 'camera.webm',
    alt: 'The camera',
    stream,
    shape: await loadVideo({ srcObject: stream }),
  };
}

export function closeMedia({ url, stream }: Partial<Media> = {}): void {
  if (url) URL.revokeObjectURL(url);
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** The frame on show, small, as the address of a picture. */
export function snapshot(child: CanvasImageSource, shape: number): string {
  const width = Math.ceil(SNAPSHOT_WIDTH * Math.min(shape, 1));
  const context = reset(createContext2d(), { width, height: Math.ceil(width / shape) });
  context.imageSmoothingQuality = 'high';
  context.drawImage(child, 0, 0, width, context.canvas.height);
  return context.canvas.toDataURL();
}
