import {
  AudioSampleSink,
  AudioSampleSource,
  canEncodeAudio,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  QUALITY_HIGH,
  type AudioCodec,
  type Output,
} from 'mediabunny';
import { RetroError, type Warn } from '../../../core/errors.js';
import type { Clip } from './clip.js';

type Audio = NonNullable<Clip['audio']>;

/** Each step adds a little sound to the file, and yields the time that it has reached. */
export type Sound = AsyncGenerator<number>;

interface Shape {
  numberOfChannels: number;
  sampleRate: number;
}

const USUAL_RATE = 48000;

function copied(output: Output, { track, start }: Audio, codec: AudioCodec): Sound {
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  return (async function* () {
    const sink = new EncodedPacketSink(track);
    const decoderConfig = (await track.getDecoderConfig())!;
    for await (const packet of sink.packets((await sink.getPacket(start)) ?? undefined)) {
      const timestamp = packet.timestamp - start;
      if (timestamp >= 0) await source.add(packet.clone({ timestamp }), { decoderConfig });
      yield timestamp + packet.duration;
    }
  })();
}

function converted(
  output: Output,
  { track, start }: Audio,
  codec: AudioCodec,
  transform: Partial<Shape>,
): Sound {
  const source = new AudioSampleSource({ codec, bitrate: QUALITY_HIGH, transform });
  output.addAudioTrack(source);
  return (async function* () {
    for await (const sample of new AudioSampleSink(track).samples(start)) {
      try {
        sample.setTimestamp(sample.timestamp - start);
        if (sample.timestamp >= 0) await source.add(sample);
      } finally {
        sample.close();
      }
      yield sample.timestamp + sample.duration;
    }
  })();
}

/** Safari's WebCodecs has no sound before version 26. */
const convertsSound = (): boolean => 'AudioEncoder' in globalThis;

/** Whether only an MP4 can keep this sound here. */
export const needsMp4 = async ({ track }: Audio): Promise<boolean> =>
  !convertsSound() && (await track.getCodec()) === 'aac';

/** Gives the file a sound track, in the first way that this browser can: as its usual codec, or else as any. */
export async function addSound(
  output: Output,
  audio: Audio,
  isMp4: boolean,
  warn: Warn,
): Promise<Sound | undefined> {
  const { track } = audio;
  const own = await track.getCodec();
  const [channels, rate] = [await track.getNumberOfChannels(), await track.getSampleRate()];
  const shape = { numberOfChannels: Math.min(channels, 2), sampleRate: rate === 44100 ? rate : USUAL_RATE };
  const transform = channels > 2 || rate !== shape.sampleRate ? shape : {};
  const convertTo = async (codec: AudioCodec): Promise<Sound | false> =>
    (await track.canDecode()) &&
    (await canEncodeAudio(codec, shape)) &&
    converted(output, audio, codec, transform);
  const copy = (): Sound | false =>
    own !== null && output.format.getSupportedAudioCodecs().includes(own) && copied(output, audio, own);

  if (isMp4) {
    const aac = own === 'aac' ? (channels > 2 && (await convertTo('aac'))) || copy() : await convertTo('aac');
    if (aac) return aac;
  }
  const sound = (await convertTo('opus')) || copy();
  if (!sound && !convertsSound()) {
    return void warn(
      `This browser cannot convert sound, and the file cannot hold ${own} as it is, so it is silent. Try type: "video/${isMp4 ? 'webm' : 'mp4'}".`,
    );
  }
  if (!sound) {
    throw new RetroError(
      'media',
      `This browser cannot convert the sound of this video (${own ?? 'an unknown codec'}). Export it with audio: false.`,
    );
  }
  if (isMp4)
    warn(
      "This browser cannot write AAC, so the MP4's sound may not play on Apple devices. Start from a file with AAC sound, or export on macOS or Windows.",
    );
  return sound;
}
