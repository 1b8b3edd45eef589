import {
  ALL_FORMATS,
  BlobSource,
  EncodedPacketSink,
  Input,
  UrlSource,
  VideoSampleSink,
  type InputTrack,
  type InputVideoTrack,
  type Source,
} from 'mediabunny';
import { stepsThrough } from '../../../core/encode/timeline.js';
import { RetroError, shorten, warnOnConsole } from '../../../core/errors.js';
import { pictureOf, type Clip, type Frame } from './clip.js';
import type { ExportOptions } from './options.js';
import { adoptColors, FramePainter } from './video-look.js';

const RATE_FRAMES = 120;
const CACHE_BYTES = 4 * 2 ** 20;
/** Containers round their timestamps, often to the millisecond. */
const ROUNDING = 0.002;

/** In seconds. A whole file may end this much before its header says. */
const SLACK = 0.25;

/** Where its last packet ends. The index of an MP4 that is cut off lists packets that are not there. */
async function endOf(track: InputTrack): Promise<number> {
  const sink = new EncodedPacketSink(track);
  const last = await sink.getPacket(Infinity);
  if (last) return last.timestamp + last.duration;
  let end = 0;
  for await (const { timestamp, duration } of sink.packets()) end = Math.max(end, timestamp + duration);
  return end;
}

/** A screen recording holds a frame until something moves, so neither its first frame nor its mean tells. */
async function usualRate(track: InputVideoTrack, start: number): Promise<number> {
  const sink = new EncodedPacketSink(track);
  const brief = { metadataOnly: true };
  const durations: number[] = [];
  for await (const { duration } of sink.packets(
    (await sink.getPacket(start, brief)) ?? undefined,
    undefined,
    brief,
  ))
    if (durations.push(duration) === RATE_FRAMES) break;
  return 1 / durations.sort((a, b) => a - b)[durations.length >> 1];
}

/** Nothing for a broadcast, which has no end to download. */
async function sourceOf(video: HTMLVideoElement, signal?: AbortSignal): Promise<Source | undefined> {
  const credentials = video.crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
  const response = await fetch(video.currentSrc, { credentials, signal, headers: { range: 'bytes=0-' } });
  // A playlist names its parts by addresses beside its own.
  const isPlaylist = /mpegurl|\.m3u8/i.test(response.headers.get('content-type') + response.url);
  const isWhole = response.status === 200 && !isPlaylist;
  const keepsComing = video.duration === Infinity && video.networkState === video.NETWORK_LOADING;
  const isEndless = isWhole && keepsComing && !response.headers.has('content-length');
  // Decoding goes back and forth in a file, and this server gives only all of it.
  if (isWhole && !isEndless) return new BlobSource(await response.blob());
  await response.body?.cancel();
  if (isEndless) return undefined;
  return new UrlSource(video.currentSrc, {
    maxCacheSize: CACHE_BYTES,
    requestInit: { credentials },
    getRetryDelay: () => null,
  });
}

/** Decodes the video's file apart from the element, which plays on undisturbed. Nothing if it is live. */
export async function openVideoFile(
  video: HTMLVideoElement,
  { fps, start = 0, duration: wanted = Infinity, signal, onWarning: warn = warnOnConsole }: ExportOptions,
): Promise<Clip | undefined> {
  const source = await sourceOf(video, signal);
  if (!source) return undefined;
  const input = new Input({ source, formats: ALL_FORMATS });
  const painter = new FramePainter();
  const dispose = (): void => {
    signal?.removeEventListener('abort', dispose);
    input.dispose();
    painter.dispose();
  };
  // That fails every read that waits for the network.
  signal?.addEventListener('abort', dispose);
  try {
    signal?.throwIfAborted();
    const track = await input.getPrimaryVideoTrack();
    if (await track?.isLive()) return void dispose();
    if (!(await track?.canDecode())) {
      throw new RetroError(
        'media',
        `This browser cannot decode "${shorten(video.currentSrc)}" frame by frame. That needs WebCodecs, on https or localhost.`,
      );
    }
    const first = Math.max(await track!.getFirstTimestamp(), 0) + start;
    const sound = await input.getPrimaryAudioTrack();
    const [end, soundEnd] = await Promise.all([endOf(track!), sound ? endOf(sound) : 0]);
    const duration = Math.min(wanted, end - first);
    const statedEnd = Math.min(first + wanted, Number.isFinite(video.duration) ? video.duration : 0);
    if (statedEnd - Math.max(end, soundEnd) > SLACK) {
      const cutOff = `file is cut off: it ends after ${end.toFixed(1)} of its ${video.duration.toFixed(1)} seconds.`;
      if (duration <= 0) throw new RetroError('media', `The video's ${cutOff}`);
      warn(`The video's ${cutOff}`);
    }
    await adoptColors(track!, video);
    const sink = new VideoSampleSink(track!);

    async function* frames(): AsyncGenerator<Frame> {
      if (fps) {
        const steps = [...stepsThrough(duration, fps)];
        let index = 0;
        for await (const sample of sink.samplesAtTimestamps(
          steps.map(({ time }) => first + time + ROUNDING),
        )) {
          const step = steps[index++];
          if (sample) yield { ...step, picture: pictureOf(await painter.paint(sample), step.time) };
        }
        return;
      }
      for await (const sample of sink.samples(first, first + duration - ROUNDING)) {
        const time = Math.max(sample.timestamp - first, 0);
        const end = Math.min(sample.timestamp + sample.duration - first, duration);
        yield { time, duration: end - time, picture: pictureOf(await painter.paint(sample), time) };
      }
    }
    return {
      duration,
      frameRate: fps ?? (await usualRate(track!, first)),
      frames: frames(),
      audio: sound ? { track: sound, start: first, duration: Math.min(wanted, soundEnd - first) } : undefined,
      dispose,
    };
  } catch (error) {
    dispose();
    throw error;
  }
}
