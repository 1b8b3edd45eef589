import 'retro-media';
import type { RetroCanvas } from 'retro-media';
import { exportGif, exportVideo } from 'retro-media/export';
import clip from './clip.mp4';
import KNOWN from './known-cells.json';
import {
  colorsIn,
  createCanvas,
  createImage,
  decode,
  expectCells,
  isNear,
  pixelsOf,
  SIZE,
} from './pictures.js';

/** Puts its element on the stage, and throws if it is drawn wrongly. */
export type Check = (stage: HTMLElement, signal: AbortSignal) => Promise<void>;

type Retro = Pick<RetroCanvas, 'whenRendered' | 'toImageData' | 'toBlob'> & HTMLElement;

const [RED, GREEN, BLUE] = ['#ff0000', '#00ff00', '#0000ff'];
const INKS = { palette: `${RED} ${GREEN} ${BLUE}`, dither: 'none' };
const CELLS = SIZE.width * SIZE.height;

/** Dull red, green and blue bars, and what the inks make of them. */
const bars = (): HTMLImageElement =>
  createImage((x) => [0, 1, 2].map((channel) => (channel === (x >> 2) % 3 ? 220 : 30)));
const BARS = Array.from({ length: CELLS }, (_, at) => [RED, GREEN, BLUE][((at % SIZE.width) >> 2) % 3]);

function wrap(stage: HTMLElement, child: HTMLElement, look: object): Retro {
  const element = document.createElement(`retro-${child.localName.replace('img', 'image')}`) as Retro;
  Object.assign(element, { resolution: `${SIZE.width}x${SIZE.height}`, renderer: 'gpu', ...look }).append(
    child,
  );
  stage.replaceChildren(element);
  return element;
}

async function until<T>(find: () => T, signal: AbortSignal): Promise<NonNullable<T>> {
  for (;;) {
    const found = find();
    if (found) return found;
    signal.throwIfAborted();
    await new Promise(requestAnimationFrame);
  }
}

/** Reads what is on the page. `toImageData()` would have it drawn anew. */
async function untilShows(element: Retro, wanted: string, signal: AbortSignal): Promise<void> {
  const shows = (): boolean => {
    const output = element.shadowRoot!.querySelector('canvas');
    return Boolean(output && colorsIn(pixelsOf(output)).every((color) => isNear(color, wanted)));
  };
  await until(shows, signal);
}

const still: Check = async (stage, signal) => {
  const child = bars();
  expectCells(await wrap(stage, child, INKS).toImageData(), BARS);
  const background = await until(() => /"(blob:.*?)"/.exec(getComputedStyle(child).backgroundImage), signal);
  expectCells(pixelsOf(await decode(background[1])), BARS);
};

const createVideo = (file: Blob): HTMLVideoElement =>
  Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    src: URL.createObjectURL(file),
  });

/** The clip is red, and then green. */
const video: Check = async (stage, signal) => {
  const child = createVideo(new Blob([clip], { type: 'video/mp4' }));
  const element = wrap(stage, child, INKS);
  child.onended = () => void child.play();
  await child.play();
  await element.toImageData();
  for (const color of [RED, GREEN]) await untilShows(element, color, signal);
  child.pause();
};

const canvas =
  (painterOf: (canvas: HTMLCanvasElement) => (red: number, green: number, blue: number) => void): Check =>
  async (stage, signal) => {
    const child = createCanvas();
    const element = wrap(stage, child, INKS);
    const paint = painterOf(child);
    paint(220, 30, 30);
    expectCells(await element.toImageData(), Array<string>(CELLS).fill(RED));
    await new Promise(requestAnimationFrame);
    paint(30, 30, 220);
    await untilShows(element, BLUE, signal);
  };

const canvas2d = canvas((child) => (...color) => {
  Object.assign(child.getContext('2d')!, { fillStyle: `rgb(${color.join()})` }).fillRect(
    0,
    0,
    SIZE.width,
    SIZE.height,
  );
});

const webGl = canvas((child) => (red, green, blue) => {
  const gl = child.getContext('webgl');
  if (!gl) throw new Error('There is no WebGL.');
  gl.clearColor(red / 255, green / 255, blue / 255, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
});

/** An sRGB grey of 137 has a quarter of white's light. */
const diffusion: Check = async (stage) => {
  const grey = createImage(() => [137, 137, 137]);
  const cells = await wrap(stage, grey, { palette: 'mono', dither: 'floyd-steinberg' }).toImageData();
  const share = colorsIn(cells).filter((color) => color === '#ffffff').length / CELLS;
  if (Math.abs(share - 0.25) > 0.03)
    throw new Error(`${Math.round(share * 100)}% of the cells are white, not 25%.`);
};

/** They are what Chromium gives with no GPU. One that rounds differently may tip a few. */
const knownCells =
  (renderer: string): Check =>
  async (stage) => {
    for (const { look, colors, rows } of KNOWN) {
      const picture = createImage((x, y) => [x * 8, y * 16, 250 - x * 4 - y * 7]);
      const wanted = [...rows.join('')].map((digit) => colors[parseInt(digit, 16)]);
      expectCells(await wrap(stage, picture, { ...look, renderer }).toImageData(), wanted, 0.02);
    }
  };

const stillExports: Check = async (stage) => {
  const element = wrap(stage, bars(), INKS);
  for (const file of [await element.toBlob(), await exportGif(element)])
    expectCells(pixelsOf(await decode(URL.createObjectURL(file))), BARS);
};

const videoExport: Check = async (stage, signal) => {
  const child = createCanvas();
  const draw = (): void =>
    Object.assign(child.getContext('2d')!, { fillStyle: '#1edc1e' }).fillRect(0, 0, 99, 99);
  draw();
  const file = await exportVideo(wrap(stage, child, INKS), { draw, duration: 1, fps: 5, scale: 4, signal });
  const player = Object.assign(createVideo(file), { loop: true });
  await player.play();
  await until(() => colorsIn(pixelsOf(player)).every((color) => isNear(color, GREEN, 48)), signal);
  player.pause();
};

export const CHECKS: Record<string, Check> = {
  Still: still,
  Video: video,
  '2D canvas': canvas2d,
  'WebGL canvas': webGl,
  Diffusion: diffusion,
  'Known cells': knownCells('gpu'),
  'Known cells on the CPU': knownCells('cpu'),
  'PNG and GIF': stillExports,
  'Video export': videoExport,
};
