import { ALL_FORMATS, CanvasSink, Input, UrlSource } from 'mediabunny';
import { RetroError, shorten } from '../errors.js';
import { pictureOf, stepsThrough, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';

const CACHE_BYTES = 4 * 2 ** 20;
/** Containers round their timestamps, often to the millisecond. */
const ROUNDING = 0.002;

/** Decodes the video's file apart from the element, which plays on undisturbed. */
export async function openVideoFile(
  video: HTMLVideoElement,
  { fps, start = 0, duration: wanted = Infinity }: ExportOptions,
): Promise<Clip> {
  const credentials = video.crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
  const source = new UrlSource(video.currentSrc, {
    maxCacheSize: CACHE_BYTES,
    requestInit: { credentials },
    getRetryDelay: () => null,
  });
  const input = new Input({ source, formats: ALL_FORMATS });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!(await track?.canDecode())) {
      throw new RetroError(
        'media',
        `This browser cannot decode "${shorten(video.currentSrc)}" frame by frame. That needs WebCodecs, on https or localhost.`,
      );
    }
    const first = Math.max(await track!.getFirstTimestamp(), 0) + start;
    const duration = Math.min(wanted, (await track!.computeDuration()) - first);
    const sink = new CanvasSink(track!, { poolSize: 2, alpha: await track!.canBeTransparent() });

    async function* frames(): AsyncGenerator<Frame> {
      if (fps) {
        const steps = [...stepsThrough(duration, fps)];
        let index = 0;
        for await (const frame of sink.canvasesAtTimestamps(
          steps.map(({ time }) => first + time + ROUNDING),
        )) {
          if (frame)
            yield {
              ...steps[index],
              picture: pictureOf(frame.canvas as HTMLCanvasElement, steps[index].time),
            };
          index++;
        }
        return;
      }
      for await (const frame of sink.canvases(first, first + duration - ROUNDING)) {
        const time = Math.max(frame.timestamp - first, 0);
        const end = Math.min(frame.timestamp + frame.duration - first, duration);
        yield { time, duration: end - time, picture: pictureOf(frame.canvas as HTMLCanvasElement, time) };
      }
    }
    const sound = await input.getPrimaryAudioTrack();
    return {
      duration,
      frames: frames(),
      audio: sound ? { track: sound, start: first } : undefined,
      dispose: () => input.dispose(),
    };
  } catch (error) {
    input.dispose();
    throw error;
  }
}
