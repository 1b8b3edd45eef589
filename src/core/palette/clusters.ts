import { range } from '../util/math.js';

/** A colour of the picture, and how many cells have about that colour. */
export interface Swatch {
  /** In the blend space. */
  color: Float64Array;
  lab: Float64Array;
  count: number;
}

const ROUNDS = 8;

const squaredDistance = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

export function meanOf(swatches: Swatch[], field: 'color' | 'lab'): Float64Array {
  const sum = new Float64Array(3);
  let count = 0;
  for (const swatch of swatches) {
    for (let axis = 0; axis < 3; axis++) sum[axis] += swatch[field][axis] * swatch.count;
    count += swatch.count;
  }
  return sum.map((value) => value / count);
}

export function nearestOf(labs: Float64Array[], lab: Float64Array): { index: number; distance: number } {
  let index = 0;
  let shortest = Infinity;
  for (let candidate = 0; candidate < labs.length; candidate++) {
    const squared = squaredDistance(labs[candidate], lab);
    if (squared < shortest) {
      shortest = squared;
      index = candidate;
    }
  }
  return { index, distance: Math.sqrt(shortest) };
}

/** The cut through a group's mean, along the axis where it is widest, and the spread there. */
function bestCut(group: Swatch[]): { group: Swatch[]; axis: number; at: number; spread: number } {
  const mean = meanOf(group, 'lab');
  const spreads = range(3).map((axis) =>
    group.reduce((sum, { lab, count }) => sum + count * (lab[axis] - mean[axis]) ** 2, 0),
  );
  const spread = Math.max(...spreads);
  const axis = spreads.indexOf(spread);
  return { group, axis, at: mean[axis], spread };
}

/** At most `count` groups of like colours: k-means in Oklab, started by cutting the widest group again and again. */
export function* cluster(swatches: Swatch[], count: number): Generator<void, Swatch[][]> {
  const cuts = [bestCut(swatches)];
  while (cuts.length < count) {
    cuts.sort((a, b) => a.spread - b.spread);
    if (cuts.at(-1)!.spread < 1e-9) break;
    const { group, axis, at } = cuts.pop()!;
    cuts.push(
      bestCut(group.filter(({ lab }) => lab[axis] < at)),
      bestCut(group.filter(({ lab }) => lab[axis] >= at)),
    );
  }
  let groups = cuts.map(({ group }) => group);
  for (let round = 0; round < ROUNDS; round++) {
    const centres = groups.map((group) => meanOf(group, 'lab'));
    groups = centres.map(() => []);
    for (const swatch of swatches) groups[nearestOf(centres, swatch.lab).index].push(swatch);
    groups = groups.filter((group) => group.length);
    yield;
  }
  return groups;
}
