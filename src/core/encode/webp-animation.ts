// Joins WebP stills into an animation: https://developers.google.com/speed/webp/docs/riff_container
import { HAS_ALPHA, REPLACES, webpChunk, webpChunksIn } from '../files/webp.js';
import type { Bitmap } from '../util/bitmap.js';
import type { AnimationWriter } from './animation.js';
import { littleEndian } from './packed.js';

const IS_ANIMATED = 2;
const MOST_DELAY = 2 ** 24 - 1;

type Bytes = Uint8Array<ArrayBuffer>;

/** The host's own encoder, which must lose nothing. */
export type EncodeWebp = (bitmap: Bitmap) => Promise<Bytes>;

export function createWebpWriter(encode: EncodeWebp): AnimationWriter {
  const frames: Bytes[] = [];
  let first: Bytes;
  return {
    async add(patch, { x, y, width, height }, ms) {
      const still = await encode(patch);
      first ??= still;
      const place = littleEndian(3, x / 2, y / 2, width - 1, height - 1, Math.min(ms, MOST_DELAY));
      const pixels = [...webpChunksIn(still)]
        .filter(({ type }) => /^(ALPH|VP8[ L])$/.test(type))
        .map(({ type, data }) => webpChunk(type, data));
      frames.push(webpChunk('ANMF', Uint8Array.of(...place, REPLACES), ...pixels));
    },
    finish({ bitmap: { width, height } }, plays) {
      const head = [...littleEndian(4, IS_ANIMATED | HAS_ALPHA), ...littleEndian(3, width - 1, height - 1)];
      const parts = [
        new TextEncoder().encode('WEBP'),
        webpChunk('VP8X', Uint8Array.from(head)),
        webpChunk('ANIM', Uint8Array.of(0, 0, 0, 0, ...littleEndian(2, plays))),
        ...frames,
      ];
      return new Blob([frames.length > 1 ? webpChunk('RIFF', ...parts) : first], { type: 'image/webp' });
    },
  };
}
