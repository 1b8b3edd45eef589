// ffmpeg reads back what was written.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, exported, inPage, readBack } from './exported.mjs';
import { open, QUADRANTS, SCRIPT } from './support.mjs';

const INKS = 'palette="red lime blue yellow" dither="none" pixel-size="4"';
const VIDEO = `<retro-video ${INKS}><video src="/test/fixtures/rgb.webm" preload="auto"></video></retro-video>`;
const image = (look, source = QUADRANTS) => `<retro-image ${look}><img src="${source}"></retro-image>`;

const colorsOf = (frame) => [...new Set(frame.toString('hex').match(/.{8}/g))].sort().join(' ');
const strongest = (frame) => 'rgb'[frame.subarray(0, 3).indexOf(Math.max(...frame.subarray(0, 3)))];
const scenes = (length) => ['r', 'g', 'b'].map((scene) => scene.repeat(length)).join('');

test('toBlob gives an indexed PNG of the grid, at a whole multiple', async (context) => {
  const file = await exported(context, image(INKS), (element) => element.toBlob({ scale: 3 }));
  assert.deepEqual([file.type, file.pixelFormat, file.width, file.height], ['image/png', 'pal8', 48, 36]);
  const quadrant = (at) =>
    ['ff0000ff', '00ff00ff', '0000ffff', 'ffff00ff'][(at % 48 < 24 ? 0 : 1) + (at < 48 * 18 ? 0 : 2)];
  assert.equal(
    file.frames[0].toString('hex'),
    Array.from({ length: 48 * 36 }, (_, at) => quadrant(at)).join(''),
  );
});

test('wide cells keep their shape in a GIF, and in a PNG that asks for it', async (context) => {
  const sizeOf = async (write) => {
    const { width, height } = await exported(context, image('resolution="16x15"'), write);
    return [width, height];
  };
  // The box is 4:3, so a cell is 5:4.
  assert.deepEqual(await sizeOf((element) => element.toBlob({ scale: 4 })), [64, 60]);
  assert.deepEqual(await sizeOf((element) => element.toBlob({ scale: 4, keepShape: true })), [80, 60]);
  assert.deepEqual(await sizeOf((element, { exportGif }) => exportGif(element, { scale: 4 })), [80, 60]);
});

test('toBlob keeps translucent entries, and without a palette is indexed only if it has few colours', async (context) => {
  const inked = await exported(
    context,
    image('palette="#123456 #ff000080 transparent" match="ramp"'),
    (element) => element.toBlob(),
  );
  assert.deepEqual([inked.pixelFormat, colorsOf(inked.frames[0])], ['pal8', '00000000 123456ff ff000080']);
  const plain = await exported(context, image('palette="none" pixel-size="4"'), (element) =>
    element.toBlob(),
  );
  assert.deepEqual(
    [plain.pixelFormat, colorsOf(plain.frames[0])],
    ['pal8', '2020e0ff 20e020ff e02020ff e0e020ff'],
  );
  const photo = image('palette="none"', '/stories/media/sunset.jpg');
  assert.equal((await exported(context, photo, (element) => element.toBlob())).pixelFormat, 'rgb24');
});

test('a GIF has every picture of a video, in the exact palette, on time', async (context) => {
  const file = await exported(context, VIDEO, (element, { exportGif }) => exportGif(element, { scale: 2 }));
  assert.deepEqual([file.type, file.width, file.height, file.duration], ['image/gif', 32, 24, 3]);
  assert.deepEqual(file.frames.map(colorsOf), ['ff0000ff', '00ff00ff', '0000ffff']);
  assert.deepEqual(file.durations, [1, 1, 1], 'equal frames are joined');
});

test('fps, start and duration choose the frames, and diffusion is never a frame behind', async (context) => {
  const file = await exported(context, VIDEO.replace('none', 'atkinson'), (element, { exportGif }) =>
    exportGif(element, { fps: 4, start: 0.5, duration: 2 }),
  );
  assert.equal(file.framesAt(4).map(strongest).join(''), 'rrggggbb');
});

