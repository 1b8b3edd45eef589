import { fixtureSync, nextFrame, waitUntil } from '@open-wc/testing';
import '../../dist/retro-media.js';
import { command } from './commands.js';
import { colorsOf, crop, toImageData, toUrl } from './pictures.js';

export const TAGS = 'retro-image, retro-video, retro-canvas, retro-backdrop';
export const isFirefox = navigator.userAgent.includes('Firefox');
export const isWebKit = navigator.vendor.startsWith('Apple');

/** For a test of something that WebKitGTK itself lacks. */
export const itExceptInWebKit = isWebKit ? it.skip : it;

/** Puts markup on the page until the test ends, and returns the element around it. */
export const place = (markup) => fixtureSync(`<div>${markup}</div>`);

export async function renderAll(markup) {
  const root = place(markup);
  await Promise.all([...root.querySelectorAll(TAGS)].map((element) => element.whenRendered()));
  return root;
}

/** Returns the first retro element of the markup, once all are drawn. */
export const render = async (markup) => (await renderAll(markup)).querySelector(TAGS);

export const imageMarkup = (source, attributes = '', style = '') =>
  `<retro-image ${attributes}><img alt="" style="display:block;${style}" src="${typeof source === 'string' ? source : toUrl(source)}"></retro-image>`;

/** The cells of a picture drawn at one cell a pixel. */
export async function quantize(source, attributes = '') {
  const element = await render(imageMarkup(source, `pixel-size="1" ${attributes}`));
  const cells = await element.toImageData();
  element.remove();
  return cells;
}

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await nextFrame();
}

export const until = (condition, message) => waitUntil(condition, message, { timeout: 15_000, interval: 20 });
export const eventOn = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** What is really on screen, within an element's box if one is given. */
export async function screenshot(element) {
  await frames(2);
  const bytes = Uint8Array.from(atob(await command('screenshot')), (character) => character.charCodeAt(0));
  const image = await toImageData(new Blob([bytes]));
  return element ? crop(image, element.getBoundingClientRect()) : image;
}

export const untilShowsOnly = (element, color) =>
  until(async () => colorsOf(await screenshot(element)).join() === color, `it shows ${color}`);

/** A picture as it shows with these attributes. */
export async function shown(source, attributes, style) {
  const element = await render(imageMarkup(source, attributes, style));
  const shot = await screenshot(element.firstChild);
  element.remove();
  return shot;
}

export function record(target, type) {
  const events = [];
  target.addEventListener(type, (event) => events.push(event));
  return events;
}

export const failureOf = (element) =>
  element.whenRendered().then(
    () => Promise.reject(new Error('whenRendered() should have been rejected')),
    (error) => error,
  );

const restores = [];
afterEach(() =>
  restores
    .splice(0)
    .reverse()
    .forEach((restore) => restore()),
);

export const afterTest = (restore) => void restores.push(restore);

/** Gives a slow machine more than one chance to see each scene. With `loop`, WebKitGTK wraps before the last. */
export function playOverAndOver(video) {
  video.onended = () => video.play().catch(() => {});
  afterTest(() => (video.onended = null));
  return video.play();
}

/** Replaces a method until the test ends. The replacement gets the original first. */
export function replace(owner, method, replacement) {
  const original = owner[method];
  owner[method] = function (...parameters) {
    return replacement.call(this, original.bind(this), ...parameters);
  };
  afterTest(() => (owner[method] = original));
}

/** Records calls of a method until the test ends. */
export function spy(owner, method) {
  const calls = [];
  replace(owner, method, function (original, ...parameters) {
    const result = original(...parameters);
    calls.push({ target: this, parameters, result });
    return result;
  });
  return calls;
}

/** Calls a function on every animation frame until the test ends, or until the returned function is called. */
export function everyFrame(draw) {
  let count = 0;
  let request = requestAnimationFrame(function step() {
    request = requestAnimationFrame(step);
    draw(count++);
  });
  const stop = () => cancelAnimationFrame(request);
  afterTest(stop);
  return stop;
}

export function fill(context, color) {
  if (context instanceof WebGLRenderingContext) {
    context.clearColor(...color.map((byte) => byte / 255), 1);
    context.clear(context.COLOR_BUFFER_BIT);
  } else {
    context.fillStyle = `rgb(${color})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }
}

/** The child paints the result itself, as its background. */
export function isAtRest(child) {
  const { backgroundImage, backgroundSize } = getComputedStyle(child);
  return backgroundImage.includes('blob:') && backgroundSize.includes('%');
}

export const untilAtRest = (child) => until(() => isAtRest(child), 'it comes to rest');

export const ownsContext = (element) => element.shadowRoot.querySelector('canvas')?.getContext('2d') === null;

/** The canvas that an element shows. Reading it asks nothing of the element, unlike `toImageData()`. */
export async function shownBy(element) {
  const canvas = element.shadowRoot.querySelector('[part=output] canvas');
  return canvas ? toImageData(canvas) : new ImageData(1, 1);
}
