// Between bytes and linear light, by table.
import { toLinear, toSrgb } from '../color/space.js';
import { clamp, range } from '../util/math.js';

export const LINEAR = Float32Array.from(range(256), (byte) => toLinear(byte / 255));

const STEPS = 4095;
const BYTES = Uint8Array.from(range(STEPS + 1), (step) => Math.round(255 * toSrgb(step / STEPS)));

export const byteOfLinear = (light: number): number => BYTES[Math.round(clamp(light, 0, 1) * STEPS)];

/** The grey that is as light as this colour. */
export const greyOf = (red: number, green: number, blue: number): number =>
  byteOfLinear(0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue]);
