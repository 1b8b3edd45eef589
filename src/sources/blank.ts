const OPAQUE_BLACK = 0xff000000 | 0;

export const pixelsOf = (context: CanvasRenderingContext2D): Int32Array =>
  new Int32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);

/** All transparent or all black, as a lost picture is. */
export const isBlank = (pixels: Int32Array): boolean =>
  [0, OPAQUE_BLACK].includes(pixels[0]) && pixels.every((pixel) => pixel === pixels[0]);
