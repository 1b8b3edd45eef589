import sharp from 'sharp';

export const SHEETS = 'bench/site/files';

export const mean = (values) =>
  Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(3));

export async function pixelsOf(image) {
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Rows of pictures, pixel for pixel. */
export function writeSheet(name, rows) {
  const [across, down] = ['width', 'height'].map(
    (side) => 8 + Math.max(...rows.flat().map((tile) => tile[side])),
  );
  const tiles = rows.flatMap((row, y) =>
    row.map(({ width, height, data }, x) => ({
      ...{ input: data, left: x * across, top: y * down },
      raw: { width, height, channels: data.length / width / height },
    })),
  );
  const size = { width: rows[0].length * across, height: rows.length * down };
  return sharp({ create: { ...size, channels: 3, background: '#888' } })
    .composite(tiles)
    .toFile(`${SHEETS}/${name}.png`);
}
