import { expect } from 'chai';
import { hex, linear, rgb } from './colors.js';

export * from './colors.js';

/** ImageData from a function of x and y that gives three or four bytes. */
export function paint(width, height, colorAt) {
  const image = new ImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    for (let channel = 0; channel < 4; channel++) image.data[at * 4 + channel] = color[channel] ?? 255;
  }
  return image;
}

export function toUrl(image) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toDataURL();
}

export const flat = (color, width = 16, height = width) => toUrl(paint(width, height, () => rgb(color)));

export const QUADRANTS = [
  [224, 32, 32],
  [32, 224, 32],
  [32, 32, 224],
  [224, 224, 32],
];

/** Smooth, colourful and different everywhere, with a dark and a light corner: a stand-in for a photograph. */
export const scenery = (width, height) =>
  paint(width, height, (x, y) => {
    const [u, v] = [x / width, y / height];
    const light = 0.08 + 0.9 * (0.6 * u + 0.4 * v);
    return [0, 2.1, 4.2].map((phase) => 255 * light * (0.78 + 0.22 * Math.sin(phase + 7 * u - 5 * v)));
  });

export async function toImageData(source) {
  const bitmap = await createImageBitmap(
    typeof source === 'string' ? await (await fetch(source)).blob() : source,
  );
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

const pixelIn = (data, at) => [data[at * 4], data[at * 4 + 1], data[at * 4 + 2], data[at * 4 + 3]];

export function pixelAt({ data, width, height }, x, y) {
  if (!(x >= 0 && y >= 0 && x < width && y < height))
    throw new Error(`${x}, ${y} is outside a picture of ${width}×${height}.`);
  return pixelIn(data, Math.floor(y) * width + Math.floor(x));
}

export const pixelsOf = ({ data }) => Array.from({ length: data.length / 4 }, (_, at) => pixelIn(data, at));

/** How many pixels have each colour, whatever their alpha. */
function countColors({ data }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  return new Map(
    Array.from(counts, ([color, count]) => [hex([color >> 16, (color >> 8) & 255, color & 255]), count]),
  );
}

export const colorsOf = (image) => [...countColors(image).keys()].sort();
export const shareOf = (image, color) => (countColors(image).get(color) ?? 0) / (image.data.length / 4);

const LIGHT = Array.from({ length: 256 }, (_, byte) => linear(byte / 255));

export const meanLight = ({ data }) =>
  [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < data.length; at += 4) sum += LIGHT[data[at]];
    return sum / (data.length / 4);
  });

export const crop = (image, { x, y, width, height }) =>
  paint(Math.round(width), Math.round(height), (column, row) =>
    pixelAt(image, Math.round(x) + column, Math.round(y) + row),
  );

export const quadrantsOf = (image) =>
  [0, 1, 2, 3].map((index) =>
    pixelAt(image, image.width * (index % 2 ? 0.75 : 0.25), image.height * (index > 1 ? 0.75 : 0.25)),
  );

/** The share of pixels in which some channel differs by more than the tolerance. */
export function shareDiffering(actual, expected, tolerance = 0) {
  expect([actual.width, actual.height], 'size').to.deep.equal([expected.width, expected.height]);
  let count = 0;
  for (let at = 0; at < actual.data.length; at += 4) {
    for (let channel = 0; channel < 4; channel++) {
      if (Math.abs(actual.data[at + channel] - expected.data[at + channel]) <= tolerance) continue;
      count++;
      break;
    }
  }
  return count / (actual.data.length / 4);
}

/** Runs a check of two pictures. If it fails, its error carries them, and page.js has them saved. */
export function withPictures(pictures, check) {
  try {
    check();
  } catch (error) {
    throw Object.assign(error, { pictures });
  }
}

/** No channel differs by more than the tolerance, except in at most this share of the pixels. */
export const expectSamePicture = (actual, expected, tolerance = 0, share = 0) =>
  withPictures({ actual, expected, tolerance }, () =>
    expect(shareDiffering(actual, expected, tolerance), 'the share of pixels that differ').to.be.at.most(
      share,
    ),
  );

export const isNear = (actual, expected, tolerance) =>
  expected.every((value, channel) => Math.abs(actual[channel] - value) <= tolerance);

export function expectNear(actual, expected, tolerance = 0) {
  expect(isNear(actual, expected, tolerance), `${actual} is within ${tolerance} of ${expected}`).to.equal(
    true,
  );
}
