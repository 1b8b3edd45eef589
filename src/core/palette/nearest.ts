/** Where "nearest" is measured: a cheap stand-in for Oklab. `shaders/lib/lumaChroma.glsl` is its twin. */
export function toLumaChroma([red, green, blue]: number[]): number[] {
  const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
  return [luma, 0.4 * (blue - luma), 0.5 * (red - luma)];
}

export const squaredDistance = (a: number[], b: number[]): number =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

const found = new Uint8Array(4);
const distances = new Float64Array(4);

/** The four entries nearest to a place, nearest first. The result is overwritten by the next call. */
export function nearestEntries(places: number[][], place: number[]): Uint8Array {
  for (let rank = 0; rank < 4; rank++) {
    found[rank] = 0;
    distances[rank] = Infinity;
  }
  for (let entry = 0; entry < places.length; entry++) {
    const distance = squaredDistance(places[entry], place);
    if (distance >= distances[3]) continue;
    let rank = 3;
    for (; rank > 0 && distance < distances[rank - 1]; rank--) {
      distances[rank] = distances[rank - 1];
      found[rank] = found[rank - 1];
    }
    distances[rank] = distance;
    found[rank] = entry;
  }
  return found;
}
