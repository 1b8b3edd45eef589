import { expect } from 'chai';
import { command } from '../support/commands.js';
import {
  eventOn,
  frames,
  isAtRest,
  place,
  render,
  renderAll,
  screenshot,
  stepUntil,
  stopClock,
  until,
  untilShowsOnly,
} from '../support/page.js';
import { colorsOf, expectSamePicture, flat, hex, pixelAt } from '../support/pictures.js';
import { boxes, expectSameAwayFromEdges, plain, retro } from '../support/twin-pages.js';

async function expectSameAsPicture(page, change = () => {}, { exact = false } = {}) {
  const reference = place(plain(page));
  await Promise.all([...reference.querySelectorAll('img')].map((image) => image.decode()));
  await change(reference);
  const expected = { shot: await screenshot(), boxes: boxes(reference) };
  reference.remove();

  // With the clock stopped, the first look is at the overlay on a machine of any speed.
  stopClock();
  const root = await renderAll(retro(page));
  await frames(3);
  await change(root);
  await frames(4);
  const compare = async () => {
    const shot = await screenshot();
    expect(boxes(root)).to.deep.equal(expected.boxes);
    expectSameAwayFromEdges(shot, expected.shot);
    if (exact) expectSamePicture(shot, expected.shot, 6);
  };
  await compare();
  expect([...root.querySelectorAll('img')].some(isAtRest), 'at rest already').to.equal(false);
  await stepUntil(() => [...root.querySelectorAll('img:not([hidden])')].every(isAtRest), 'it comes to rest');
  await compare();
}

