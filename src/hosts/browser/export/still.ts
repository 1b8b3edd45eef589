import { encode } from 'fast-png';
import type { Hex } from '../../../core/color/hex.js';
import type { Handle } from '../element/handle.js';
import { RetroError } from '../../../core/errors.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { onBackground, paperFor, resolveBackground } from '../../../core/encode/background.js';
import { enlargeInShape, toIndexed } from '../../../core/encode/indexed.js';
import { OffscreenRenderer } from './offscreen-renderer.js';
import type { BlobOptions } from './options.js';
import { asShown } from '../../../core/encode/sizing.js';

function encodePng(bitmap: Bitmap, colors: readonly Hex[]): Uint8Array {
  const indexed = colors.length ? toIndexed(bitmap, colors) : undefined;
  if (!indexed) return encode({ ...bitmap, channels: 4 });
  const isOpaque = (entry: number[]): boolean => entry[3] === 255;
  // fast-png writes the alpha of translucent entries only, so they must come first.
  const palette = indexed.palette.toSorted((a, b) => Number(isOpaque(a)) - Number(isOpaque(b)));
  const places = indexed.palette.map((entry) => palette.indexOf(entry));
  return encode({
    ...bitmap,
    data: indexed.indices.map((index) => places[index]),
    channels: 1,
    palette: isOpaque(palette[0]) ? palette.map((entry) => entry.slice(0, 3)) : palette,
  });
}

function readShown(handle: Handle, plan: Plan, scale?: number): Bitmap {
  const renderer = new OffscreenRenderer(handle);
  try {
    return renderer.readShown(asShown(plan, scale));
  } finally {
    renderer.dispose();
  }
}

export async function encodeStill(
  handle: Handle,
  plan: Plan & { grid: Bitmap },
  { type = 'image/png', scale, keepShape, shown, background }: BlobOptions,
): Promise<Blob> {
  const under = resolveBackground(handle.controller.host, background);
  const picture = shown
    ? readShown(handle, plan, scale)
    : enlargeInShape(plan.grid, scale ?? 1, keepShape ? plan.geometry.cell : { width: 1, height: 1 });
  const bitmap = onBackground(
    onBackground(picture, under),
    /jpeg/i.test(type) ? paperFor(plan.colors) : undefined,
  );
  // A transparent entry that nothing uses would still give the file alpha.
  const colors = under ? plan.colors.filter((color) => color.length === 7) : plan.colors;
  if (type.toLowerCase() === 'image/png') return new Blob([encodePng(bitmap, colors) as BlobPart], { type });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas
    .getContext('2d')!
    .putImageData(new ImageData(new Uint8ClampedArray(bitmap.data.buffer), bitmap.width), 0, 0);
  const blob = await canvas.convertToBlob({ type, quality: 1 });
  if (blob.type === type.toLowerCase()) return blob;
  throw new RetroError(
    'option',
    `This browser cannot write the type "${type}". Use image/png or image/jpeg.`,
  );
}
