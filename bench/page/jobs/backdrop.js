// A backdrop that fills the window, beside Paper's generated dithering.
import { mountPaperField } from '../paper.js';
import { BOX, countDraws, pixelsOf, shareChanged } from '../stage.js';
import { frameRate, medians, pause, steadyFrameRate } from '../timing.js';

/** Checks too that every frame is drawn, and that the picture moves. */
async function measure(picture) {
  const rate = await steadyFrameRate();
  const draws = countDraws();
  let frames = 0;
  await frameRate(() => frames++, 1000);
  if (draws() < frames - 2) throw new Error(`It drew ${draws()} times in ${frames} frames.`);
  const before = picture();
  await pause(1000);
  if (!shareChanged(before, picture())) throw new Error('The field stands still.');
  return rate;
}

export function paper() {
  const mount = mountPaperField(BOX);
  return measure(() => {
    mount.setUniforms({});
    return pixelsOf(mount.canvasElement);
  });
}

export async function ours(field) {
  const element = Object.assign(document.createElement('retro-backdrop'), { field, palette: 'mono' });
  element.style.cssText = `width:${BOX.width}px;height:${BOX.height}px`;
  await document.body.appendChild(element).whenRendered();
  return measure(() => pixelsOf(element.shadowRoot.querySelector('[part~=output] canvas')));
}

export async function run({ trial, figure }) {
  const [theirs, clouds, plasma] = await medians([
    () => trial('paper'),
    () => trial('ours', 'clouds'),
    () => trial('ours', 'plasma'),
  ]);
  figure('page fps of Paper, our clouds, our plasma', [theirs, clouds, plasma]);
  figure('the slower of ours over Paper', Math.min(clouds, plasma) / theirs, { least: 3 });
}
