import { playsOf, shownFor, type Patch, type Patches } from '../../core/files/patch.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';

export interface Frames {
  /** The file's media type. */
  type: string;
  /** 0 is for ever. */
  plays: number;
  /** How long each shows, in milliseconds. */
  lengths: number[];
  read(index: number): Promise<Bitmap>;
}

function layOn(canvas: Bitmap, { x, y, width, height, blends }: Patch, { data }: Bitmap): void {
  const under = canvas.data;
  // A patch may reach past the picture's edge.
  const columns = Math.min(width, canvas.width - x);
  for (let row = 0; row < Math.min(height, canvas.height - y); row++) {
    let from = row * width * 4;
    for (
      let column = 0, to = ((y + row) * canvas.width + x) * 4;
      column < columns;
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

/** Lays each frame of an animation on those before it. */
export function patchedFrames(
  { patches, width, height, repetitionCount }: Patches,
  type: string,
  decode: (still: Buffer) => Promise<Bitmap>,
): Frames {
  const size = { width, height };
  let shown = { index: -1, frame: blankBitmap(size), next: blankBitmap(size) };

  async function step(): Promise<void> {
    const patch = patches[shown.index + 1];
    const copyOf = (bitmap: Bitmap): Bitmap => ({ ...bitmap, data: bitmap.data.slice() });
    const frame = copyOf(shown.next);
    const still = patch.read();
    layOn(frame, patch, 'data' in still ? still : await decode(Buffer.from(await still.arrayBuffer())));
    const next = patch.afterwards === 'restore' ? shown.next : copyOf(frame);
    if (patch.afterwards === 'clear') layOn(next, { ...patch, blends: false }, blankBitmap(patch));
    shown = { index: shown.index + 1, frame, next };
  }

  return {
    type,
    plays: playsOf(repetitionCount),
    lengths: patches.map(({ duration }) => shownFor(duration)),
    async read(index) {
      if (index < shown.index) shown = { ...shown, index: -1, next: blankBitmap(size) };
      while (shown.index < index) await step();
      return shown.frame;
    },
  };
}
