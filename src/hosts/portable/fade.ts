import type { Subject } from '../../core/picture/picture.js';
import type { Fade } from '../../core/stages/fade/masks.js';
import { blankBitmap, type Bitmap } from '../../core/util/bitmap.js';
import { resample } from './resample.js';

/** The picture in its box, with no look. */
export function originalOf({ picture, geometry }: Subject): Bitmap {
  const { x, y, width, height } = geometry.picture;
  const [across, down] = [picture.width / width, picture.height / height];
  const box = {
    x: -x * across,
    y: -y * down,
    width: geometry.width * across,
    height: geometry.height * down,
  };
  return resample(picture.image as Bitmap, box, geometry, true);
}

/** Joins the effect and the original, as `Compositor` does on a page. */
export function paintFade(subject: Subject, fade: Fade, effect: Bitmap): Bitmap {
  const { width, height, cell, columns, rows } = subject.geometry;
  const original = fade.showsOriginal ? originalOf(subject) : blankBitmap(effect);
  const masks = fade.masksFor(subject);
  const { data } = blankBitmap(effect);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor((y + 0.5 - cell.y) / cell.height);
    for (let x = 0; x < width; x++, at += 4) {
      const column = Math.floor((x + 0.5 - cell.x) / cell.width);
      if (masks && (row < 0 || row >= rows || column < 0 || column >= columns)) continue;
      const inMask = (row * columns + column) * 4 + 3;
      const ofEffect =
        effect.data[at + 3] * (masks ? masks.effect[inMask] / 255 : fade.presence * fade.amount);
      const ofOriginal =
        original.data[at + 3] * (masks ? masks.original[inMask] / 255 : fade.presence * (1 - fade.amount));
      const alpha = ofEffect + ofOriginal;
      for (let channel = at; alpha && channel < at + 3; channel++)
        data[channel] = Math.round(
          (effect.data[channel] * ofEffect + original.data[channel] * ofOriginal) / alpha,
        );
      data[at + 3] = Math.round(alpha);
    }
  }
  return { width, height, data };
}
