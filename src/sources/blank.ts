const OPAQUE_BLACK = 0xff000000 | 0;

/** All transparent or all black, as a lost picture is. */
export function isBlank(context: CanvasRenderingContext2D): boolean {
  const { width, height } = context.canvas;
  const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
  return [0, OPAQUE_BLACK].includes(pixels[0]) && pixels.every((pixel) => pixel === pixels[0]);
}
