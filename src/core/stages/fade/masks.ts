import type { Pattern } from '../../dither/patterns.js';
import type { Settings } from '../../options/table.js';
import type { Subject } from '../../picture/picture.js';
import { clamp, range, smoothstep } from '../../util/math.js';

/** In CSS pixels from the top left of the child's content box. */
export interface Circle {
  x: number;
  y: number;
  /** If it is negative, the circle shows the effect and all else the original. */
  radius: number;
}

export interface Fading extends Pick<Settings, 'amount' | 'presence' | 'fade' | 'feather'> {
  circle?: Circle;
}

/** RGBA, with one pixel a cell. The alpha of each says how much of that picture shows. */
export interface Masks {
  effect: Uint8ClampedArray<ArrayBuffer>;
  original: Uint8ClampedArray<ArrayBuffer>;
}

/** How the effect, the original and the page share the box. */
export interface Fade extends Fading {
  showsOriginal: boolean;
  /** Nothing where the whole picture fades alike. The next call may overwrite them. */
  masksFor(subject: Subject): Masks | undefined;
}

/** How much of a wipe's or an iris's way is taken by its dithered front. */
const FRONT = 0.22;
/** A block is about this many CSS pixels wide. */
const BLOCK_PIXELS = 32;
/** The lens's rim reaches this share of its radius to either side. */
const RIM = 0.14;

const isPartial = (share: number): boolean => share > 0 && share < 1;

export const isByCell = ({ amount, presence, fade, feather, circle }: Fading): boolean =>
  Boolean(circle || feather.length) || (fade.name !== 'blend' && (isPartial(amount) || isPartial(presence)));

/** The centres of the columns and of the rows, in device pixels. */
function centresOf({ geometry: { cell, columns, rows } }: Subject): number[][] {
  return [
    range(columns).map((column) => cell.x + (column + 0.5) * cell.width),
    range(rows).map((row) => cell.y + (row + 0.5) * cell.height),
  ];
}

/** A threshold for each cell. It is shifted, to differ from those of `dither="blue-noise"`. */
function noiseFor(
  { geometry: { columns, rows } }: Subject,
  { width, height, levels, entries }: Pattern,
): Float32Array {
  const noise = new Float32Array(columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      noise[at++] = (entries[((column + 23) % height) * width + ((row + 41) % width)] + 0.5) / levels;
  }
  return noise;
}

/** For each cell, the progress above which it has turned. It never changes on the way, so no cell turns back. */
function turnsFor(subject: Subject, { name, angle }: Fading['fade'], noise: Float32Array): Float32Array {
  const { columns, cell, width, height } = subject.geometry;
  const [xs, ys] = centresOf(subject);
  const each = (turnOf: (column: number, row: number, noise: number) => number): Float32Array =>
    noise.map((value, at) => turnOf(at % columns, Math.floor(at / columns), value));
  const behindFront = (wayAt: (x: number, y: number) => number): Float32Array =>
    each(
      (column, row, value) =>
        clamp(wayAt(xs[column] - width / 2, ys[row] - height / 2), 0, 1) * (1 - FRONT) + value * FRONT,
    );

  if (name === 'iris')
    return behindFront((x, y) => Math.sqrt((4 * (x * x + y * y)) / (width ** 2 + height ** 2)));
  if (name === 'wipe') {
    const [across, down] = [Math.sin((angle * Math.PI) / 180), -Math.cos((angle * Math.PI) / 180)];
    const length = Math.abs(width * across) + Math.abs(height * down);
    return behindFront((x, y) => 0.5 + (x * across + y * down) / length);
  }
  if (name !== 'blocks') return noise;
  const reaches = [cell.width, cell.height].map((side) =>
    Math.max(2, Math.round((BLOCK_PIXELS * subject.box.pixelRatio) / side / 2)),
  );
  const rings = Math.min(...reaches);
  return each((column, row) => {
    const [x, y] = [column / reaches[0] / 2, row / reaches[1] / 2];
    const out = (along: number, reach: number): number => Math.abs((along % 1) * 2 + 0.5 / reach - 1);
    const ring = Math.floor(Math.max(out(x, reaches[0]), out(y, reaches[1])) * rings);
    // Each block takes its steps at its own moment, so that the whole moves evenly.
    const moment = ((Math.floor(x) * 0.7549 + Math.floor(y) * 0.5698) % 1) * 0.98 + 0.01;
    return (ring ** 2 + moment * (2 * ring + 1)) / rings ** 2;
  });
}

/** How much of each column and each row the feather leaves. */
function featherFor(subject: Subject, feather: Fading['feather']): number[][] {
  const { width, height } = subject.geometry;
  return centresOf(subject).map((centres, axis) => {
    const side = axis ? height : width;
    const leftBy = (edge: number, distance: number): number => {
      const { length = 0, isPercent } = feather[edge] ?? {};
      return length ? smoothstep(0, length * (isPercent ? side / 100 : subject.box.pixelRatio), distance) : 1;
    };
    return centres.map((centre) => leftBy(axis ? 0 : 3, centre) * leftBy(axis ? 2 : 1, side - centre));
  });
}

/** Does the work that stays the same all through a fade, and returns the rest. */
export function prepareMasks(
  subject: Subject,
  fade: Fading['fade'],
  pattern: Pattern,
): (fading: Fading) => Masks {
  const { columns, rows } = subject.geometry;
  const noise = noiseFor(subject, pattern);
  const turns = turnsFor(subject, fade, noise);
  const [xs, ys] = centresOf(subject);
  const masks = {
    effect: new Uint8ClampedArray(noise.length * 4),
    original: new Uint8ClampedArray(noise.length * 4),
  };
  const blends = fade.name === 'blend';

  return ({ amount, presence, feather, circle }) => {
    const { effect, original } = masks;
    const [across, down] = featherFor(subject, feather);
    const [x, y, radius] = [circle?.x ?? 0, circle?.y ?? 0, circle?.radius ?? 0].map(
      (length) => length * subject.box.pixelRatio,
    );
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, at++) {
        let shown = blends ? presence : Number(presence > turns[at]);
        let turned = blends ? amount : Number(amount > turns[at]);
        if (across[column] * down[row] < noise[at]) shown = 0;
        if (radius) {
          const reach = radius * (1 + RIM * (1 - 2 * noise[at]));
          const isInside = (xs[column] - x) ** 2 + (ys[row] - y) ** 2 < reach * reach;
          if (isInside === radius > 0) turned = 0;
        }
        effect[at * 4 + 3] = 255 * shown * turned;
        original[at * 4 + 3] = 255 * shown - effect[at * 4 + 3];
      }
    }
    return masks;
  };
}
