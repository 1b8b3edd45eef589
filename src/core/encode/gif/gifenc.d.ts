// The part of gifenc that is used. It ships no types.
declare module 'gifenc' {
  export function quantize(pixels: Uint8Array, count: number): number[][];
  export function applyPalette(pixels: Uint8Array, palette: number[][]): Uint8Array;
}
