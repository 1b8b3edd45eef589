import { expect } from 'chai';
import {
  afterTest,
  frames,
  imageMarkup,
  place,
  replace,
  until,
  untilAtRest,
  untilShowsOnly,
} from '../support/page.js';
import { flat } from '../support/pictures.js';

const ROW = imageMarkup(flat('#ff0000', 30), 'palette="#00f"', 'width:200px;height:200px');

/** Returns a function that counts the images that are on any IntersectionObserver. */
function countObserved() {
  const observed = new Map();
  for (const [method, change] of [
    ['observe', 'add'],
    ['unobserve', 'delete'],
  ]) {
    replace(IntersectionObserver.prototype, method, function (original, child) {
      if (!observed.has(this)) observed.set(this, new Set());
      observed.get(this)[change](child);
      original(child);
    });
  }
  return () => [...observed.values()].reduce((sum, { size }) => sum + size, 0);
}

const showsSoon = (element) => untilShowsOnly(element.firstChild, '#0000ff');

afterEach(() => scrollTo(0, 0));

it('a picture at rest is not observed, and still follows a resize', async () => {
  const observed = countObserved();
  const element = place(`<div style="width:90px">${ROW.replace('200px', '100%')}</div>`).querySelector(
    'retro-image',
  );
  const rule = document.head.appendChild(document.createElement('style'));
  afterTest(() => rule.remove());
  await untilAtRest(element.firstChild);
  await until(() => !observed(), 'it is asleep');
  // Nothing reports a rule that is added this way.
  rule.sheet.insertRule('div:has(> retro-image) { width: 300px !important }');
  await until(() => element.grid.columns === 100, 'the grid grows');
});

describe('on a page of 600 pictures', () => {
  async function longPage() {
    const observed = countObserved();
    const root = place(ROW.repeat(600));
    await frames(3);
    await until(() => observed() < 200, 'the far ones are observed in groups');
    return root;
  }

  it('a far one is drawn when it is scrolled to', async () => {
    const root = await longPage();
    for (const at of [431, 202, 599]) {
      root.children[at].firstChild.scrollIntoView();
      await showsSoon(root.children[at]);
    }
  });

  it('a far one is drawn when those before it are hidden, or when it is moved up', async () => {
    const root = await longPage();
    const [kept, moved] = [root.children[431], root.children[502]];
    for (const element of [...root.children].slice(0, 431)) element.hidden = true;
    await showsSoon(kept);
    root.prepend(moved);
    await showsSoon(moved);
    expect(root.querySelectorAll(':state(ready)').length).to.be.below(30);
  });
});
