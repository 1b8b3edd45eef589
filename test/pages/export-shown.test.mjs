// What you see is what you save: files beside screenshots, and beside their sources.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, exported, inPage, makeFile, readBack } from './exported.mjs';
import { readMedia } from './read-media.mjs';
import { assertSamePicture, open, QUADRANTS, rendered, SCRIPT, shoot } from './support.mjs';

const PHOTO = '<img src="/stories/media/sunset.jpg" width="320" height="180" style="display: block">';
const video = (look, src) =>
  `<retro-video ${look}><video src="${src}" preload="auto" style="display: block"></video></retro-video>`;
const channelsOf = (hex) => [...Buffer.from(hex.slice(1), 'hex')];

function assertNear(actual, expected, tolerance) {
  assert.ok(
    actual.every((value, at) => Math.abs(value - expected[at]) <= tolerance),
    `${actual} is within ${tolerance} of ${expected}`,
  );
}

// A blend is rounded once by the browser and once by the export.
for (const [look, tolerance] of [
  ['preset="c64"', 0],
  ['preset="nes"', 0],
  ['palette="cga" pixel-size="5" screen="crt"', 0],
  ['palette="gameboy" pixel-size="6" screen="lcd"', 0],
  ['palette="mono" pixel-size="4" amount="0.5"', 2],
  ['preset="cmyk"', 0],
  ['preset="terminal"', 0],
  ['preset="tv"', 0],
  ['preset="halftone" fade="iris" amount="0.5"', 0],
]) {
  test(`a shown PNG of ${look} equals the screen`, async (context) => {
    const page = await open(context, `${SCRIPT}<retro-image ${look}>${PHOTO}</retro-image>`);
    const file = readBack(await evaluate(page, (element) => element.toBlob({ shown: true })));
    assertSamePicture(context, file, await shoot(page, 'img'), tolerance);
  });
}

test('a shown GIF equals the screen, and shown clips of nes are 16:9', async (context) => {
  const page = await open(context, `${SCRIPT}<retro-image preset="gameboy">${PHOTO}</retro-image>`);
  const gif = readBack(await evaluate(page, (element, { exportGif }) => exportGif(element, { shown: true })));
  assertSamePicture(context, gif, await shoot(page, 'img'));
  await page.$eval('retro-image', (element) => (element.preset = 'nes'));
  for (const write of ['exportGif', 'exportVideo']) {
    const { width, height } = readBack(
      await evaluate(page, `(element, all) => all.${write}(element, { shown: true, scale: 2 })`),
    );
    assert.deepEqual([width, height], [512, 288]);
  }
});

test('background lies under transparent cells, and dark ink gets white where there is no alpha', async (context) => {
  // The bottom left quadrant is the darkest and the bottom right the lightest.
  const cornersOf = async (ink, write) => {
    const markup = `<retro-image palette="${ink} transparent" match="ramp" dither="none" pixel-size="4" style="color: #0f0"><img src="${QUADRANTS}"></retro-image>`;
    const { rgbAt, width, height } = await exported(
      context,
      markup,
      `(element, { exportGif, exportVideo }) => ${write}`,
    );
    return [...rgbAt(2, height - 2), ...rgbAt(width - 2, height - 2)];
  };
  assertNear(await cornersOf('#000', "element.toBlob({ background: 'orange' })"), [0, 0, 0, 255, 165, 0], 0);
  assertNear(
    await cornersOf('#000', "exportGif(element, { background: 'currentColor' })"),
    [0, 0, 0, 0, 255, 0],
    0,
  );
  assertNear(
    await cornersOf('#000', "element.toBlob({ type: 'image/jpeg', scale: 8 })"),
    [0, 0, 0, 255, 255, 255],
    3,
  );
  assertNear(await cornersOf('#000', 'exportVideo(element)'), [0, 0, 0, 255, 255, 255], 3);
  assertNear(await cornersOf('#fff', 'exportVideo(element)'), [255, 255, 255, 0, 0, 0], 3);
  assertNear(
    await cornersOf('#000', "exportVideo(element, { background: '#888' })"),
    [0, 0, 0, 136, 136, 136],
    3,
  );
  await assert.rejects(
    cornersOf('#000', "element.toBlob({ background: 'blu' })"),
    /background: "blu" is not valid/,
  );
});

