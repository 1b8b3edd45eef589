// The CPU draws nothing until pixels are asked for. Until then a picture is the pass that will make it, as plain data
// that can be worked through in slices, or sent to a worker.
import type { Size } from '../../core/util/size.js';

export interface Pass {
  shader: string;
  numbers: Float32Array;
  textures: Sheet[];
}

/** What a layer holds after one pass. With neither `data` nor `pass`, it is clear. */
export interface Sheet extends Size {
  smooth?: boolean;
  data?: Uint8Array<ArrayBuffer>;
  pass?: Pass;
}

/** The sheets that are still to be drawn for this one, each after those that it reads. */
export function undrawn(sheet: Sheet, found = new Set<Sheet>()): Set<Sheet> {
  if (!sheet.pass || found.has(sheet)) return found;
  for (const texture of sheet.pass.textures) undrawn(texture, found);
  return found.add(sheet);
}

/** Letting go of the pass frees the sheets that it read, such as the source. */
export function fill(sheet: Sheet, data: Uint8Array<ArrayBuffer>): void {
  sheet.data = data;
  sheet.pass = undefined;
}
