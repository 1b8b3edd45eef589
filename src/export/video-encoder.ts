import {
  AudioSampleSink,
  AudioSampleSource,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  StreamTarget,
  WebMOutputFormat,
  type StreamTargetChunk,
} from 'mediabunny';
import { RetroError } from '../errors.js';
import type { OffscreenRenderer, RenderedFrame } from './offscreen-renderer.js';
import type { Size } from '../util/size.js';
import { createContext2d, reset } from '../util/canvas.js';
import { BlobFile } from './blob-file.js';
import type { Clip, Frame } from './clip.js';
import { checkScale } from './indexed.js';
import type { Encoder } from './run.js';

const DEFAULT_WIDTH = 640;
const CHUNK_BYTES = 2 ** 20;
/** Dither is the hardest thing to compress, so the rate is set by the cells and not by the pixels. */
const BITS_PER_CELL = 5;

/** An even scale keeps each cell's colour to itself, as codecs store colour at half size. */
function sizeOf(
  { cells, plan }: RenderedFrame,
  scale = 2 * Math.ceil(DEFAULT_WIDTH / cells.width / 2),
): Size {
  const { cell } = plan.geometry;
  checkScale(scale, cells);
  const aspect = cell.width / cell.height;
  // Rounding the number of rows leaves cells a hair off square.
  const rowHeight = Math.abs(aspect - 1) < 0.03 ? scale : scale / aspect;
  return { width: cells.width * scale, height: Math.max(1, Math.round(cells.height * rowHeight)) };
}

/** Returns a function that adds the sound up to a time, so that it is written beside the frames it belongs to. */
async function addSound(
  output: Output,
  { track, start }: NonNullable<Clip['audio']>,
): Promise<(until: number) => Promise<void>> {
  const usual = output.format.getSupportedAudioCodecs().filter((codec) => ['aac', 'opus'].includes(codec));
  const codec = await getFirstEncodableAudioCodec(usual, {
    numberOfChannels: await track.getNumberOfChannels(),
    sampleRate: await track.getSampleRate(),
  });
  if (!codec || !(await track.canDecode())) {
    throw new RetroError(
      'media',
      'This browser cannot convert the sound of this video. Export it with audio: false.',
    );
  }
  const source = new AudioSampleSource({ codec, bitrate: QUALITY_HIGH });
  output.addAudioTrack(source);
  const samples = new AudioSampleSink(track).samples(start);
  let reached = 0;
  return async (until) => {
    while (reached < until) {
      const { value: sample } = await samples.next();
      if (!sample) return;
      sample.setTimestamp(sample.timestamp - start);
      reached = sample.timestamp + sample.duration;
      if (sample.timestamp >= 0) await source.add(sample);
      sample.close();
    }
  };
}

export function createVideoEncoder(
  clip: Clip,
  renderer: OffscreenRenderer,
  options: { mp4: boolean; scale?: number; audio: boolean },
): Encoder {
  const file = new BlobFile();
  const writable = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => file.write(data, position),
  });
  const output = new Output({
    format: options.mp4 ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat(),
    target: new StreamTarget(writable, { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  const context = createContext2d({ alpha: false });

  async function begin(first: RenderedFrame, { duration }: Frame) {
    const size = sizeOf(first, options.scale);
    const even = { width: size.width + (size.width % 2), height: size.height + (size.height % 2) };
    const bitrate = Math.round(
      Math.max(1e6, (first.cells.width * first.cells.height * BITS_PER_CELL) / Math.max(duration, 1 / 60)),
    );
    const codec = await getFirstEncodableVideoCodec(options.mp4 ? ['avc', 'vp9', 'av1'] : ['vp9', 'vp8'], {
      ...even,
      bitrate,
    });
    if (!codec) {
      throw new RetroError(
        'media',
        `This browser cannot encode ${even.width}×${even.height} video. Use a smaller scale, on https or localhost.`,
      );
    }
    const video = new CanvasSource(reset(context, even).canvas, { codec, bitrate });
    output.addVideoTrack(video);
    const sound = options.audio && clip.audio ? await addSound(output, clip.audio) : undefined;
    await output.start();
    return { size, video, sound };
  }

  let tracks: Awaited<ReturnType<typeof begin>> | undefined;
  return {
    async add(rendered, frame) {
      const { size, video, sound } = (tracks ??= await begin(rendered, frame));
      renderer.enlarge(rendered, size, reset(context, context.canvas));
      await video.add(frame.time, frame.duration);
      await sound?.(frame.time + frame.duration);
    },
    async finish() {
      await output.finalize();
      return file.finish(output.format.mimeType);
    },
    cancel: () => output.cancel(),
  };
}
