// A dashboard of 800×480 beside a photograph. Each part lies at a known place.
import sharp from 'sharp';

export const PHOTO = { left: 450, top: 56, width: 336, height: 280 };
export const BARS = ['#e53935', '#1e88e5', '#43a047', '#fdd835', '#9e9e9e', '#fb8c00'].map((color, at) => ({
  ...{ color, left: 56 + 60 * at, width: 40 },
  ...{ top: 150 + ((at * 37) % 60), height: 110 - ((at * 37) % 60) },
}));

const text = (x, y, size, fill, words, weight = 400) =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${fill}">${words}</text>`;

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="480" font-family="DejaVu Sans">
  <rect width="800" height="480" fill="#f5f5f5"/>
  <rect width="800" height="42" fill="#1e3a8a"/>${text(14, 27, 18, '#fff', 'Kitchen, Friday', 700)}
  <rect x="14.5" y="56.5" width="421" height="279" fill="#fff" stroke="#ddd"/>
  ${text(26, 104, 40, '#1f2937', '21.5°C', 700)}${text(190, 104, 13, '#6b7280', 'Feels like 19°, light wind')}
  <path d="M40 130.5H420" stroke="#e0e0e0"/><path d="M40.5 120V260.5H420" fill="none" stroke="#333"/>
  ${BARS.map(({ color, left, top, width, height }) => `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${color}"/>`).join('')}
  ${text(26, 290, 11, '#000', 'The quick brown fox jumps over the lazy dog 0123456789')}
  ${text(26, 318, 13, '#d32f2f', 'Bin day tomorrow')}${text(170, 318, 13, '#1565c0', 'Rain at 15:00')}
  <rect x="14" y="350" width="380" height="116" fill="#ccc"/>
  ${['09:00 Stand-up', '11:30 Dentist', '19:00 Dinner'].map((line, at) => text(26, 378 + 26 * at, 15, '#000', line)).join('')}
  <rect x="406" y="350" width="380" height="116" fill="#111"/>
  ${text(420, 378, 15, '#eee', 'Battery 82%')}${text(420, 404, 15, '#ffd54f', 'Solar 1.4 kW')}
</svg>`;

export async function dashboard() {
  const input = await sharp('stories/media/still-life.jpg')
    .resize(PHOTO.width, PHOTO.height)
    .png()
    .toBuffer();
  return sharp(Buffer.from(SVG))
    .composite([{ input, left: PHOTO.left, top: PHOTO.top }])
    .png()
    .toBuffer();
}