const HDR = '-c:v libvpx-vp9 -pix_fmt yuv420p10le -color_primaries bt2020 -colorspace bt2020nc -color_trc';
for (const [name, codec] of [
  ['sd.mp4', '-pix_fmt yuv420p'],
  ['bt709.mp4', '-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709'],
  ['hlg.webm', `${HDR} arib-std-b67`],
  ['pq.webm', `${HDR} smpte2084`],
]) {
  test(`${name} is saved in the colour that it shows`, async (context) => {
    const src = makeFile(
      name,
      `-f lavfi -i color=${name.endsWith('mp4') ? '0x20c040' : '0x907860'}:s=640x480:d=0.2 ${codec}`,
    );
    const page = await open(context, SCRIPT + video('palette="none" dither="none" pixel-size="32"', src));
    await rendered(page);
    const shown = channelsOf((await shoot(page, 'video')).colorAt(100, 100));
    const file = readBack(await evaluate(page, (element, { exportGif }) => exportGif(element)));
    assertNear(file.rgbAt(5, 5), shown, 3);
  });
}

test('a long first frame does not starve the rest of bits', async (context) => {
  const errorOf = async (name, timing) => {
    const src = makeFile(
      name,
      `-f lavfi -i color=gray:s=320x240:r=30:d=1 -vf noise=alls=100:allf=t${timing} -vsync vfr -c:v libvpx -b:v 20M`,
    );
    const { frames } = await exported(
      context,
      video('palette="mono" pixel-size="1"', src),
      (element, { exportVideo }) => exportVideo(element),
    );
    const last = frames.slice(-10);
    return (
      last.reduce((sum, frame) => frame.reduce((own, value) => own + Math.min(value, 255 - value), sum), 0) /
      (last.length * last[0].length)
    );
  };
  const [even, held] = [
    await errorOf('even.webm', ''),
    await errorOf('held.webm', ',setpts=PTS+sgn(N)*2/TB'),
  ];
  assert.ok(
    held <= even * 1.25 + 0.5,
    `pixels are ${held} from black or white, and ${even} without the long frame`,
  );
});

test('a revoked blob: address gives the whole GIF, and for a video an error that says so', async (context) => {
  const revoked = (path, event) => `async (element, { exportGif }) => {
    await customElements.whenDefined(element.localName);
    const media = element.firstChild;
    const src = URL.createObjectURL(await (await fetch('${path}')).blob());
    await new Promise((${event}) => Object.assign(media, { src, ${event} }));
    URL.revokeObjectURL(src);
    return exportGif(element).catch(({ message }) => message);
  }`;
  const gif = await exported(
    context,
    '<retro-image palette="red blue"><img></retro-image>',
    revoked('/test/fixtures/blink.gif', 'onload'),
  );
  assert.equal(gif.frames.length, 2);
  const page = await open(context, `${SCRIPT}<retro-video><video preload="auto"></video></retro-video>`);
  assert.match(
    await evaluate(page, revoked('/test/fixtures/rgb.webm', 'oncanplaythrough')),
    /has been revoked/,
  );
});

const toneOf = ({ sound }) =>
  sound.subarray(2000, 6000).filter((sample, at, all) => sample >= 0 && all[at - 1] < 0).length * 2;
const withSound = (name, options) =>
  video(
    '',
    makeFile(
      name,
      `-f lavfi -i color=red:s=64x48:d=1 -f lavfi -i sine=440:d=1:r=48000 -af volume=4 -pix_fmt yuv420p ${options}`,
    ),
  );