describe('wrapping disturbs the page no more than <picture>', () => {
  const inColumns = (style, heights) =>
    `<div style="${style}">${heights.map((height) => `<wrap><img SRC style="display:block;width:120px;height:${height}px"></wrap>`).join('')}</div>`;
  const EXACT = {
    'a line of text': '<p>Before <wrap><img SRC></wrap> after</p>',
    'white space around the child': '<p style="text-align:center">a<wrap>\n <img SRC>\n </wrap>b</p>',
    'a centred block with collapsing margins':
      '<p>a</p><div><wrap><img SRC style="display:block;margin:30px auto"></wrap></div><p>b</p>',
    'a float': '<wrap><img SRC style="float:right;margin:8px"></wrap><p>Text beside it</p>',
    'border, padding, background, shadow and outline':
      '<wrap><img SRC style="margin:20px;border:3px solid #000;padding:7px 9px;background:#0cf;box-shadow:6px 6px #888;outline:2px solid #f0f;outline-offset:-20px"></wrap>',
    'a flex item':
      '<div style="display:flex;gap:10px;align-items:center;height:200px"><b>a</b><wrap><img SRC></wrap><b>b</b></div>',
    'a flex host': '<wrap style="display:flex;gap:20px;justify-content:space-around"><img SRC></wrap>',
    'a grid host': '<wrap style="display:grid;place-items:center;height:200px"><img SRC></wrap>',
    'display: contents in a grid':
      '<div style="display:grid;grid-template-columns:200px 200px;gap:10px"><wrap style="display:contents"><img SRC></wrap><b>b</b></div>',
    'an absolute child of a flex host':
      '<div style="position:relative;height:200px"><wrap style="display:flex"><img SRC style="position:absolute;right:9px;bottom:9px"></wrap></div>',
    'a heading stacked by a grid':
      '<div style="display:grid"><wrap style="grid-area:1/1"><img SRC></wrap><div style="grid-area:1/1;width:50px;height:50px;background:#000"></div></div>',
    'right to left': '<p dir="rtl">אבג <wrap><img SRC></wrap> דהו</p>',
    'vertical text': '<p style="writing-mode:vertical-rl;height:300px">abc <wrap><img SRC></wrap> def</p>',
    columns: inColumns('columns:3;width:600px;gap:0', Array(6).fill(80)),
    'a table': '<table style="border-spacing:4px"><tr><td><wrap><img SRC></wrap></td><td>b</td></tr></table>',
    'a fixed child': '<wrap><img SRC style="position:fixed;right:30px;top:30px"></wrap>',
    'hidden children':
      '<wrap><img SRC hidden></wrap><wrap><img SRC style="visibility:hidden"></wrap><wrap><img SRC style="opacity:.5"></wrap>',
    'object-fit: none, placed from the far corner':
      '<wrap><img SRC style="width:200px;height:60px;object-fit:none;object-position:right 10px bottom 5px"></wrap>',
    'object-fit: scale-down':
      '<wrap><img SRC style="width:300px;height:200px;object-fit:scale-down;background:#000"></wrap>',
    'a transition on everything':
      '<wrap><img SRC style="transition:all 9s;object-fit:none;object-position:0 0;width:80px;height:60px;background:#000"></wrap>',
  };
  const SCALED = {
    'a full-bleed hero': `<header style="position:relative;height:300px"><wrap><img SRC style="position:absolute;inset:0;width:100%;height:100%;object-fit:cover;object-position:50% 30%"></wrap>
      <h1 style="position:relative;margin:0;background:#000;width:200px">Title</h1></header>`,
    'a picture behind its text':
      '<div style="position:relative;z-index:0;height:200px"><div style="width:99px;height:99px;background:#000"></div><wrap><img SRC style="position:absolute;inset:0;z-index:-1;width:240px"></wrap></div>',
    'a responsive card grid': `<div style="display:grid;grid-template-columns:repeat(auto-fill,minmax(220px,1fr));gap:13px">${'<article><wrap><img SRC style="width:100%;aspect-ratio:4/3;object-fit:cover"></wrap><p>Card</p></article>'.repeat(4)}</div>`,
    'a round avatar with a border':
      '<wrap><img SRC style="width:160px;height:160px;box-sizing:border-box;border-radius:50%;border:8px solid #000;object-fit:cover"></wrap>',
    'object-fit: contain':
      '<wrap><img SRC style="width:400px;height:160px;object-fit:contain;object-position:25% 0;background:#000"></wrap>',
    'a transformed child':
      '<wrap><img SRC style="margin:60px;transform:rotate(20deg) scale(1.3);transform-origin:20% 20%"></wrap>',
    'a transformed ancestor':
      '<div style="transform:rotate(100deg) scale(1.5,0.8);width:300px;margin:200px;text-align:right">a <wrap><img SRC style="margin:20px"></wrap></div>',
    'a picture too tall for the rest of its column': inColumns(
      'columns:3;width:660px;gap:30px',
      [53, 114, 94],
    ),
    'centred and indented columns, from right to left': inColumns(
      'columns:3;width:660px;gap:30px;direction:rtl;text-align:center;text-indent:20px',
      [53, 114, 94],
    ),
    'a clip path': '<wrap><img SRC style="clip-path:circle(35%)"></wrap>',
    'CSS zoom': '<div style="zoom:2;padding:9px">a <wrap><img SRC></wrap></div>',
  };
  for (const [name, page] of Object.entries(EXACT))
    it(name, () => expectSameAsPicture(page, undefined, { exact: true }));
  for (const [name, page] of Object.entries(SCALED)) it(name, () => expectSameAsPicture(page));
});

describe('the output follows by itself', () => {
  const image = (root) => root.querySelector('img');
  const CHANGES = {
    'a resize': ['<wrap><img SRC></wrap>', (root) => (image(root).style.width = '300px')],
    'a container that narrows': [
      '<div><wrap><img SRC style="display:block;margin:auto"></wrap></div>',
      (root) => (root.firstChild.style.width = '400px'),
    ],
    'text that grows before it': [
      '<p><span>a</span> <wrap><img SRC></wrap></p>',
      (root) => root.querySelector('span').append(' and a good deal more'),
    ],
    'scrolling in a plain scroller': [
      '<div style="overflow:hidden;height:100px"><div style="height:60px"></div><wrap><img SRC></wrap><div style="height:300px"></div></div>',
      (root) => (root.firstChild.scrollTop = 90),
    ],
    'a class on an ancestor': [
      '<style>.on img{object-fit:none;object-position:0 0;border-radius:30px;background:#000}</style><div><wrap><img SRC style="width:200px;height:200px"></wrap></div>',
      (root) => root.querySelector('div').classList.add('on'),
    ],
    'a transition of its transform': [
      '<wrap><img SRC style="transition:translate .2s"></wrap>',
      (root) => (
        image(root).getBoundingClientRect(),
        (image(root).style.translate = '200px 50px'),
        eventOn(image(root), 'transitionend')
      ),
    ],
    hover: [
      '<style>div.card:hover img{translate:50px 9px}</style><div class="card" style="height:300px"><wrap><img SRC></wrap></div>',
      async () => (await command('hover', { x: 900, y: 600 }), command('hover', { x: 500, y: 200 })),
    ],
    'a dialog that opens': [
      '<wrap><img SRC></wrap><dialog></dialog>',
      (root) => (root.lastChild.append(root.firstChild), root.lastChild.showModal()),
    ],
    'a move in the DOM': [
      '<wrap><img SRC></wrap><p style="margin-left:200px">Here: </p>',
      (root) => root.lastChild.append(root.firstChild),
    ],
    'page code that cancels all animations': [
      '<wrap><img SRC></wrap>',
      () => document.getAnimations().forEach((animation) => animation.cancel()),
    ],
  };
  for (const [name, [page, change]] of Object.entries(CHANGES))
    it(name, () => expectSameAsPicture(page, change));
});

