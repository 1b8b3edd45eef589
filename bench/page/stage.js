// Puts media on the page, and checks what is drawn of it.
import { mean, median } from './timing.js';

export const BOX = { width: 1280, height: 720 };

/** 3-3-2 bits, moved off the even lattice so that it is no easier than any other palette. */
export const COLORS_256 = Array.from({ length: 256 }, (_, at) => {
  const channels = [((at >> 5) * 255) / 7, (((at >> 2) & 7) * 255) / 7, (at & 3) * 85];
  return `rgb(${channels.map((value, channel) => Math.round(Math.abs(value - ((at * (channel + 3)) % 11)))).join(' ')})`;
});

export async function loadImage(src, size) {
  const image = Object.assign(new Image(), { src, ...size });
  await image.decode();
  return image;
}

export async function loadVideo(name, size = BOX) {
  // From memory, as a plain file server cannot seek.
  const src = URL.createObjectURL(await (await fetch(`media/${name}.mp4`)).blob());
  const video = Object.assign(document.createElement('video'), { src, muted: true, loop: true, ...size });
  await new Promise((oncanplaythrough, onerror) => Object.assign(video, { oncanplaythrough, onerror }));
  return video;
}

export const createCanvas = (size) => Object.assign(document.createElement('canvas'), size);

export function wrap(child, options) {
  const tag = `retro-${child.localName.replace('img', 'image')}`;
  const element = Object.assign(document.createElement(tag), options);
  element.append(child);
  return document.body.appendChild(element);
}

/** The canvas that the element has on show, itself or as its child's background. */
export function outputOf(element) {
  const canvas = element.shadowRoot.querySelector('[part~=output] canvas');
  const isAtRest = getComputedStyle(element.firstChild).backgroundSize.includes('%');
  if (!isAtRest && !canvas?.checkVisibility({ visibilityProperty: true }))
    throw new Error('The element shows no output.');
  return canvas;
}

export function pixelsOf(drawable, { width, height } = drawable) {
  const context = createCanvas({ width, height }).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(drawable, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Brightness in a few large patches, less its mean. */
function outline(drawable) {
  const { data } = pixelsOf(drawable, { width: 16, height: 10 });
  const values = Array.from(
    { length: 160 },
    (_, at) => data[at * 4] + 2 * data[at * 4 + 1] + data[at * 4 + 2],
  );
  const middle = mean(values);
  return values.map((value) => value - middle);
}

/** The correlation of the two pictures' outlines. A blank picture has none. */
export function likeness(shown, source) {
  const [a, b] = [shown, source].map(outline);
  return a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b) || 0;
}

export const isPictureOf = (shown, source) => likeness(shown, source) > 0.8;

export function checkPicture(shown, source) {
  if (!isPictureOf(shown, source))
    throw new Error(`The wrong picture was drawn: its likeness is ${likeness(shown, source).toFixed(2)}.`);
}

export const checkShown = (element) => checkPicture(outputOf(element), element.firstChild);

/** Milliseconds for each call of `draw`, until the GPU has really drawn it: the median of several batches. */
export function costOf(draw, canvas, batch = 5) {
  const times = Array.from({ length: 8 }, () => {
    const start = performance.now();
    for (let count = 0; count < batch; count++) draw();
    pixelsOf(canvas(), { width: 1, height: 1 });
    return (performance.now() - start) / batch;
  });
  return median(times.slice(1));
}

/** The cost of one whole picture on the GPU: upload, sample, quantize and display. */
export async function pictureCost(elements) {
  for (const element of elements) element.renderer = 'gpu';
  await Promise.all(elements.map((element) => element.whenRendered()));
  const cost = costOf(
    () => elements.forEach((element) => element.refresh()),
    () => outputOf(elements.at(-1)),
  );
  elements.forEach(checkShown);
  return cost;
}

export function shareChanged({ data: a }, { data: b }) {
  const [first, second] = [a, b].map(({ buffer }) => new Uint32Array(buffer));
  return first.filter((cell, at) => cell !== second[at]).length / first.length;
}

export const nextVideoFrame = (video) =>
  new Promise((resolve) => video.requestVideoFrameCallback((_, frame) => resolve(frame)));

/** Returns a function that tells how many WebGL draws the page has made since. */
export function countDraws() {
  let draws = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['drawArrays', 'drawElements']) {
      const draw = prototype[name];
      prototype[name] = function (...rest) {
        draws++;
        draw.apply(this, rest);
      };
    }
  }
  return () => draws;
}
