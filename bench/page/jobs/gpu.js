// The jobs that need a GPU: 4K video, error diffusion, many canvases, and a frame's cost beside a plain copy.
import {
  checkPicture,
  checkShown,
  COLORS_256,
  createCanvas,
  loadImage,
  loadVideo,
  outputOf,
  wrap,
} from '../stage.js';
import { frameRate, inRounds, median, medians, pause } from '../timing.js';

export { playBare as bare, playOurs as ours } from '../playback.js';

const UHD = { width: 3840, height: 2160 };

export async function canvases(wrapped) {
  const picture = await loadImage('media/picture.jpg');
  const children = Array.from({ length: 48 }, () => createCanvas({ width: 320, height: 200 }));
  const shown = children.map((canvas) => {
    canvas.style.width = '200px';
    return wrapped
      ? wrap(canvas, { resolution: '320x200', upscale: 'nearest' })
      : document.body.appendChild(canvas);
  });
  const draw = (frame) =>
    children.forEach((canvas, at) =>
      canvas
        .getContext('2d')
        .drawImage(picture, (frame * 2 + at * 9) % 480, (frame + at * 7) % 300, 800, 500, 0, 0, 320, 200),
    );
  // A crowd takes 3 to 4 s to be recognised as drawn in every frame.
  await frameRate(draw, 5000);
  const fps = await frameRate(draw);
  if (wrapped) shown.forEach(checkShown);
  return fps;
}

/** Uploads the video's frame and shows it in the video's place, with nothing else. */
function plainCopy(video, size) {
  const gl = createCanvas(size).getContext('webgl', {
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  });
  const program = gl.createProgram();
  for (const [type, source] of [
    [
      gl.VERTEX_SHADER,
      'attribute vec2 p; varying vec2 uv; void main() { uv = p * vec2(.5, -.5) + .5; gl_Position = vec4(p, 0, 1); }',
    ],
    [
      gl.FRAGMENT_SHADER,
      'uniform sampler2D s; varying highp vec2 uv; void main() { gl_FragColor = texture2D(s, uv); }',
    ],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const wrapping of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, wrapping, gl.CLAMP_TO_EDGE);
  // The GPU's clock also runs while the page is composited, so both sides must give it the same to do.
  video.style.objectPosition = '-100000px 0';
  gl.canvas.style.position = 'absolute';
  video.before(gl.canvas);
  const draw = () => {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, video);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
  return { gl, draw };
}

/** Milliseconds on the GPU's own clock for each new frame of a playing video, from upload to the last pass. */
export async function gpuTime(clip, size, options) {
  const video = await loadVideo(clip, size);
  const element = options && wrap(video, options);
  await element?.whenRendered();
  await (element ? video : document.body.appendChild(video)).play();
  await pause(1500);
  const { gl, draw } = element
    ? { gl: outputOf(element).getContext('webgl'), draw: () => element.refresh() }
    : plainCopy(video, size);
  const timer = gl.getExtension('EXT_disjoint_timer_query');
  const queries = [];
  while (queries.length < 60) {
    await new Promise((resolve) =>
      video.requestVideoFrameCallback(() => {
        queries.push(timer.createQueryEXT());
        timer.beginQueryEXT(timer.TIME_ELAPSED_EXT, queries.at(-1));
        draw();
        timer.endQueryEXT(timer.TIME_ELAPSED_EXT);
        // Otherwise the clock runs on until something else sends the query's end.
        resolve(gl.flush());
      }),
    );
  }
  checkPicture(gl.canvas, video);
  await pause(200);
  return median(queries.map((query) => timer.getQueryObjectEXT(query, timer.QUERY_RESULT_EXT))) / 1e6;
}

export async function run({ trial, figure }) {
  const look = { pixelSize: 1, palette: COLORS_256 };
  const played = await inRounds(
    [() => trial('bare', '2160p', UHD), () => trial('ours', '2160p', look, UHD)],
    5,
  );
  const [bare, ours] = played.map((results) => median(results.map(({ dropped }) => dropped)));
  figure('4K: % of frames dropped by a bare video', bare);
  figure(
    '4K: % dropped by ours in each round',
    played[1].map(({ dropped }) => dropped),
  );
  figure('4K with 256 colours at pixel-size 1: % dropped', ours, { most: bare });

  const diffused = { pixelSize: 2, dither: 'floyd-steinberg' };
  const { fps, dropped } = await trial('ours', '400p', diffused, { width: 640, height: 400 });
  figure('floyd-steinberg at 320×200: page fps, % dropped', [fps, dropped]);

  const [alone, wrapped] = await medians([() => trial('canvases', false), () => trial('canvases', true)]);
  figure('48 bare canvases: page fps', alone);
  figure('48 wrapped canvases: page fps', wrapped, { least: 59.5 });

  for (const [clip, size, options] of [
    ['2160p', UHD, look],
    ['1080p', { width: 1920, height: 1080 }, { pixelSize: 3 }],
  ]) {
    const times = await medians([
      () => trial('gpuTime', clip, size),
      () => trial('gpuTime', clip, size, options),
    ]);
    figure(`${clip} at pixel-size ${options.pixelSize}: GPU ms for a plain copy, and for ours`, times);
    figure(`${clip}: ours over the copy`, times[1] / times[0]);
  }
}
