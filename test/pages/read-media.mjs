// Files are made and read back by ffmpeg, which shares no code with ours.
import { execFileSync } from 'node:child_process';

export const ffmpeg = (options) =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...options], { maxBuffer: 2 ** 30 });

export function readMedia(path) {
  const run = (program, options) =>
    execFileSync(program, ['-v', 'error', '-i', `file:${path}`, ...options.split(' ')], {
      maxBuffer: 2 ** 30,
    });
  const { streams, format, packets } = JSON.parse(
    run('ffprobe', '-show_streams -show_format -show_packets -of json'),
  );
  const [video, audio] = ['video', 'audio'].map((kind) =>
    streams.find(({ codec_type: type }) => type === kind),
  );
  const { width, height } = video;
  const pixels = run('ffmpeg', '-vsync passthrough -f rawvideo -pix_fmt rgba -');
  const size = width * height * 4;
  const frames = Array.from({ length: pixels.length / size }, (_, frame) =>
    pixels.subarray(frame * size, (frame + 1) * size),
  );
  const durations = packets
    .filter(({ codec_type: type }) => type === 'video')
    .map(({ duration_time: time }) => Number(time));
  return {
    width,
    height,
    frames,
    /** The first frame, so that a still can be compared as any picture is. */
    data: frames[0],
    durations,
    video,
    audio,
    pixelFormat: video.pix_fmt,
    duration: Number(format.duration),
    sound: audio && new Int8Array(run('ffmpeg', '-f s8 -ac 1 -ar 8000 -')),
    /** Each frame, repeated for as long as it lasts. */
    framesAt: (fps) => frames.flatMap((frame, at) => Array(Math.round(durations[at] * fps)).fill(frame)),
    rgbAt: (x, y, frame = 0) => [...frames.at(frame).subarray((y * width + x) * 4, (y * width + x) * 4 + 3)],
  };
}
