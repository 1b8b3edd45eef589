// The twin of shaders/sample.frag, and the only pass that is written twice. It reads every pixel of the source, so it is
// worth a table for sRGB and weights that are worked out once. test/unit/cpu.test.mjs holds it to the shader.
import sample from '../../../shaders/sample.frag';
import { toLinear as exactLinear } from '../../core/color/space.js';
import { wordsOf } from '../../core/util/bitmap.js';
import { range } from '../../core/util/math.js';
import type { Pass } from './sheet.js';

const MAX_TAPS = 128;
const SLIVER = 0.01;

/** `shaders/lib/toLinear.glsl`, whose slight error decides how some cells round. */
function toLinear(value: number): number {
  const base = (value + 0.055) / 1.055;
  const root = Math.sqrt(base) - 1;
  const rest =
    1 + root * (0.800329 + root * (-0.074008 + root * (0.066885 + root * (0.065706 + root * 0.08718))));
  return value < 0.04045 ? value / 12.92 : base * base * rest;
}

const LINEAR = Float64Array.from(range(256), (byte) => toLinear(byte / 255));

/** `shaders/lib/roundToBytes.glsl` rounds up from here. */
const HALF = 0.5013;
/** The least light that gives more than each byte. */
const ABOVE = Float64Array.from(range(256), (byte) => exactLinear((byte + 1 - HALF) / 255));
/** Steps of light that are finer than any byte's, with the byte at which each begins. */
const STEPS = 4096;
const BYTE_AT = new Uint8Array(STEPS + 1);
ABOVE.forEach((light, byte) => BYTE_AT.fill(byte + 1, Math.ceil(light * STEPS)));

/** Far quicker than a power. */
function toSrgbByte(light: number): number {
  const byte = BYTE_AT[(light * STEPS) | 0];
  return light >= ABOVE[byte] ? byte + 1 : byte;
}

/** The pixels that one column or row of cells covers. All but the two ends count in full. */
interface Span {
  first: number;
  last: number;
  firstWeight: number;
  lastWeight: number;
  length: number;
}

/** The uniforms of `shaders/lib/cellArea.glsl`, across or down. */
type Axis = Record<'origin' | 'size' | 'shownFrom' | 'shownTo' | 'boxEnd' | 'side', number>;

function axisOf(numbers: Float32Array, axis: 0 | 1): Axis {
  const names = Object.entries(sample.numbers).flatMap(([name, count]) => Array<string>(count).fill(name));
  const valueOf = (name: string, skip = 0): number => numbers[names.indexOf(name) + skip + axis];
  return {
    origin: valueOf('origin'),
    size: valueOf('cellSize'),
    shownFrom: valueOf('shown'),
    shownTo: valueOf('shown', 2),
    boxEnd: valueOf('boxEnd'),
    side: valueOf('textureShape'),
  };
}

/** Nothing for a cell that is outside the picture. */
function spanOf({ origin, size, shownFrom, shownTo, boxEnd, side }: Axis, cell: number): Span | undefined {
  // Rounded as on a GPU, whose numbers are coarse this far from 0.
  const start = Math.fround(origin + Math.fround(cell * size));
  const end = Math.fround(start + size);
  const low = Math.max(start, shownFrom);
  const high = Math.min(end, shownTo);
  if (high - low < 0.5 * Math.min(Math.min(end, boxEnd) - start, shownTo - shownFrom) * 0.999)
    return undefined;
  const sliver = Math.min(0.25 * (high - low), SLIVER);
  const first = Math.floor(low + sliver);
  const last = Math.max(Math.ceil(high - sliver) - 1, first);
  const isSingle = first === last;
  const firstWeight = isSingle ? 1 : first + 1 - Math.max(first, low);
  const lastWeight = isSingle ? 1 : Math.min(last + 1, high) - last;
  const inside = (pixel: number): number => Math.min(Math.max(pixel, 0), side - 1) | 0;
  const length = isSingle ? 1 : firstWeight + lastWeight + last - first - 1;
  return { first: inside(first), last: inside(last), firstWeight, lastWeight, length };
}

/** Nothing where cells are so large that the shader skips pixels. */
export function areaSampler({ numbers, textures: [source] }: Pass, columns: number) {
  const [acrossAxis, downAxis] = [axisOf(numbers, 0), axisOf(numbers, 1)];
  if (Math.max(acrossAxis.size, downAxis.size) > MAX_TAPS - 1) return undefined;
  const pixels = wordsOf(source.data!);
  const stride = source.width;
  const spans = range(columns).map((column) => spanOf(acrossAxis, column));

  return (out: Uint8ClampedArray, width: number, row: number): void => {
    const down = spanOf(downAxis, row);
    for (let column = 0, to = row * width * 4; down && column < width; column++, to += 4) {
      const across = spans[column];
      if (!across) continue;
      const { first, last, firstWeight, lastWeight } = across;
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let y = down.first; y <= down.last; y++) {
        const rowWeight = y === down.first ? down.firstWeight : y === down.last ? down.lastWeight : 1;
        const end = y * stride + last;
        let weight = rowWeight * firstWeight;
        for (
          let at = y * stride + first;
          at <= end;
          weight = ++at < end ? rowWeight : rowWeight * lastWeight
        ) {
          const pixel = pixels[at];
          const opacity = pixel >>> 24;
          if (opacity === 255) {
            red += weight * LINEAR[pixel & 255];
            green += weight * LINEAR[(pixel >> 8) & 255];
            blue += weight * LINEAR[(pixel >> 16) & 255];
          } else {
            weight *= opacity / 255;
            red += weight * toLinear((pixel & 255) / (opacity || 1));
            green += weight * toLinear(((pixel >> 8) & 255) / (opacity || 1));
            blue += weight * toLinear(((pixel >> 16) & 255) / (opacity || 1));
          }
          alpha += weight;
        }
      }
      if (!alpha) continue;
      out[to] = toSrgbByte(red / alpha);
      out[to + 1] = toSrgbByte(green / alpha);
      out[to + 2] = toSrgbByte(blue / alpha);
      out[to + 3] = Math.floor((255 * alpha) / (across.length * down.length) + HALF);
    }
  };
}
