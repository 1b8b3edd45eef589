// Makes this browser act as one that cannot be run here, as far as that one's source or docs describe it.
import { afterTest, replace } from './page.js';

export const DEVICES = {
  iPhone: { vendor: 'Apple Computer, Inc.', platform: 'iPhone', userAgent: 'iPhone OS 17_4 like Mac OS X' },
  WebKitGTK: { vendor: 'Apple Computer, Inc.', platform: 'Linux x86_64', userAgent: 'X11; Linux x86_64' },
};

export function poseAs(device) {
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value, configurable: true });
    afterTest(() => delete navigator[name]);
  }
}

export function without(name) {
  const { [name]: value } = globalThis;
  delete globalThis[name];
  if (value) afterTest(() => (globalThis[name] = value));
}

/** As a browser that cannot draw HTML into a canvas. */
export function withoutHtmlInCanvas() {
  const { prototype } = CanvasRenderingContext2D;
  const { drawElementImage } = prototype;
  delete prototype.drawElementImage;
  if (drawElementImage) afterTest(() => Object.assign(prototype, { drawElementImage }));
}

/** Changes the bytes of every read from a canvas. The tests' own reads, from an OffscreenCanvas, stay true. */
function spoilReads(spoil, { webGl }) {
  const forget = () => delete globalThis[Symbol.for('retro-media.reads')];
  forget();
  afterTest(forget);
  replace(CanvasRenderingContext2D.prototype, 'getImageData', (original, ...area) => {
    const pixels = original(...area);
    spoil(pixels.data);
    return pixels;
  });
  if (!webGl) return;
  replace(WebGLRenderingContext.prototype, 'readPixels', (original, ...parameters) => {
    original(...parameters);
    spoil(parameters.at(-1));
  });
}

/** As Firefox does with `privacy.resistFingerprinting`. */
export const falsifyReads = () =>
  spoilReads((data) => data.forEach((_, at) => (data[at] = (at % 32) * 8 + 3)), { webGl: true });

/** As Brave does by default, though it flips fewer bits. */
export const addNoiseToReads = ({ webGl = false } = {}) =>
  spoilReads((data) => data.forEach((_, at) => at % 4 < 3 && at % 7 === 0 && (data[at] ^= 1)), { webGl });
