import { handleOf } from '../../src/hosts/browser/element/access.ts';
import { OffscreenRenderer } from '../../src/hosts/browser/export/offscreen-renderer.ts';
import { render } from './page.js';

export const FPS = 25;

function cellsOf(plan, renderer) {
  const { data, width } = renderer.readGrid(plan);
  return new ImageData(new Uint8ClampedArray(data), width);
}

/** The cells of each frame, by the renderer that exports use. It keeps its own time, whatever the machine's speed. */
export async function play(look, pictures, read = cellsOf) {
  const { width, height } = pictures[0];
  // Of two attributes with one name the first counts, so the look may state its own size.
  const element = await render(
    `<retro-canvas ${look} pixel-size="1"><canvas width="${width}" height="${height}"></canvas></retro-canvas>`,
  );
  const renderer = new OffscreenRenderer(handleOf(element));
  const image = Object.assign(document.createElement('canvas'), { width, height });
  const frame = { width, height, image, natural: { width, height }, mediaId: 0, moving: true };
  const results = [];
  for (const [at, picture] of pictures.entries()) {
    image.getContext('2d').putImageData(picture, 0, 0);
    results.push(
      await read(await renderer.plan({ ...frame, shot: picture.shot, exportedAt: at / FPS }), renderer),
    );
  }
  renderer.dispose();
  element.remove();
  return results;
}
