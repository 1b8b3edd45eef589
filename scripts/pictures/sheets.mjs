// The larger pictures of the README and the manual.
import { options } from '../describe/table.mjs';
import { around, backdrop, BRAND, captioned, image, photo, sheet, svg } from './markup.mjs';

const brand = { palette: BRAND, enhance: 1, 'pixel-size': 2 };
const presets = options[0].choices.filter((name) => name !== 'none');
const inPreset = (width) => (preset) => captioned(image({ preset }, width), `preset="${preset}"`);

const inThreePalettes = (enhance) =>
  ['mono', BRAND, 'pico8'].map((palette) => image({ enhance, palette, 'pixel-size': 2 }, 288));

const logo = svg(
  '<radialGradient id="g" cx=".35" cy=".3"><stop stop-color="#fff"/><stop offset="1"/></radialGradient><circle cx="80" cy="50" r="42" fill="url(#g)"/>',
  240,
);
const inTheme = (color, background) =>
  `<div style="color: ${color}; background: ${background}">${image({ enhance: 1, palette: 'currentColor transparent', 'pixel-size': 2 }, 320)}</div>`;

const PANEL =
  'display: grid; place-content: center; gap: 12px; width: 240px; height: 200px; padding: 16px; font: 24px sans-serif; color: #fff';

export const sheets = {
  looks: sheet(2, [
    captioned(image(brand, 416), `enhance palette="${BRAND}"`),
    ...['riso', 'poster', 'terminal'].map(inPreset(416)),
  ]),
  enhance: sheet(3, [0, 1].flatMap(inThreePalettes)),
  presets: sheet(3, presets.map(inPreset(320))),
  paint: sheet(3, ['pixel-art', 'c64-paint', 'pico8-paint'].map(inPreset(320))),
  print: sheet(2, ['halftone', 'cmyk', 'ascii', 'led', 'riso', 'tv'].map(inPreset(416))),
  fades: sheet(3, [
    ...['blend', 'dissolve', 'blocks', 'wipe', 'iris'].map((fade) =>
      captioned(image({ preset: 'ink', fade, amount: 0.5 }, 272), `fade="${fade}"`),
    ),
    captioned(image({ preset: 'ink', feather: '0 0 40% 0' }, 272), 'feather="0 0 40% 0"'),
  ]),
  fields: sheet(
    3,
    ['clouds', 'waves', 'plasma', 'radial', 'linear'].map((field) =>
      captioned(backdrop({ field }, 272), `field="${field}"`),
    ),
  ),
  html: sheet(
    3,
    [
      `<retro-html palette="#8a3ab9 #e8507a #ffd9a0" pixel-size="2" style="${PANEL}"><b style="font-size: 68px;
      line-height: 1.1; color: transparent; background: linear-gradient(#fff 20%, #111 85%) top / 100% 1lh text">Night trains</b></retro-html>`,
      `<retro-html palette="${BRAND}" pixel-size="2" style="${PANEL}; background: #000">${photo(240, 150)}<b>Thrown by hand</b></retro-html>`,
      `<retro-backdrop field="url(/stories/media/sunset.jpg)" enhance palette="#120a2e #5b2a86 #b03a6e" pixel-size="2"
      style="${PANEL}"><b>Stay for the sunset</b><small style="font-size: 14px">This text stays crisp.</small></retro-backdrop>`,
    ].map((element) => `<div style="background: #1b1035">${element}</div>`),
  ),
  uses: sheet(3, [
    captioned(around(photo(200, 250, 'object-position: 45%'), { preset: 'ink' }), 'A portrait'),
    captioned(
      image({ enhance: 1, palette: 'auto(8)', 'pixel-size': 2 }, 160) + image({ preset: 'eink' }, 160),
      'Thumbnails',
    ),
    captioned(image({ ...brand, 'pixel-size': 3, feather: '0 0 40% 0' }, 440, 250), 'A hero'),
  ]),
  themes: sheet(3, [
    captioned(
      around(logo, { palette: 'currentColor transparent', match: 'tone', 'pixel-size': 3 }),
      'A logo',
    ),
    captioned(inTheme('#1b1035', '#fff3df'), 'Light mode'),
    captioned(inTheme('#ffd9a0', '#1b1035'), 'Dark mode'),
  ]),
};
