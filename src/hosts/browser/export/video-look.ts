// Makes decoded frames look as a <video> shows them. WebCodecs has defaults of its own.
import type { InputVideoTrack, VideoSample } from 'mediabunny';
import { createContext2d, discard, reset } from '../../../dom/canvas.js';
import { hasQuirk } from '../../../dom/quirks.js';
import { colorOf, isHdr } from '../sources/frame-color.js';

/** What Chromium takes a clip to be when nothing in it says. */
const STANDARD_DEFINITION: VideoColorSpaceInit = {
  matrix: 'smpte170m',
  primaries: 'bt709',
  transfer: 'bt709',
  fullRange: false,
};

/** A video that shows its poster may have loaded no frame, so a copy is asked. */
async function colorOfFile(video: HTMLVideoElement): Promise<ReturnType<typeof colorOf>> {
  if (video.readyState >= video.HAVE_CURRENT_DATA) return colorOf(video);
  const { crossOrigin, currentSrc: src } = video;
  const copy = document.createElement('video');
  await new Promise((done) =>
    Object.assign(copy, {
      crossOrigin,
      preload: 'auto',
      src,
      onloadeddata: done,
      onerror: done,
      onsuspend: () => setTimeout(done, 1000),
    }),
  );
  const color = colorOf(copy);
  copy.removeAttribute('src');
  copy.load();
  return color;
}

/** Has the track decoded in the colours that the element reads it in. */
export async function adoptColors(track: InputVideoTrack, video: HTMLVideoElement): Promise<void> {
  const [config, color] = await Promise.all([track.getDecoderConfig(), colorOfFile(video)]);
  if (!config || !color?.isYuv) return;
  const stated = Object.entries(color).filter(([key, value]) => key in STANDARD_DEFINITION && value !== null);
  const colorSpace = { ...STANDARD_DEFINITION, ...Object.fromEntries(stated) };
  track.getDecoderConfig = () => Promise.resolve({ ...config, colorSpace });
}

const AS_RGBA = { format: 'RGBA' } as const;

/** Draws decoded frames upright on one canvas. */
export class FramePainter {
  readonly #context = createContext2d();
  readonly #stored = createContext2d();
  #gl?: WebGLRenderingContext;
  #pixels?: ImageData;

  /** Closes the sample. */
  async paint(sample: VideoSample): Promise<HTMLCanvasElement> {
    const frame = sample.toVideoFrame();
    try {
      const { displayWidth: width, displayHeight: height } = sample;
      const pixels = isHdr(sample.colorSpace) ? this.#readByWebGl(frame) : await this.#readByCopy(frame);
      const context = reset(this.#context, { width, height });
      if (pixels) this.#drawUpright(pixels, sample);
      else sample.draw(context, 0, 0, width, height);
      return context.canvas;
    } finally {
      frame.close();
      sample.close();
    }
  }

  dispose(): void {
    discard(this.#context.canvas);
    discard(this.#stored.canvas);
    this.#gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #drawUpright(pixels: ImageData, { rotation, flip }: VideoSample): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (!rotation && !flip && pixels.width === width && pixels.height === height)
      return context.putImageData(pixels, 0, 0);
    reset(this.#stored, pixels).putImageData(pixels, 0, 0);
    context.save();
    context.scale(width / 2, height / 2);
    context.translate(1, 1);
    if (flip) context.scale(-1, 1);
    context.rotate((rotation * Math.PI) / 180);
    context.drawImage(this.#stored.canvas, -1, -1, 2, 2);
    context.restore();
  }

  #roomFor(width: number, height: number): ImageData {
    if (this.#pixels?.width !== width || this.#pixels.height !== height)
      this.#pixels = new ImageData(width, height);
    return this.#pixels;
  }

  /** For a browser that keeps the frames that it has drawn. It keeps none that it has copied. */
  async #readByCopy(frame: VideoFrame): Promise<ImageData | undefined> {
    if (!hasQuirk('keepsDrawnFrames') || !/^(I4|NV)/.test(frame.format ?? '')) return;
    const pixels = this.#roomFor(frame.visibleRect!.width, frame.visibleRect!.height);
    // Before version 127 it ignores the format, and the size tells.
    if (frame.allocationSize(AS_RGBA) !== pixels.data.length) return;
    await frame.copyTo(pixels.data, AS_RGBA);
    return pixels;
  }

  #readByWebGl(frame: VideoFrame): ImageData {
    const gl = (this.#gl ??= document.createElement('canvas').getContext('webgl')!);
    const pixels = this.#roomFor(frame.displayWidth, frame.displayHeight);
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, pixels.width, pixels.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
    return pixels;
  }
}
