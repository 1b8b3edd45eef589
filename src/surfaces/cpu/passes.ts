import type { Sampler, Shader } from '../../core/shader.js';
import { areaSampler } from './sample-area.js';
import { fill, type Pass, type Sheet } from './sheet.js';

type DrawRow = (out: Uint8ClampedArray, width: number, row: number) => void;

/** The shaders that this thread has met, by name. */
export const shaders = new Map<string, Shader>();

/** As WebGL's linear filter, with the edges clamped. */
function smoothSampler(width: number, height: number, pixels: Uint8Array): Sampler {
  const data = new Float64Array(4);
  function blend(across: number, down: number): number {
    const x = Math.min(Math.max(across * width - 0.5, 0), width - 1);
    const y = Math.min(Math.max(down * height - 0.5, 0), height - 1);
    const right = x - (x | 0);
    const below = y - (y | 0);
    const first = ((y | 0) * width + (x | 0)) * 4;
    const nextColumn = right ? 4 : 0;
    const nextRow = below ? width * 4 : 0;
    for (let channel = 0, at = first; channel < 4; channel++, at++) {
      const top = pixels[at] + (pixels[at + nextColumn] - pixels[at]) * right;
      const bottom =
        pixels[at + nextRow] + (pixels[at + nextRow + nextColumn] - pixels[at + nextRow]) * right;
      data[channel] = top + (bottom - top) * below;
    }
    return 0;
  }
  return { width, height, data, blend };
}

const samplerOf = ({ width, height, smooth, data = new Uint8Array(width * height * 4) }: Sheet): Sampler =>
  smooth ? smoothSampler(width, height, data) : { width, height, data, blend: undefined };

export function compiledRows({ shader, numbers, textures }: Pass): DrawRow {
  const { drawRow } = shaders.get(shader)!;
  const samplers = textures.map(samplerOf);
  return (out, width, row) => drawRow(numbers, samplers, out, width, row);
}

/** Runs the sheets' passes in turn, and yields after each row. */
export function* drawSheets(sheets: Iterable<Sheet>): Generator<void, void> {
  for (const sheet of sheets) {
    const { pass, width, height } = sheet;
    // Another read may have got here first.
    if (!pass) continue;
    const drawRow = (pass.shader === 'sample' && areaSampler(pass, width)) || compiledRows(pass);
    const out = new Uint8ClampedArray(width * height * 4);
    for (let row = 0; row < height; row++) yield drawRow(out, width, row);
    fill(sheet, new Uint8Array(out.buffer));
  }
}