describe('where the child may be', () => {
  const expectInked = (image) => untilShowsOnly(image, '#0000ff');
  const IMAGE = `<img src="${flat('#ff0000', 30)}" style="display:block">`;

  it('in a <picture>', async () => {
    await expectInked(
      (await render(`<retro-image palette="#00f"><picture>${IMAGE}</picture></retro-image>`)).querySelector(
        'img',
      ),
    );
  });

  it('behind a forwarded slot, swapped later', async () => {
    const outer = place(`<div>${IMAGE}</div>`).firstChild;
    outer.attachShadow({ mode: 'open' }).innerHTML =
      '<retro-image palette="#00f"><slot></slot></retro-image>';
    await expectInked(outer.firstChild);
    outer.innerHTML = IMAGE.replace('block', 'block;width:70px');
    await expectInked(outer.firstChild);
  });

  it('in a dialog that was closed at first', async () => {
    const dialog = place(`<dialog><retro-image palette="#00f">${IMAGE}</retro-image></dialog>`).firstChild;
    await frames(4);
    dialog.show();
    await expectInked(dialog.querySelector('img'));
  });

  it('in an iframe that it was moved to', async () => {
    const element = await render(`<retro-image palette="#0f0">${IMAGE}</retro-image>`);
    const frame = place(
      '<iframe style="border:0;display:block" srcdoc="<body style=margin:0>"></iframe>',
    ).firstChild;
    await eventOn(frame, 'load');
    element.removeAttribute('palette');
    frame.contentDocument.body.style.setProperty('--retro-palette', '#00f');
    frame.contentDocument.body.append(element);
    await until(async () => hex(pixelAt(await screenshot(frame), 15, 15)) === '#0000ff', 'the output shows');
  });

  it('with !important styles that cannot be overridden', async () => {
    const element = await render(
      `<retro-image palette="#00f">${IMAGE.replace('block', 'block;object-position:0 0 !important')}</retro-image>`,
    );
    await expectInked(element.firstChild);
  });

  it('taken out again, it is as it was, and nothing wrote an attribute', async () => {
    const element = await render(`<retro-image palette="#00f">${IMAGE}</retro-image>`);
    const image = element.firstChild;
    expect(element.outerHTML).to.equal(`<retro-image palette="#00f">${IMAGE}</retro-image>`);
    element.replaceWith(image);
    expect(colorsOf(await screenshot(image))).to.deep.equal(['#ff0000']);
    expect(image.getAnimations()).to.have.length(0);
  });

  // WebKit never frees an element that an animation on a timeline points at, even a cancelled one.
  it('once removed, it leaves no animation on a timeline', async () => {
    const element = await render(
      `<retro-image palette="#00f" style="display:flex"><div>${IMAGE}</div></retro-image>`,
    );
    const targets = [element, element.firstChild, element.querySelector('img')];
    const running = () => targets.flatMap((target) => target.getAnimations());
    const cancelledByPage = running();
    expect(cancelledByPage).to.have.length(3);
    for (const animation of cancelledByPage) animation.cancel();
    await until(() => running().length === 3, 'the styles are back');
    const all = [...cancelledByPage, ...running()];
    element.remove();
    await frames(2);
    expect(all.map(({ timeline }) => timeline === null)).to.deep.equal(Array(6).fill(true));
  });
});
