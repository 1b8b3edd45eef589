// Detail and its worst fifth, as docs/figures.md defines them. Tone is the correlation of the whole picture, blurred.
// Shares no code with the product.
const TILE = 12;
const LEAST_DEVIATION = 0.01;

const LINEAR = Float64Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);
const encode = (light) => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function lightness({ data }) {
  return new Float64Array(data.length / 4).map((_, at) =>
    encode(
      0.2126 * LINEAR[data[at * 4]] + 0.7152 * LINEAR[data[at * 4 + 1]] + 0.0722 * LINEAR[data[at * 4 + 2]],
    ),
  );
}

function blur(values, { width, height }, sigma) {
  const reach = 3 * sigma;
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-((at - reach) ** 2) / (2 * sigma ** 2)),
  );
  const total = mean(bell) * bell.length;
  const along = (from, length, step) =>
    from.map((_, at) => {
      const place = Math.floor(at / step) % length;
      let sum = 0;
      for (let tap = -reach; tap <= reach; tap++)
        sum += bell[tap + reach] * from[at + (Math.min(length - 1, Math.max(0, place + tap)) - place) * step];
      return sum / total;
    });
  return along(along(values, width, 1), height, width);
}

function centred(values) {
  const middle = mean(values);
  return values.map((value) => value - middle);
}

const product = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** A flat picture correlates with nothing. */
function correlation(a, b) {
  const spread = Math.sqrt(product(a, a) * product(b, b));
  return spread > 1e-9 ? product(a, b) / spread : 0;
}

function viewsOf(picture) {
  const { width, height } = picture;
  const values = lightness(picture);
  const [fine, coarse, far] = [1, 3, 4].map((sigma) => blur(values, picture, sigma));
  const tiles = [];
  for (let top = 0; top + TILE <= height; top += TILE / 2) {
    for (let left = 0; left + TILE <= width; left += TILE / 2) {
      const tile = new Float64Array(TILE * TILE).map((_, within) => {
        const at = (top + Math.floor(within / TILE)) * width + left + (within % TILE);
        return fine[at] - coarse[at];
      });
      tiles.push(centred(tile));
    }
  }
  return { tiles, far: centred(far) };
}

/** Returns a function that scores outputs against this source. All are ImageData of one size. */
export function detailScorerFor(source) {
  const wanted = viewsOf(source);
  return (output) => {
    const seen = viewsOf(output);
    const scores = wanted.tiles
      .flatMap((tile, at) =>
        Math.sqrt(product(tile, tile)) / TILE >= LEAST_DEVIATION ? correlation(tile, seen.tiles[at]) : [],
      )
      .sort((a, b) => a - b);
    return {
      detail: mean(scores),
      worst: mean(scores.slice(0, Math.ceil(scores.length / 5))),
      tone: correlation(wanted.far, seen.far),
    };
  };
}
