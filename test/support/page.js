import { advance, frames, holdClock, pass, until } from './page-clock.js';
import '../../dist/retro-media.js';
import { command, toBase64 } from './commands.js';
import { colorsOf, crop, toImageData, toUrl } from './pictures.js';

export { advance, frames, pass, until };

export const TAGS = 'retro-image, retro-video, retro-canvas, retro-backdrop, retro-html';
export const isFirefox = navigator.userAgent.includes('Firefox');
export const isWebKit = navigator.vendor.startsWith('Apple');

/** For a test of something that WebKitGTK itself lacks. */
export const itExceptInWebKit = isWebKit ? it.skip : it;

/** For a test that must watch real time, or that repeats another at length. `npm run test:full` runs it. */
export const itInFull = globalThis.isFullRun ? it : it.skip;

/** Puts markup on the page until the test ends, and returns the element around it. */
export function place(markup) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = `<div>${markup}</div>`;
  afterTest(() => holder.remove());
  return holder.firstChild;
}

export async function renderAll(markup) {
  const root = place(markup);
  await Promise.all([...root.querySelectorAll(TAGS)].map((element) => element.whenRendered()));
  return root;
}

/** Returns the first retro element of the markup, once all are drawn. */
export const render = async (markup) => (await renderAll(markup)).querySelector(TAGS);

export const imageMarkup = (source, attributes = '', style = '') =>
  `<retro-image ${attributes}><img alt="" style="display:block;${style}" src="${typeof source === 'string' ? source : toUrl(source)}"></retro-image>`;

/** Lets the contexts go that outlast the last element. Call with no element on the page. */
export const outlastContexts = () => pass(31_000);

/** The cells of a picture drawn at one cell a pixel. */
export async function quantize(source, attributes = '') {
  const element = await render(imageMarkup(source, `pixel-size="1" ${attributes}`));
  const cells = await element.toImageData();
  element.remove();
  return cells;
}

export const eventOn = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** The part of an element's box that is in the window, in whole pixels. */
function visibleBoxOf(element) {
  const box = element.getBoundingClientRect();
  const [left, top] = [box.x, box.y].map(Math.round);
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const width = Math.min(left + Math.round(box.width), innerWidth) - x;
  const height = Math.min(top + Math.round(box.height), innerHeight) - y;
  if (width <= 0 || height <= 0) throw new Error(`The <${element.localName}> is not on screen.`);
  return { x, y, width, height };
}

let lastScreenshot;

/** What is really on screen, within an element's box if one is given. */
export async function screenshot(element) {
  await frames(2);
  const box = element && visibleBoxOf(element);
  const png = await command('screenshot', box && { ...box, x: box.x + scrollX, y: box.y + scrollY });
  const image = await toImageData(
    new Blob([Uint8Array.from(atob(png), (character) => character.charCodeAt(0))]),
  );
  // WebKit's driver always gives the whole window.
  return (lastScreenshot = box && isWebKit ? crop(image, box) : image);
}

const toPayload = (image) =>
  image && { width: image.width, height: image.height, data: toBase64(image.data) };

// A failed test leaves the pictures that it compared, or else the last that it saw.
afterEach(async function () {
  const { state, err } = this.currentTest;
  const { actual = lastScreenshot, expected, tolerance } = err?.pictures ?? {};
  lastScreenshot = undefined;
  if (state !== 'failed' || !actual) return;
  const title = this.currentTest.fullTitle();
  const folder = await command('save-pictures', {
    title,
    actual: toPayload(actual),
    expected: toPayload(expected),
    tolerance,
  });
  err.message += `\nThe pictures are in ${folder}`;
});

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

/** Until the test ends, the page's clock moves only by `advance()`, `pass()` and `stepUntil()`. */
export const stopClock = () => afterTest(holdClock());

/** Moves the clock on in small steps, and looks after each, so that a slow machine misses nothing. */
export const stepUntil = (condition, message) =>
  until(async () => {
    advance(50);
    await frames(1);
    return condition();
  }, message);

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

/** Records the GPU's passes, and the pictures that the CPU puts on show. */
export const spyOnDraws = () => [
  spy(WebGLRenderingContext.prototype, 'drawArrays'),
  spy(CanvasRenderingContext2D.prototype, 'putImageData'),
];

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

/** Has a video play a live stream. Returns the 2D context that the stream shows, so the test decides when a scene ends. */
export async function playLive(video, picture) {
  const { width, height } = picture;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.putImageData(picture, 0, 0);
  // A stream has a frame only for a paint.
  everyFrame(() => context.drawImage(context.canvas, 0, 0));
  const stream = (video.srcObject = context.canvas.captureStream());
  afterTest(() => stream.getTracks()[0].stop());
  await video.play();
  return context;
}

/** The child paints the result itself, as its background. */
export function isAtRest(child) {
  const { backgroundImage, backgroundSize } = getComputedStyle(child);
  return backgroundImage.includes('blob:') && backgroundSize.includes('%');
}

export const untilAtRest = (child) => stepUntil(() => isAtRest(child), 'it comes to rest');

export const ownsContext = (element) => element.shadowRoot.querySelector('canvas')?.getContext('2d') === null;

/** The canvas that an element shows. Reading it asks nothing of the element, unlike `toImageData()`. */
export async function shownBy(element) {
  const canvas = element.shadowRoot.querySelector('[part=output] canvas');
  return canvas ? toImageData(canvas) : new ImageData(1, 1);
}

export const untilDrawnOnly = (element, color) =>
  until(async () => colorsOf(await shownBy(element)).join() === color, `it draws ${color}`);
