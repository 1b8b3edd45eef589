import { readApng } from '../../core/files/apng.js';
import { shownFor, type Patch } from '../../core/files/patch.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';

export interface Frames {
  /** How long each shows, in milliseconds. */
  lengths: number[];
  read(index: number): Promise<Bitmap>;
}

function layOn(canvas: Bitmap, { x, y, width, height, blends }: Patch, { data }: Bitmap): void {
  const under = canvas.data;
  for (let row = 0, from = 0; row < height; row++) {
    for (
      let column = 0, to = ((y + row) * canvas.width + x) * 4;
      column < width;
      column++, from += 4, to += 4
    ) {
      const own = data[from + 3];
      const through = blends ? (under[to + 3] * (255 - own)) / 255 : 0;
      for (let channel = 0; channel < 3; channel++)
        under[to + channel] = Math.round(
          (data[from + channel] * own + under[to + channel] * through) / (own + through),
        );
      under[to + 3] = Math.round(own + through);
    }
  }
}

/** sharp reads only the first frame of an APNG, so each is cut out as a still. Nothing if there is only one. */
export function apngFrames(file: Buffer, decode: (png: Buffer) => Promise<Bitmap>): Frames | undefined {
  const { patches, ...size } = readApng(new Uint8Array(file).buffer);
  if (patches.length < 2) return undefined;
  let shown = { index: -1, frame: blankBitmap(size), next: blankBitmap(size) };

  async function step(): Promise<void> {
    const patch = patches[shown.index + 1];
    const copyOf = (bitmap: Bitmap): Bitmap => ({ ...bitmap, data: bitmap.data.slice() });
    const frame = copyOf(shown.next);
    layOn(frame, patch, await decode(Buffer.from(await patch.read().arrayBuffer())));
    const next = patch.afterwards === 'restore' ? shown.next : copyOf(frame);
    if (patch.afterwards === 'clear') layOn(next, { ...patch, blends: false }, blankBitmap(patch));
    shown = { index: shown.index + 1, frame, next };
  }

  return {
    lengths: patches.map(({ duration }) => shownFor(duration)),
    async read(index) {
      if (index < shown.index) shown = { ...shown, index: -1, next: blankBitmap(size) };
      while (shown.index < index) await step();
      return shown.frame;
    },
  };
}