test('an animated picture, a still one and a stepped canvas each make a GIF', async (context) => {
  const write = (element, { exportGif }) => exportGif(element);
  assert.equal(
    (await exported(context, image(INKS, '/test/fixtures/blink.webp'), write)).frames.map(strongest).join(''),
    'rb',
  );
  assert.deepEqual((await exported(context, image(INKS), write)).frames.map(colorsOf), [
    '0000ffff 00ff00ff ff0000ff ffff00ff',
  ]);
  const stepped = await exported(
    context,
    `<retro-canvas ${INKS}><canvas></canvas></retro-canvas>`,
    (element, { exportGif }) => {
      const gl = element.firstChild.getContext('webgl');
      const draw = (time) => {
        gl.clearColor(...[0, 1, 2].map((second) => (Math.floor(time) === second ? 0.9 : 0.1)), 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
      };
      return exportGif(element, { draw, fps: 3, duration: 3 });
    },
  );
  assert.equal(stepped.framesAt(3).map(strongest).join(''), scenes(3));
});

test('black frames of a canvas are exported as black', async (context) => {
  const { frames } = await exported(
    context,
    '<retro-canvas palette="#000 #f00"><canvas></canvas></retro-canvas>',
    (element, { exportGif }) => {
      const drawing = element.firstChild.getContext('2d');
      const draw = (time) => {
        drawing.fillStyle = time % 2 ? '#f00' : '#000';
        drawing.fillRect(0, 0, 300, 150);
      };
      draw(1);
      return exportGif(element, { draw, fps: 1, duration: 4 });
    },
  );
  assert.deepEqual(
    frames.map(([red]) => red),
    [0, 255, 0, 255],
  );
});

for (const type of ['video/webm', 'video/mp4']) {
  test(`${type} has every frame, and the sound`, async (context) => {
    const page = await open(context, SCRIPT + VIDEO);
    const file = readBack(
      await evaluate(
        page,
        `(element, { exportVideo }) => exportVideo(element, { type: '${type}', scale: 8 })`,
      ),
    );
    const isAacMissing = type === 'video/mp4' && file.audio.codec_name !== 'aac';
    assert.deepEqual(
      page.problems.map((text) => /may not play on Apple devices/.test(text)),
      isAacMissing ? [true] : [],
    );
    assert.deepEqual([file.type, file.width, file.height], [type, 128, 96]);
    assert.equal(file.frames.map(strongest).join(''), scenes(20));
    assert.ok(
      file.frames[0][0] > 225 && file.frames[0][1] < 30,
      `${[...file.frames[0].subarray(0, 3)]} is the palette's red`,
    );
    assert.ok(Math.abs(file.sound.length / 8000 - 3) < 0.1, 'three seconds of sound');
    const second = file.sound.subarray(8000, 16000);
    const cycles = second.filter((sample, at) => sample >= 0 && second[at - 1] < 0).length;
    assert.ok(Math.abs(cycles - 440) < 5, `a tone of ${cycles} Hz`);
  });
}

test('progress rises to 1, cancel rejects with its reason, and the video is left alone', async (context) => {
  const result = await inPage(context, VIDEO, async (element, { exportGif, exportVideo }) => {
    const shares = [];
    await exportGif(element, { onProgress: (share) => shares.push(share) });
    const cancelled = [];
    for (const write of [exportGif, exportVideo]) {
      const controller = new AbortController();
      let calls = 0;
      const onProgress = () => ++calls === 3 && controller.abort();
      cancelled.push(
        await write(element, { signal: controller.signal, onProgress }).catch(
          ({ name }) => `${name} after ${calls}`,
        ),
      );
    }
    return { shares, cancelled, time: element.firstChild.currentTime };
  });
  assert.deepEqual(
    result.shares,
    result.shares.toSorted((a, b) => a - b),
  );
  assert.deepEqual([result.shares.length, result.shares.at(-1), result.time], [61, 1, 0]);
  assert.deepEqual(result.cancelled, ['AbortError after 3', 'AbortError after 3']);
});

test('bad requests are refused, and the error names the cause', async (context) => {
  const messages = await inPage(context, VIDEO, (element, { exportGif, exportVideo }) =>
    Promise.all(
      [
        element.toBlob({ scale: 1.5 }),
        element.toBlob({ scale: 9999 }),
        element.toBlob({ type: 'image/tiff' }),
        exportGif(element, { fps: -1 }),
        exportGif(element, { start: 9 }),
        exportGif(element.firstChild),
        exportVideo(element, { type: 'video/avi' }),
      ].map((request) => request.catch(({ code, message }) => `${code} ${message}`)),
    ),
  );
  [
    /^option scale: 1.5/,
    /^limit .*smaller size, scale/,
    /^option .*image\/tiff/,
    /^option fps: -1/,
    /^option start: 9/,
    /^media .*not <video>/,
    /^option .*video\/avi/,
  ].forEach((expected, index) => assert.match(messages[index], expected));
});
