import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import fc from 'fast-check';
import { isCutOff } from '../../src/core/files/cut-off.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const judge = (...parts) => isCutOff(new Blob(parts));

for (const name of 'profile.jpg cmyk.jpg quadrants.png blink.png blink.gif blink.webp still.webp still.avif rotated.mp4 rgb.webm'.split(
  ' ',
)) {
  it(`${name} is whole, also with bytes after its end, and cut off wherever it ends sooner`, async () => {
    const bytes = fixture(name);
    assert.deepEqual([await judge(bytes), await judge(bytes, new Uint8Array(9))], [false, false]);
    const lengths = fc.integer({ min: Math.ceil(bytes.length * 0.8), max: bytes.length - 17 });
    await fc.assert(
      fc.asyncProperty(lengths, (length) => judge(bytes.subarray(0, length))),
      { seed: 5, numRuns: 20 },
    );
  });
}

it("a JPEG's thumbnail is not its end, and a clip after it does not hide that", async () => {
  const photo = readFileSync('stories/media/sunset.jpg');
  const thumbnail = Buffer.from('ffe10008ffdaffd90000', 'hex');
  const whole = Buffer.concat([photo.subarray(0, 2), thumbnail, photo.subarray(2)]);
  assert.deepEqual(
    [await judge(whole, fixture('rotated.mp4')), await judge(whole.subarray(0, 9000))],
    [false, true],
  );
});

it('a WebM that was recorded live, and so states no length, is whole', async () => {
  const head = Buffer.from('1a45dfa3801853806701ffffffffffffff1f43b675', 'hex');
  assert.equal(await judge(head), false);
});

it('any bytes after a known start get an answer', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(
        '',
        '\xff\xd8',
        '\x89PNG\r\n\x1a\n',
        'GIF89a',
        '\0\0\0\x08ftyp',
        '\x1aE\xdf\xa3\x18\x53\x80\x67',
      ),
      fc.uint8Array({ maxLength: 60 }),
      async (start, rest) => typeof (await judge(Buffer.from(start, 'latin1'), rest)) === 'boolean',
    ),
    { seed: 6, numRuns: 300 },
  ));
