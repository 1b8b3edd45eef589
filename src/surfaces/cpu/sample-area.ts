// The twin of shaders/sample.frag, and the only pass that is written twice. It reads every pixel of the source, so it is
// worth a table for sRGB and weights that are worked out once. test/unit/cpu.test.mjs holds it to the shader.
import sample from '../../../shaders/sample.frag';
import { toSrgb } from '../../core/color/space.js';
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

const toByte = (value: number): number => Math.floor(value * 255 + 0.5013);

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
  const start = origin + cell * size;
  const low = Math.max(start, shownFrom);
  const high = Math.min(start + size, shownTo);
  if (high - low < 0.5 * Math.min(Math.min(start + size, boxEnd) - start, shownTo - shownFrom) * 0.999)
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
  const data = source.data!;
  const stride = source.width * 4;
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
        for (let x = first, at = y * stride + first * 4; x <= last; x++, at += 4) {
          let weight = rowWeight * (x === first ? firstWeight : x === last ? lastWeight : 1);
          const opacity = data[at + 3];
          if (opacity === 255) {
            red += weight * LINEAR[data[at]];
            green += weight * LINEAR[data[at + 1]];
            blue += weight * LINEAR[data[at + 2]];
          } else {
            weight *= opacity / 255;
            red += weight * toLinear(data[at] / (opacity || 1));
            green += weight * toLinear(data[at + 1] / (opacity || 1));
            blue += weight * toLinear(data[at + 2] / (opacity || 1));
          }
          alpha += weight;
        }
      }
      if (!alpha) continue;
      out[to] = toByte(toSrgb(red / alpha));
      out[to + 1] = toByte(toSrgb(green / alpha));
      out[to + 2] = toByte(toSrgb(blue / alpha));
      out[to + 3] = toByte(alpha / (across.length * down.length));
    }
  };
}
