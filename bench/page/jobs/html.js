// Twelve cards of live HTML, beside the same page without the look.
import { frameRate, medians, nextFrame } from '../timing.js';

const LOOKS = {
  filter: 'palette="#1b1035 #e8507a #ffd9a0" pixel-size="2"',
  canvas: 'palette="pico8" match="mix" pixel-size="2"',
};
const PIXELS_A_FRAME = 24;

async function fillPage(look) {
  const tag = look ? 'retro-html' : 'div';
  const card = (_, at) => `<${tag} ${LOOKS[look] ?? ''} style="padding:16px;color:#fff;font:24px Sample;
    background:linear-gradient(#000,#555)"><img src="photos/0.png" width="480" height="270">
    <h2>Card ${at + 1}</h2><p>Sleep in one city, wake in another.</p><button>Book</button></${tag}>`;
  // A frame scrolls as a page does, without painting again, only if it is opaque.
  document.documentElement.style.cssText = 'overflow:auto;background:#fff';
  document.body.innerHTML = Array.from({ length: 12 }, card).join('');
  document.body.style.cssText = 'display:grid;grid-template-columns:512px 512px;gap:24px';
  const font = new FontFace('Sample', 'url(media/monospace.ttf)');
  document.fonts.add(await font.load());
  await Promise.all([...document.images].map((image) => image.decode()));
  await document.body.firstChild.whenRendered?.();
  await nextFrame();
}

function checkAllDrawn(look) {
  const cards = [...document.querySelectorAll('retro-html')];
  const isFiltered = (card) => getComputedStyle(card).filter.startsWith('url(');
  if (!cards.every((card) => card.matches(':state(ready)') && isFiltered(card) === (look === 'filter')))
    throw new Error(`Not every card was drawn by the ${look}.`);
}

/** Down and up again. Most cards get their look on the way. */
export async function scroll(look) {
  await fillPage(look);
  const way = document.body.offsetHeight - innerHeight;
  const rate = await frameRate((frame) =>
    scrollTo(0, way - Math.abs(((frame * PIXELS_A_FRAME) % (2 * way)) - way)),
  );
  for (let top = 0; top <= way; top += 200) await (scrollTo(0, top), nextFrame());
  await frameRate(undefined, 1000);
  checkAllDrawn(look);
  return rate;
}

export async function fade(look) {
  await fillPage(look);
  const card = document.body.firstChild;
  card.animate(
    { '--retro-amount': [0.05, 0.95] },
    { duration: 500, iterations: Infinity, direction: 'alternate' },
  );
  await frameRate(undefined, 1000);
  return frameRate(undefined, 2000);
}

export async function run({ trial, figure }) {
  const looks = 'drawElementImage' in CanvasRenderingContext2D.prototype ? ['filter', 'canvas'] : ['filter'];
  const [bare, ...rates] = await medians([undefined, ...looks].map((look) => () => trial('scroll', look)));
  figure('page fps, scrolling past bare cards', bare);
  for (const [at, look] of looks.entries()) {
    figure(`the same with the ${look}, over that`, rates[at] / bare, { least: 0.8 });
    figure(`page fps while the ${look} fades one card`, await trial('fade', look));
  }
}
