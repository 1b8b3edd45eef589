// Screenshots the pictures in docs/ from the built elements. Needs ffmpeg, to pack them.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../browsers/launch.mjs';
import { options } from '../describe/table.mjs';
import { serveFolder } from '../serve.mjs';

const picture = (width) => `<img src="/stories/media/sunset.jpg" width="${width}" height="${width * 0.625}">`;
const presets = options[0].choices.filter((name) => name !== 'none');
const card = (name) => `<div><retro-image preset="${name}">${picture(640)}</retro-image>${name}</div>`;

const BRAND = '#1b1035 #e8507a #ffd9a0';
const inThreePalettes = (enhance) =>
  ['mono', BRAND, 'pico8'].map(
    (palette) => `<retro-image ${enhance} palette="${palette}" pixel-size="2">${picture(320)}</retro-image>`,
  );

const PAGES = {
  'before-after': `<main style="grid-template-columns:auto auto">${picture(480)}<retro-image enhance palette="${BRAND}" pixel-size="2">${picture(480)}</retro-image></main>`,
  enhance: `<main style="grid-template-columns:repeat(3,auto)">${['', 'enhance'].flatMap(inThreePalettes).join('')}</main>`,
  presets: `<main style="grid-template-columns:repeat(3,auto)">${presets.map(card).join('')}</main>`,
};
const HEAD = `<!doctype html><script type="module" src="/dist/retro-media.js"></script>
  <style>main { display: grid; gap: 8px; width: max-content; font: 22px/32px sans-serif } img { display: block }</style>`;

const site = await serveFolder('.', ({ url }, response) => {
  return (
    PAGES[url.slice(1)] &&
    response.writeHead(200, { 'content-type': 'text/html' }).end(HEAD + PAGES[url.slice(1)])
  );
});
const browser = await launchChromium();
for (const name of Object.keys(PAGES)) {
  const page = await browser.newPage();
  await page.setViewport({ width: 2000, height: 4000 });
  await page.goto(`${site.origin}/${name}`);
  await page.$$eval('retro-image', (elements) =>
    Promise.all(elements.map((element) => element.whenRendered())),
  );
  const input = await (await page.$('main')).screenshot();
  execFileSync('ffmpeg', `-v error -y -i - -pix_fmt rgb24 -compression_level 9 docs/${name}.png`.split(' '), {
    input,
  });
}
await browser.close();
site.close();
