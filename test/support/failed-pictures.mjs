import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';

const FOLDER = join('.cache/failed-pictures', process.env.RETRO_BROWSER ?? 'chromium');
const MAGENTA = [255, 0, 255, 255];

/** The expected picture in pale grey, with magenta wherever the other differs by more than the tolerance. */
function differenceOf(actual, expected, tolerance) {
  const { width, height } = expected;
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const wanted = expected.data.subarray(at * 4, at * 4 + 4);
    const place = (y * actual.width + x) * 4;
    const isSame =
      x < actual.width &&
      wanted.every((byte, channel) => Math.abs(byte - actual.data[place + channel]) <= tolerance);
    const grey = 191 + wanted[1] / 4;
    data.set(isSame ? [grey, grey, grey, 255] : MAGENTA, at * 4);
  }
  return { width, height, data };
}

/** Writes a failed test's RGBA pictures to a folder of their own, and returns its path. `expected` may be missing. */
export function saveFailedPictures(title, { actual, expected, tolerance = 0 }) {
  const folder = join(FOLDER, title.replace(/[^\w.=]+/g, '-').slice(-200));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const pictures = {
    actual,
    ...(expected && { expected, difference: differenceOf(actual, expected, tolerance) }),
  };
  for (const [name, { width, height, data }] of Object.entries(pictures))
    writeFileSync(join(folder, `${name}.png`), encode({ width, height, data, channels: 4 }));
  return folder;
}
