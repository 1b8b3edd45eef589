import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { RenderedFrame } from './offscreen-renderer.js';
import type { Bitmap } from '../util/bitmap.js';
import { BlobFile } from './blob-file.js';
import { enlargeInShape, toIndexed, type Indexed } from './indexed.js';
import type { Encoder } from './run.js';

/** In hundredths of a second. Browsers slow a shorter frame right down. */
const LEAST_DELAY = 2;
const CLEAR_TO_BACKGROUND = 2;

/** A GIF's pixel is either there or not. */
function withHardAlpha({ data, ...size }: Bitmap): Bitmap {
  const hard = data.slice();
  for (let at = 0; at < hard.length; at += 4) {
    if (hard[at + 3] < 128) hard.fill(0, at, at + 4);
    else hard[at + 3] = 255;
  }
  return { ...size, data: hard };
}

/** For a look without a palette, which may have more colours than a GIF. */
function reduce({ data }: Bitmap): Indexed {
  const colors = quantize(data, 255);
  const indices = applyPalette(data, colors).map((index, at) => (data[at * 4 + 3] ? index : colors.length));
  return { palette: [...colors.map((color) => [...color, 255]), [0, 0, 0, 0]], indices };
}

export function createGifEncoder(scale: number): Encoder {
  const file = new BlobFile();
  const gif = GIFEncoder({ auto: false });
  let written = 0;
  const flush = (): void => {
    file.write(gif.bytesView());
    gif.reset();
  };
  gif.writeHeader();
  return {
    add({ cells, plan }: RenderedFrame, { time, duration }) {
      const delay = Math.max(Math.round((time + duration) * 100) - written, written ? 0 : LEAST_DELAY);
      if (delay < LEAST_DELAY) return;
      const bitmap = enlargeInShape(withHardAlpha(cells), scale, plan.geometry.cell);
      const { palette, indices } =
        toIndexed(
          bitmap,
          plan.colors.map((color) => color.slice(0, 7)),
        ) ?? reduce(bitmap);
      const clear = palette.findIndex(([, , , alpha]) => !alpha);
      gif.writeFrame(indices, bitmap.width, bitmap.height, {
        palette,
        first: !written,
        delay: delay * 10,
        colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
        transparent: clear >= 0,
        transparentIndex: clear,
        dispose: CLEAR_TO_BACKGROUND,
      });
      written += delay;
      flush();
    },
    finish() {
      gif.finish();
      flush();
      return file.finish('image/gif');
    },
  };
}
