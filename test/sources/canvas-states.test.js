// The canvas source's states, on a clock and a stream that the test steps by hand.
import { expect } from 'chai';
import { CanvasSource } from '../../src/hosts/browser/sources/canvas.ts';
import { afterTest, fill } from '../support/page.js';
import { handClock } from '../unit/hand-clock.mjs';

const [RED, GREEN] = [
  [200, 0, 0],
  [0, 200, 0],
];
const createCanvas = () => Object.assign(document.createElement('canvas'), { width: 8, height: 8 });

function painted(color) {
  const canvas = createCanvas();
  if (color) fill(canvas.getContext('2d'), color);
  return canvas;
}

async function setUp() {
  const [canvas, clock] = [createCanvas(), handClock()];
  const stream = { state: 'each-paint', follow: (need) => (stream.need = need) };
  function CanvasPaints(_canvas, _clock, onPaint) {
    return Object.assign(stream, { onPaint });
  }
  const code = Promise.resolve({ CanvasPaints });
  const source = new CanvasSource(canvas, { pictureChanged: () => clock.inNextFrame(() => {}) }, clock, code);
  afterTest(() => source.dispose());
  await code;
  source.setVisible(true);
  return {
    canvas,
    clock,
    source,
    stream,
    /** One frame. Gives the state, the colour of the picture unless the original shows, and whether it wants another frame. */
    step(demand) {
      clock.runFrame();
      const { image, mayBeMisread } = source.current(demand);
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(image, 0, 0);
      const color = mayBeMisread ? 'original' : [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      return [source.state, color, clock.framesAskedFor ? 'looks again' : 'rests'];
    },
    hear: (color) => Object.assign(stream, { frame: painted(color) }).onPaint(),
  };
}

/** With a red picture that has been seen, and then lost, as WebGL's is once shown. */
async function setUpWebGl() {
  const parts = await setUp();
  const gl = parts.canvas.getContext('webgl');
  const lose = () => (gl.clearColor(0, 0, 0, 0), gl.clear(gl.COLOR_BUFFER_BIT));
  fill(gl, RED);
  parts.step();
  lose();
  return { ...parts, gl, lose };
}

describe('the canvas source', () => {
  it('is unseen until the canvas has a picture, and gives it no context', async () => {
    const { canvas, step, stream } = await setUp();
    expect([step(), stream.need]).to.deep.equal([['unseen', 'original', 'looks again'], undefined]);
    expect(canvas.getContext('webgl')).not.to.equal(null);
  });

  it('is lasting for 2D, and then has a new picture only for a paint that it hears of, or when asked', async () => {
    const { canvas, source, step, hear } = await setUp();
    fill(canvas.getContext('2d'), RED);
    step();
    expect(step()).to.deep.equal(['lasting', RED, 'rests']);
    const pictures = [source.current(), source.current()];
    hear();
    pictures.push(source.current(), source.current(), source.current('asked'));
    expect(pictures.map((picture) => pictures.indexOf(picture))).to.deep.equal([0, 0, 2, 2, 4]);
    expect(pictures.every(({ image }) => image === canvas)).to.equal(true);
  });

  it('needs no stream for a lasting canvas off screen, and looks in every frame if there is none', async () => {
    const { canvas, source, step, stream } = await setUp();
    fill(canvas.getContext('2d'), RED);
    stream.state = 'refused';
    step();
    expect([step(), stream.need]).to.deep.equal([['lasting', RED, 'looks again'], 'paints']);
    source.setVisible(false);
    expect([step(), stream.need]).to.deep.equal([['lasting', RED, 'rests'], 'nothing']);
  });

  it('is fleeting for WebGL, and keeps each picture that a look sees', async () => {
    const { gl, lose, step, stream } = await setUpWebGl();
    expect([step(), stream.need]).to.deep.equal([['fleeting', RED, 'looks again'], 'frames']);
    fill(gl, GREEN);
    step();
    lose();
    expect(step('asked')).to.deep.equal(['fleeting', GREEN, 'looks again']);
  });

  it('does not go back to an older frame that the stream brings late', async () => {
    const { step, hear } = await setUpWebGl();
    hear(GREEN);
    expect(step()[1]).to.deep.equal(RED);
  });

  it('has missed a paint off screen, and takes it from the stream on its return', async () => {
    const { source, step, hear } = await setUpWebGl();
    source.setVisible(false);
    hear(GREEN);
    expect(step()).to.deep.equal(['missed', RED, 'rests']);
    source.setVisible(true);
    expect(step()).to.deep.equal(['fleeting', GREEN, 'looks again']);
  });

  for (const [mayStartBlank, expected] of [
    [false, 'original'],
    [true, RED],
  ]) {
    it(`shows ${expected} after a blank frame that ${mayStartBlank ? 'only starts the stream' : 'ends an animation'}`, async () => {
      const { clock, step, hear, stream } = await setUpWebGl();
      stream.mayStartBlank = mayStartBlank;
      hear();
      clock.advance(300);
      expect(step()).to.deep.equal(['fleeting', expected, 'looks again']);
    });
  }

  it('rests under the veil with a picture from before it, until it hears of the next', async () => {
    const { clock, gl, source, step, hear } = await setUpWebGl();
    source.setVeiled(true);
    clock.advance(300);
    expect(step()).to.deep.equal(['fleeting', RED, 'rests']);
    fill(gl, GREEN);
    hear(RED);
    expect(step().slice(0, 2)).to.deep.equal(['veiled', GREEN]);
  });

  it('is veiled from its first picture under the veil, and copies that when the veil lifts', async () => {
    const { gl, lose, source, step } = await setUpWebGl();
    source.setVeiled(true);
    expect(step()[0]).to.equal('fleeting');
    fill(gl, GREEN);
    step();
    expect(step()).to.deep.equal(['veiled', GREEN, 'rests']);
    source.setVeiled(false);
    lose();
    expect(step()).to.deep.equal(['fleeting', GREEN, 'looks again']);
  });
});
