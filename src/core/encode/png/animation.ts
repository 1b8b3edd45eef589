// An APNG: https://www.w3.org/TR/png-3/#animation-information
import { pngChunk } from '../../files/apng.js';
import type { Rect } from '../../util/size.js';
import type { AnimationWriter } from '../animation.js';
import { joinBytes } from '../packed.js';
import { ColorSurvey, leastFormat } from './pixel-format.js';
import { bigEndian, chunk, headOf, rowsIn, smallest } from './still.js';

const MOST_DELAY = 0xffff;

const through = (blob: Blob, stream: CompressionStream | DecompressionStream): Response =>
  new Response(blob.stream().pipeThrough(stream));

/** In thousandths of a second, or in whole ones if that is too many. */
const delayOf = (ms: number): number =>
  ms > MOST_DELAY ? (Math.min(Math.round(ms / 1000), MOST_DELAY) << 16) | 1 : (ms << 16) | 1000;

/** All frames share one palette, which is known only after the last. Until then they are kept compressed. */
export function createApngWriter(signal?: AbortSignal): AnimationWriter {
  const survey = new ColorSurvey();
  const kept: { rect: Rect; ms: number; pixels: Blob }[] = [];
  return {
    async add(patch, rect, ms) {
      survey.add(patch);
      const pixels = await through(new Blob([patch.data]), new CompressionStream('deflate')).blob();
      kept.push({ rect, ms, pixels });
    },
    async finish({ colors, isForDevice, dpi }, plays) {
      const moves = kept.length > 1;
      // ffmpeg 5 misplaces a frame of fewer bits that does not begin at the left edge.
      const format = leastFormat(survey, colors, isForDevice, moves ? 8 : 1);
      const parts = headOf(kept[0].rect, format, dpi);
      if (moves) parts.push(chunk('acTL', bigEndian(kept.length, plays)));
      let number = 0;
      for (const [index, { rect, ms, pixels }] of kept.entries()) {
        const { x, y, width, height } = rect;
        const data = new Uint8Array(await through(pixels, new DecompressionStream('deflate')).arrayBuffer());
        const bytes = await smallest(signal)(rowsIn(format, { width, height, data }));
        if (moves)
          parts.push(chunk('fcTL', [...bigEndian(number++, width, height, x, y, delayOf(ms)), 0, 0]));
        parts.push(
          index
            ? pngChunk('fdAT', joinBytes([Uint8Array.from(bigEndian(number++)), bytes]))
            : pngChunk('IDAT', bytes),
        );
      }
      return new Blob([joinBytes([...parts, chunk('IEND')])], { type: 'image/png' });
    },
  };
}
