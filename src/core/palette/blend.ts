/** Four colours span colour space; a fifth is present only while it pushes one out. */
const SLOTS = 5;
const MAX_STEPS = 48;
const TOLERANCE = 1e-9;

/**
 * A blend of at most four palette entries, with weights that sum to one.
 *
 * `solve` minimises `|matrix · mean + offset|² + Σ weight · cost` by an active-set method. It starts from the
 * previous answer, so a neighbouring colour usually takes one step.
 */
export class Blend {
  size = 1;
  readonly entries = new Int32Array(SLOTS);
  readonly weights = Float64Array.of(1, 0, 0, 0, 0);
  readonly mean = new Float64Array(3);
  /** What each palette entry costs to use. */
  readonly costs: Float64Array;
  readonly #mapped = new Float64Array(SLOTS * 3);
  readonly #system = new Float64Array(SLOTS * (SLOTS + 1));
  readonly #best = new Float64Array(SLOTS);
  readonly #pull = new Float64Array(3);

  /** @param points three numbers for each palette entry */
  constructor(private readonly points: Float64Array) {
    this.costs = new Float64Array(points.length / 3);
  }

  solve(matrix: Float64Array, offset: Float64Array): void {
    for (let step = 0; step < MAX_STEPS; step++) {
      this.#findBestWeights(matrix, offset);
      if (!this.#moveToBestWeights()) continue;
      if (this.size === SLOTS) this.#drop(this.weights.indexOf(Math.min(...this.weights)));
      else if (!this.#addMostUseful(matrix, offset)) return;
    }
    this.size = Math.min(this.size, SLOTS - 1);
    this.#updateMean();
  }

  /** The optimum for the present entries, negative weights allowed. */
  #findBestWeights(matrix: Float64Array, offset: Float64Array): void {
    const { size, entries, points, costs, weights } = this;
    const mapped = this.#mapped;
    const system = this.#system;
    const best = this.#best;
    const stride = SLOTS + 1;
    // Slot 0 holds its own position, and the others their difference from it.
    for (let slot = 0; slot < size; slot++) {
      const at = entries[slot] * 3;
      for (let axis = 0; axis < 3; axis++) {
        mapped[slot * 3 + axis] = dot(matrix, axis * 3, points, at) + offset[axis] - (slot && mapped[axis]);
      }
    }
    for (let row = 1; row < size; row++) {
      for (let column = 1; column < size; column++) {
        system[row * stride + column] = dot(mapped, row * 3, mapped, column * 3);
      }
      // The ridge lets flat palettes solve: the answer runs along the flat direction until a weight reaches zero.
      const ridge = system[row * stride + row] * 1e-11 + 1e-14;
      system[row * stride + row] += ridge;
      system[row * stride + size] =
        ridge * weights[row] -
        dot(mapped, row * 3, mapped, 0) -
        (costs[entries[row]] - costs[entries[0]]) / 2;
    }
    for (let pivot = 1; pivot < size; pivot++) {
      for (let row = pivot + 1; row < size; row++) {
        const factor = system[row * stride + pivot] / system[pivot * stride + pivot];
        for (let column = pivot; column <= size; column++) {
          system[row * stride + column] -= factor * system[pivot * stride + column];
        }
      }
    }
    best[0] = 1;
    for (let row = size - 1; row > 0; row--) {
      let value = system[row * stride + size];
      for (let column = row + 1; column < size; column++)
        value -= system[row * stride + column] * best[column];
      best[row] = value / system[row * stride + row];
      best[0] -= best[row];
    }
  }

  /** Moves as far as the weights stay positive, and says whether that was all the way. */
  #moveToBestWeights(): boolean {
    const { size, weights } = this;
    const best = this.#best;
    let distance = 1;
    let emptied = -1;
    for (let slot = 0; slot < size; slot++) {
      if (best[slot] >= 0) continue;
      const reach = weights[slot] / (weights[slot] - best[slot]);
      if (reach < distance) {
        distance = reach;
        emptied = slot;
      }
    }
    for (let slot = 0; slot < size; slot++) weights[slot] += (best[slot] - weights[slot]) * distance;
    if (emptied >= 0) this.#drop(emptied);
    return emptied < 0;
  }

  #addMostUseful(matrix: Float64Array, offset: Float64Array): boolean {
    const { points, costs, entries, mean } = this;
    const pull = this.#pull;
    this.#updateMean();
    pull[0] = pull[1] = pull[2] = 0;
    for (let axis = 0; axis < 3; axis++) {
      const miss = 2 * (dot(matrix, axis * 3, mean, 0) + offset[axis]);
      for (let channel = 0; channel < 3; channel++) pull[channel] += miss * matrix[axis * 3 + channel];
    }
    let lowest = Infinity;
    for (let slot = 0; slot < this.size; slot++) {
      lowest = Math.min(lowest, dot(pull, 0, points, entries[slot] * 3) + costs[entries[slot]] - TOLERANCE);
    }
    let useful = -1;
    for (let entry = 0; entry < costs.length; entry++) {
      const gradient = dot(pull, 0, points, entry * 3) + costs[entry];
      if (gradient < lowest) {
        lowest = gradient;
        useful = entry;
      }
    }
    if (useful < 0) return false;
    entries[this.size] = useful;
    this.weights[this.size++] = 0;
    return true;
  }

  #drop(slot: number): void {
    const last = --this.size;
    this.entries[slot] = this.entries[last];
    this.weights[slot] = this.weights[last];
  }

  #updateMean(): void {
    for (let channel = 0; channel < 3; channel++) {
      let sum = 0;
      for (let slot = 0; slot < this.size; slot++) {
        sum += this.weights[slot] * this.points[this.entries[slot] * 3 + channel];
      }
      this.mean[channel] = sum;
    }
  }
}

export const dot = (a: Float64Array, aAt: number, b: Float64Array, bAt: number): number =>
  a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1] + a[aAt + 2] * b[bAt + 2];
