import copy from '../../../../shaders/copy.frag';
import field from '../../../../shaders/field.frag';
import type { Settings } from '../../options/table.js';
import type { Picture } from '../../picture/picture.js';
import type { Layer, Surface } from '../../surface.js';
import type { Bitmap } from '../../util/bitmap.js';
import { range, seededRandom } from '../../util/math.js';
import { withDefined } from '../shared/defined.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Stage } from '../stage.js';

/** The noise repeats after this many steps. `shaders/field.frag` has the same number. */
const PERIOD = 256;

/** Each layer's speed across and down, in steps a second. No two share a ratio, so together they never repeat. */
const DRIFTS = [
  [0.0223, -0.0131],
  [-0.0347, 0.0283],
  [0.0419, 0.0173],
  [0.0907, -0.0521],
  [0.1493, 0.1097],
  [0.2311, -0.1709],
].map((speeds, layer) =>
  speeds.map((speed, axis) => speed * (1 + Math.sqrt(2 + 2 * layer + axis + 0.5) / 100)),
);

let noise: Bitmap | undefined;

/** One more row and column repeat the first, so that the GPU blends across the seam. */
function makeNoise(): Bitmap {
  const random = seededRandom(1);
  const values = range(PERIOD * PERIOD).map(() => random() * 2 ** 16);
  const side = PERIOD + 1;
  const data = new Uint8Array(side * side * 4);
  for (let at = 0; at < side * side; at++) {
    const value = values[(Math.floor(at / side) % PERIOD) * PERIOD + ((at % side) % PERIOD)];
    data.set([value >> 8, value & 255, 0, 255], at * 4);
  }
  return { width: side, height: side, data };
}

/** How far the layers have gone, ahead and to their side, in seconds. In a loop each goes round a circle, at its usual pace. */
function travelOf({ fieldTime, fieldTurn = 0 }: Picture, { loop, speed }: Settings): number[] {
  const [radius, angle] = [(loop * speed) / (2 * Math.PI), 2 * Math.PI * fieldTurn];
  return loop ? [radius * Math.sin(angle), radius * (1 - Math.cos(angle))] : [fieldTime!, 0];
}

/** Where each layer is. They wrap here, in double precision, as a shader's numbers would grow coarse within hours. */
function placesAt(seed: number, [ahead, aside]: number[]): number[][] {
  const whole = Math.round(seed);
  const random = seededRandom(Math.imul(whole ^ (whole / 2 ** 32), 0x9e3779b1));
  return DRIFTS.map(([across, down], layer) => {
    const turning = layer % 2 ? aside : -aside;
    const moves = [across * ahead - down * turning, down * ahead + across * turning];
    return moves.map((move) => (random() * PERIOD + move) % PERIOD);
  });
}

/** Takes the place of sampling for a backdrop: a grey for each cell, from its `field`. */
export const stage: Stage = () => (plan) => {
  const { box, geometry, picture, settings } = plan;
  if (settings.field.name === 'url') return plan;
  const { name, angle } = settings.field;
  const { cell, width, height } = geometry;
  const unit = settings.fieldSize * box.pixelRatio;
  const [across, down] = [Math.sin((angle * Math.PI) / 180), -Math.cos((angle * Math.PI) / 180)];
  const length = (Math.abs(width * across) + Math.abs(height * down)) / unit;
  const places = placesAt(settings.seed, travelOf(picture, settings));
  const uniforms = {
    gridSize: gridSizeOf(plan),
    cellSize: [cell.width / unit, cell.height / unit],
    boxSize: [width / unit, height / unit],
    slope: [across / length, down / length],
    start: placesAt(settings.seed, [0, 0])[2],
    ...Object.fromEntries(places.map((place, layer) => [`drift${layer}`, place])),
  };
  const shader = withDefined(field, { [`${name.toUpperCase()}_FIELD`]: true });
  function draw(surface: Surface): Layer {
    const source = (noise ??= makeNoise());
    const smooth = surface.draw(
      'noise',
      copy,
      source,
      { source, gridSize: [source.width, source.height] },
      true,
    );
    return surface.draw('field', shader, gridOf(plan), { ...uniforms, noise: smooth });
  }
  return {
    ...plan,
    cellInputs: [...plan.cellInputs, settings.field, settings.seed, settings.fieldSize, settings.loop],
    cells(surface) {
      const cells = draw(surface);
      return { cells, coverage: cells };
    },
    // A field has nothing finer than a cell.
    parts: draw,
  };
};
