// Runs in the headless browser: takes one order after another, and draws each with the elements themselves.
import { exportAnimation, exportGif, exportVideo, type ExportOptions } from '../../../entries/export.js';
import { RetroError, type RetroImage } from '../../../entries/index.js';
import type { FileLook } from '../../../core/encode/file-look.js';
import { atScale } from '../../../core/encode/sizing.js';
import { STILL_TYPES } from '../../../core/encode/still-types.js';
import { warnOnConsole } from '../../../core/errors.js';
import { MAX_SIDE } from '../../../core/picture/canvas-layout.js';
import { computeGeometry, type Box } from '../../../core/picture/geometry.js';
import { layOut } from '../layout.js';
import { BACKDROP_SIZE, isMoving, isText, isVideo, type Outcome, type PageOrder } from '../protocol.js';
import { openMedia, seek, type Media } from './page-media.js';

const post = (path: string, body: BodyInit): Promise<Response> => fetch(path, { method: 'POST', body });

async function toFile(element: RetroImage, media: Media | undefined, order: PageOrder): Promise<Blob> {
  const { format, clip } = order;
  const look = order.look as ExportOptions & Pick<FileLook, 'plate'>;
  const isStill = !isMoving(order, media?.animation);
  // Only an export can step an animation or a backdrop to another time. A file of one frame is a still.
  const isStepped = isStill && Boolean(clip.start) && (!media || Boolean(media.animation));
  if (isStepped && (look.plate || !/png|webp/.test(format)))
    throw new RetroError(
      'option',
      'start: this takes a browser, which gives such a still only as png or webp.',
    );
  if (isStill && !isStepped) {
    const type = format === 'webp' ? 'image/webp' : STILL_TYPES[format as keyof typeof STILL_TYPES];
    return element.toBlob({ ...look, type });
  }
  let percent = 0;
  const onProgress = (share: number): void => {
    if (Math.floor(share * 100) > percent)
      void post('progress', String((percent = Math.floor(share * 100)) / 100));
  };
  const options = { ...look, ...clip, ...(isStepped && { duration: 0.001 }), onProgress };
  if (isVideo(format)) return exportVideo(element, { ...options, type: `video/${format as 'mp4'}` });
  if (format === 'gif') return exportGif(element, options);
  return exportAnimation(element, { ...options, type: format === 'webp' ? 'image/webp' : 'image/apng' });
}

/** Off screen an animation holds its first frame, and nothing is drawn but what is asked for. */
const styleOf = ({ width, height, fit, position }: Box): string =>
  `position: fixed; top: 1000vh; width: ${width}px; height: ${height}px; object-fit: ${fit}; object-position: ` +
  position.map(({ share, pixels }) => `calc(${share * 100}% + ${pixels}px)`).join(' ');

async function draw(order: PageOrder, media: Media | undefined): Promise<Blob> {
  const natural = media?.natural ?? BACKDROP_SIZE;
  const { box, resolution, warnings } = layOut(natural, order);
  const { look, clip, settings, format } = order;
  const drawsMarks =
    settings.mark.kind !== 'none' && look.shown && !look.plate && !isText(format) && format !== 'svg';
  const longestSide = (): number => {
    if (!look.scale) return Math.max(box.width, box.height) * box.pixelRatio;
    const file = atScale(computeGeometry(box, natural, natural, { ...settings, resolution }), look.scale);
    return Math.max(file.width, file.height);
  };
  if (drawsMarks && longestSide() > MAX_SIDE)
    throw new RetroError(
      'limit',
      `A browser draws marks at up to ${MAX_SIDE} pixels a side. Use a smaller size.`,
    );
  for (const warning of warnings) warnOnConsole(warning);
  const child = media?.child;
  const tag = !child ? 'retro-backdrop' : 'videoWidth' in child ? 'retro-video' : 'retro-image';
  const element = document.createElement(tag) as RetroImage;
  let mistake: RetroError | undefined;
  element.addEventListener('retro-error', ({ detail }) => (mistake ??= detail));
  for (const [name, value] of order.attributes) element.setAttribute(name, value);
  if (typeof resolution === 'object' && resolution.rows)
    element.resolution = `${resolution.columns}x${resolution.rows}`;
  (child ?? element).style.cssText = styleOf(box);
  document.body.style.fontFamily = 'monospace';
  if (child) element.append(child);
  document.body.append(element);
  try {
    await element.whenRendered();
    if (mistake) throw mistake;
    if (clip.start && child && 'videoWidth' in child && !isMoving(order)) await seek(child, clip.start);
    return await toFile(element, media, order);
  } finally {
    element.remove();
  }
}

async function fulfil(order: PageOrder): Promise<Outcome> {
  const warnings: string[] = [];
  console.warn = (text: string) =>
    text.startsWith('retro-media: ') && warnings.push(text.replace('retro-media: ', ''));
  let media: Media | undefined;
  try {
    if (order.source) media = await openMedia(await (await fetch(order.source)).blob());
    await post('file', await draw(order, media));
    return { warnings };
  } catch (error) {
    const { code, message } =
      error instanceof RetroError ? error : { code: 'media' as const, message: (error as Error).message };
    return { warnings, error: { code, message } };
  } finally {
    media?.close();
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
  const order = JSON.parse(text) as PageOrder;
  text = '';
  await post('outcome', JSON.stringify(await fulfil(order)));
  // Decoded pictures and files are freed only by the collector, which sees small objects and is in no hurry.
  (globalThis as { gc?: () => void }).gc?.();
}
