import {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  WebMOutputFormat,
  type StreamTargetChunk,
} from 'mediabunny';
import { onBackground, paperFor } from '../../../core/encode/background.js';
import { BlobFile } from '../../../core/encode/blob-file.js';
import { filePicture } from '../../../core/encode/file-picture.js';
import { asShown } from '../../../core/encode/sizing.js';
import { RetroError } from '../../../core/errors.js';
import type { Plan } from '../../../core/stages/stage.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import type { Size } from '../../../core/util/size.js';
import { createContext2d, discard, reset, toImageData } from '../../../dom/canvas.js';
import type { Encoder, Job } from './run.js';
import { addSound, needsMp4, type Sound } from './sound.js';
import { asVideo } from './video-sizing.js';

const CHUNK_BYTES = 2 ** 20;
/** Dither is the hardest thing to compress, so the rate is set by the cells and not by the pixels. */
const BITS_PER_CELL = 5;
/** In seconds. Sound that outlasts the picture by less is only its codec's padding. */
const LEAST_HOLD = 0.1;

export async function createVideoEncoder(
  { clip, renderer, look, warn }: Job,
  type: string | undefined,
  withSound: boolean,
): Promise<Encoder> {
  const audio = withSound ? clip.audio : undefined;
  const isMp4 = type ? /mp4/i.test(type) : Boolean(audio && (await needsMp4(audio)));
  const file = new BlobFile();
  const writable = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => file.write(data, position),
  });
  const output = new Output({
    format: isMp4 ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat(),
    target: new StreamTarget(writable, { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  const context = createContext2d({ alpha: false });
  let video: CanvasSource | undefined;
  let sound: Sound | undefined;
  let soundReached = 0;
  let shownUntil = 0;
  let paper: string;

  async function begin({ geometry, colors }: Plan, { width, height }: Size): Promise<CanvasSource> {
    const { columns, rows } = geometry;
    const even = { width: width + (width % 2), height: height + (height % 2) };
    const bitrate = Math.round(Math.max(1e6, columns * rows * BITS_PER_CELL * Math.min(clip.frameRate, 60)));
    const codec = await getFirstEncodableVideoCodec(isMp4 ? ['avc', 'vp9', 'av1'] : ['vp9', 'vp8'], {
      ...even,
      bitrate,
    });
    if (!codec) {
      throw new RetroError(
        'media',
        `This browser cannot encode ${even.width}×${even.height} video. Use a smaller scale, on https or localhost.`,
      );
    }
    paper = paperFor(colors);
    const source = new CanvasSource(reset(context, even).canvas, { codec, bitrate });
    output.addVideoTrack(source);
    if (audio) sound = await addSound(output, audio, isMp4, warn);
    await output.start();
    return source;
  }

  async function paint(plan: Plan, picture?: Bitmap): Promise<void> {
    const { canvas } = context;
    const { width, height } = picture ?? plan.geometry;
    for (const color of [paper, look.background ?? paper]) {
      context.fillStyle = color;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    if (picture) context.putImageData(toImageData(onBackground(picture, paper)), 0, 0);
    else await renderer.paint(plan, context);
    // Codecs take only even sizes. The last row and column are repeated, so that no line shows.
    if (width < canvas.width) context.drawImage(canvas, width - 1, 0, 1, height, width, 0, 1, height);
    if (height < canvas.height)
      context.drawImage(canvas, 0, height - 1, canvas.width, 1, 0, height, canvas.width, 1);
  }

  /** Sound is written beside the frames that it belongs to. */
  async function show(time: number, duration: number): Promise<void> {
    await video!.add(time, duration);
    shownUntil = time + duration;
    while (sound && soundReached < shownUntil)
      soundReached = ((await sound.next()).value as number | undefined) ?? Infinity;
  }

  return {
    async add(cellsPlan, { time, duration }) {
      const plan = (look.shown ? asShown : asVideo)(
        { ...cellsPlan, grid: await renderer.readGrid(cellsPlan) },
        look.scale,
      );
      // Reading the pixels back is slow, so it is done only to change them.
      const { bitmap } =
        look.rotate || look.recolor || look.panel
          ? await filePicture(renderer, plan, { ...look, shown: true, scale: undefined })
          : {};
      video ??= await begin(plan, bitmap ?? plan.geometry);
      await paint(plan, bitmap);
      await show(time, duration);
    },
    async finish() {
      // The last picture stays while the sound goes on, as in a player.
      if (sound && audio!.duration - shownUntil > LEAST_HOLD)
        await show(shownUntil, audio!.duration - shownUntil);
      await output.finalize();
      return file.finish(output.format.mimeType);
    },
    async dispose() {
      await sound?.return(undefined);
      if (output.state !== 'finalized') await output.cancel();
      discard(context.canvas);
    },
  };
}
