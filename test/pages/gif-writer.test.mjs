// Random films go through the GIF writer, and ffmpeg must give back each pixel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { importSource } from '../../scripts/describe/import-source.mjs';
import { readBack } from './exported.mjs';

const { GifWriter } = await importSource('src/core/encode/gif/writer.ts');

const side = fc.integer({ min: 1, max: 160 });
/** Noise in so many colours, over a part of the picture. With no colours it erases that part. */
const change = fc.record({
  corners: fc.array(fc.nat(160), { minLength: 4, maxLength: 4 }),
  colors: fc.constantFrom(0, 1, 2, 5, 17, 255),
  seed: fc.nat(),
});
const opaque = (index) => (0xff000000 | Math.imul(index + 1, 0x9e3779)) >>> 0;

function framesOf(width, height, changes) {
  let pixels = new Uint32Array(width * height);
  return changes.map(({ corners: [left, top, right, bottom], colors, seed }) => {
    const isInside = (x, y) => x >= left / 4 && x <= right && y >= top / 4 && y <= bottom;
    const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8;
    return (pixels = pixels.map((pixel, at) =>
      isInside(at % width, Math.floor(at / width)) ? colors && opaque(next() % colors) : pixel,
    ));
  });
}

test('any frames decode to themselves, for as long as they were given', () => {
  const film = fc.property(
    side,
    side,
    fc.array(change, { minLength: 1, maxLength: 6 }),
    fc.nat(255),
    (width, height, changes, shared) => {
      const frames = framesOf(width, height, changes);
      const parts = [];
      const writer = new GifWriter({ width, height }, (bytes) => parts.push(bytes));
      for (const pixels of frames)
        writer.add(
          pixels,
          10,
          Array.from({ length: shared }, (_, at) => opaque(at)),
        );
      writer.finish();
      const decoded = readBack({ bytes: Buffer.concat(parts) }).framesAt(10);
      // A transparent pixel has no colour.
      const wordsOf = (frame) =>
        new Uint32Array(Uint8Array.from(frame).buffer).map((word) => (word >>> 24 ? word : 0));
      assert.deepEqual(decoded.map(wordsOf), frames);
    },
  );
  fc.assert(film, { seed: 13, numRuns: 60, endOnFailure: true });
});