const as = (type, before = '') =>
  `(element, { exportVideo }) => { ${before}; return exportVideo(element, { type: 'video/${type}', scale: 2 }); }`;

test('AAC sound stays AAC in an MP4, with or without an AudioEncoder', async (context) => {
  for (const before of ['', 'delete globalThis.AudioEncoder']) {
    const file = await exported(context, withSound('aac.mp4', '-c:a aac'), as('mp4', before));
    assert.equal(file.audio.codec_name, 'aac');
    assertNear([toneOf(file)], [440], 6);
  }
});

test('5.1 sound is mixed down, and Opus is copied where nothing can encode', async (context) => {
  const mixed = await exported(context, withSound('surround.mp4', '-ac 6 -c:a aac'), as('webm'));
  const copied = await exported(
    context,
    withSound('opus.webm', '-c:a libopus'),
    as('webm', 'delete globalThis.AudioEncoder'),
  );
  assert.deepEqual([mixed.audio.channels, copied.audio.codec_name], [2, 'opus']);
  assertNear([mixed, copied].map(toneOf), [440, 440], 6);
});

test('a GIF frame of over 655 s is split', async (context) => {
  const file = await exported(
    context,
    `<retro-image><img src="${QUADRANTS}"></retro-image>`,
    (element, { exportGif }) => exportGif(element, { duration: 1400 }),
  );
  assert.equal(Math.round(file.durations.reduce((sum, duration) => sum + duration) * 100), 140000);
  assert.deepEqual(file.frames, Array(3).fill(file.frames[0]));
});

test('a cancelled or failed export closes every codec', async (context) => {
  const states = await inPage(
    context,
    video('', '/test/fixtures/rgb.webm'),
    async (element, { exportVideo }) => {
      const codecs = [];
      for (const { prototype } of [VideoEncoder, VideoDecoder, AudioEncoder, AudioDecoder]) {
        const { configure } = prototype;
        prototype.configure = function (config) {
          codecs.push(this);
          configure.call(this, config);
        };
      }
      const controller = new AbortController();
      const fail = () => JSON.parse('{');
      for (const [stop, signal] of [[() => controller.abort(), controller.signal], [fail]])
        await exportVideo(element, { signal, onProgress: (share) => share > 0.2 && stop() }).catch(() => {});
      const isOpen = ({ state }) => state !== 'closed';
      for (let waits = 0; codecs.some(isOpen) && waits < 100; waits++)
        await new Promise((resolve) => setTimeout(resolve, 50));
      return {
        kinds: new Set(codecs.map(({ constructor }) => constructor.name)).size,
        open: codecs.filter(isOpen).map(String),
      };
    },
  );
  assert.deepEqual(states, { kinds: 4, open: [] });
});

for (const turn of [90, 180]) {
  test(`a clip that is stored turned by ${turn}° is saved as ffmpeg shows it`, async (context) => {
    const upright = makeFile('upright.mp4', '-i test/fixtures/quadrants.webm -t 0.2 -an -pix_fmt yuv420p');
    const turned = makeFile(`turned-${turn}.mp4`, `-i .${upright} -c copy -metadata:s:v rotate=${turn}`);
    const saved = await exported(
      context,
      `<retro-video resolution="8x8" posterize="2" dither="none"><video src="${turned}" preload="auto"></video></retro-video>`,
      (element, { exportGif }) => exportGif(element),
    );
    const cornersOf = ({ width, height, rgbAt }) =>
      [1, 3].flatMap((y) =>
        [1, 3].map((x) => rgbAt((x * width) >> 2, (y * height) >> 2).map((byte) => byte > 127)),
      );
    assert.notDeepEqual(cornersOf(saved), cornersOf(readMedia(`.${upright}`)));
    assert.deepEqual(
      cornersOf(saved),
      cornersOf(readMedia(`.${makeFile('shown.png', `-i .${turned} -frames:v 1`)}`)),
    );
  });
}
