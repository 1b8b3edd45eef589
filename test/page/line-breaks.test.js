import { expect } from 'chai';
import { place, renderAll } from '../support/page.js';
import { random } from '../support/pictures.js';
import { plain, retro } from '../support/twin-pages.js';

const WIDTHS = Array.from({ length: 24 }, (_, step) => 150 + 23 * step);

/** Words and pictures in a row, as people type them. */
function randomParagraph(next) {
  const pick = (...choices) => choices[Math.floor(next() * choices.length)];
  const picture = () =>
    `<wrap overlay="always">${pick('', '\n ')}<img SRC width="${pick(60, 120, 150)}">${pick('', '\n')}</wrap>`;
  const items = Array.from({ length: 6 }, () => {
    const item = pick(picture(), picture(), picture(), '<u>word</u>', '<u>a few more words</u>');
    return pick(item, `${item} `, `<span>${item} </span>`, `<a>${item}</a> `);
  });
  const style = pick('', '', 'text-align:center', 'text-align:justify', 'direction:rtl');
  return `<p style="${style}">${items.join('')}</p>`;
}

function boxesAtEachWidth(root) {
  const found = WIDTHS.map((width) => {
    root.style.width = `${width}px`;
    return Array.from(root.querySelectorAll('p, img, u'), (element) =>
      element.getBoundingClientRect().toJSON(),
    );
  });
  root.remove();
  return found;
}

it('words and pictures on the overlay lie where they would with <picture>, at any width', async () => {
  const next = random(20260);
  for (let trial = 0; trial < 12; trial++) {
    const page = randomParagraph(next);
    const reference = place(plain(page));
    await Promise.all([...reference.querySelectorAll('img')].map((image) => image.decode()));
    const expected = boxesAtEachWidth(reference);
    expect(boxesAtEachWidth(await renderAll(retro(page))), page).to.deep.equal(expected);
  }
});
