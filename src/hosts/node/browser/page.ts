// Runs in the headless browser: takes one order after another, and draws each with the elements themselves.
import { exportGif, exportVideo } from '../../../entries/export.js';
import { RetroError, type RetroImage } from '../../../entries/index.js';
import type { Order, Outcome } from '../protocol.js';

type Media = HTMLImageElement | HTMLVideoElement;

const post = (path: string, body: BodyInit): Promise<Response> => fetch(path, { method: 'POST', body });

const loads = (media: Media, src: string): Promise<boolean> =>
  new Promise((resolve) => {
    media.onload = media.onloadeddata = () => resolve(true);
    media.onerror = () => resolve(false);
    media.src = src;
  });

/** Only trying tells, as names are often wrong. */
async function openMedia(address: string): Promise<Media> {
  const image = new Image();
  if (await loads(image, address)) return image;
  const video = Object.assign(document.createElement('video'), { preload: 'auto' });
  if ((await loads(video, address)) && video.videoWidth) return video;
  throw new RetroError(
    'media',
    'It is not a picture or a clip that this browser can read. Use JPEG, PNG, WebP, AVIF, GIF, SVG, WebM, or MP4 with H.264.',
  );
}

async function seek(video: HTMLVideoElement, start: number): Promise<void> {
  if (start >= video.duration) throw new RetroError('media', `start: ${start} is past the end of the media.`);
  await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime: start }));
}

async function toFile(
  element: RetroImage,
  media: Media,
  { format, scale, background, start, duration, audio }: Order,
): Promise<Blob> {
  const look = { shown: scale === undefined, scale, background };
  if (format === 'png' || format === 'webp') {
    if (start && 'videoWidth' in media) await seek(media, start);
    return element.toBlob({ ...look, type: `image/${format}` });
  }
  let percent = 0;
  const onProgress = (share: number): void => {
    if (Math.floor(share * 100) > percent)
      void post('progress', String((percent = Math.floor(share * 100)) / 100));
  };
  const clip = { ...look, start, duration, onProgress };
  return format === 'gif'
    ? exportGif(element, clip)
    : exportVideo(element, { ...clip, audio, type: `video/${format}` });
}

async function draw(order: Order, address: string): Promise<Blob> {
  const media = await openMedia(address);
  const element = document.createElement('videoWidth' in media ? 'retro-video' : 'retro-image');
  let mistake: RetroError | undefined;
  element.addEventListener('retro-error', ({ detail }) => (mistake ??= detail));
  for (const [name, value] of order.attributes) element.setAttribute(name, value);
  // Off screen an animation holds its first frame, and nothing is drawn but what is asked for.
  media.style.cssText = 'position: fixed; top: 1000vh';
  document.body.style.fontFamily = 'monospace';
  if (order.width) media.style.width = `${order.width}px`;
  element.append(media);
  document.body.append(element);
  try {
    await element.whenRendered();
    if (mistake) throw mistake;
    return await toFile(element, media, order);
  } finally {
    element.remove();
    media.removeAttribute('src');
    if ('load' in media) media.load();
  }
}

async function fulfil(order: Order): Promise<Outcome> {
  const warnings: string[] = [];
  console.warn = (text: string) =>
    text.startsWith('retro-media: ') && warnings.push(text.replace('retro-media: ', ''));
  let address = '';
  try {
    address = URL.createObjectURL(await (await fetch(order.source)).blob());
    await post('file', await draw(order, address));
    return { warnings };
  } catch (error) {
    const { code, message } =
      error instanceof RetroError ? error : { code: 'media' as const, message: (error as Error).message };
    return { warnings, error: { code, message } };
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** An element that stays on the page keeps the WebGL context, and its compiled shaders, from one file to the next. */
const keeper = document.body.appendChild(document.createElement('retro-image'));
keeper.append(new Image());

// One order a line. The answer stays open, so Node hears at once if the page dies.
const orders = (await fetch('orders')).body!.pipeThrough(new TextDecoderStream()).getReader();
for (let text = ''; ;) {
  const { value } = await orders.read();
  if (value === undefined) break;
  text += value;
  if (!text.endsWith('\n')) continue;
  const order = JSON.parse(text) as Order;
  text = '';
  await post('outcome', JSON.stringify(await fulfil(order)));
  // Decoded pictures and files are freed only by the collector, which sees small objects and is in no hurry.
  (globalThis as { gc?: () => void }).gc?.();
}
