// Makes decoded frames look as a <video> shows them. WebCodecs has defaults of its own.
import { VideoSample, type InputVideoTrack } from 'mediabunny';
import { colorOf, isHdr } from '../sources/video-color.js';
import { isChromium } from '../util/browser.js';
import { createContext2d, discard, reset } from '../util/canvas.js';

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
  #gl?: WebGLRenderingContext;
  #bytes = new Uint8Array();

  /** Closes the sample. */
  async paint(decoded: VideoSample): Promise<HTMLCanvasElement> {
    let sample = decoded;
    try {
      const size = { width: decoded.displayWidth, height: decoded.displayHeight };
      if (isHdr(decoded.colorSpace)) sample = this.#throughWebGl(decoded);
      else if (isChromium()) sample = await this.#throughBytes(decoded);
      sample.draw(reset(this.#context, size), 0, 0, size.width, size.height);
      return this.#context.canvas;
    } finally {
      decoded.close();
      sample.close();
    }
  }

  dispose(): void {
    discard(this.#context.canvas);
    this.#gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Without a GPU, Chromium keeps up to 400 MB of the YUV frames that it has drawn. It keeps none that it has copied. */
  async #throughBytes(sample: VideoSample): Promise<VideoSample> {
    const frame = sample.toVideoFrame();
    try {
      const { width: codedWidth, height: codedHeight } = frame.visibleRect!;
      const length = codedWidth * codedHeight * 4;
      // Before version 127 it ignores the format, and the size tells.
      if (!/^(I4|NV)/.test(frame.format ?? '') || frame.allocationSize(AS_RGBA) !== length) return sample;
      if (this.#bytes.length !== length) this.#bytes = new Uint8Array(length);
      await frame.copyTo(this.#bytes, AS_RGBA);
      return new VideoSample(this.#bytes, {
        ...AS_RGBA,
        codedWidth,
        codedHeight,
        timestamp: 0,
        rotation: sample.rotation,
      });
    } finally {
      frame.close();
    }
  }

  #throughWebGl(sample: VideoSample): VideoSample {
    const gl = (this.#gl ??= document.createElement('canvas').getContext('webgl')!);
    const frame = sample.toVideoFrame();
    const { displayWidth: codedWidth, displayHeight: codedHeight } = frame;
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    const pixels = new Uint8Array(codedWidth * codedHeight * 4);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    frame.close();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, codedWidth, codedHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
    return new VideoSample(pixels, {
      format: 'RGBA',
      codedWidth,
      codedHeight,
      timestamp: 0,
      rotation: sample.rotation,
    });
  }
}
