// The children of <retro-html> stay the real thing, whichever way the look is drawn.
import { expect } from 'chai';
import { html as template, render as renderTemplate } from 'lit';
import { command, crossOrigin } from '../support/commands.js';
import {
  isWebKit,
  pass,
  place,
  record,
  render,
  renderAll,
  screenshot,
  spy,
  until,
  untilShowsOnly,
} from '../support/page.js';
import {
  colorsOf,
  crop,
  expectSamePicture,
  hex,
  pixelAt,
  scenery,
  shareOf,
  toUrl,
} from '../support/pictures.js';

const drawsHtml = 'drawElementImage' in CanvasRenderingContext2D.prototype;
const INKS = 'palette="#001 #f00" dither="none" pixel-size="2"';
const [DARK, LIGHT] = ['#000011', '#ff0000'];
const WAYS = { filter: INKS, ...(drawsHtml && { canvas: `${INKS} sharpen="0.01"` }) };

const wayOf = (element) =>
  getComputedStyle(element).filter.includes('url')
    ? 'filter'
    : element.shadowRoot.querySelector('[drawable]') && 'canvas';

const TEXT = '<h2>A headline</h2><p>Some words, which have to wrap where the box is narrow.</p>';
const TWO = '<p style="margin:4px">One</p><p>Two<br>lines</p><button>Go</button>';
/** The styles of a parent and of the element, and the children. */
const LAYOUTS = {
  'margins that collapse': ['', '', TEXT],
  'padding and borders': ['', 'padding:7.5px 11px;border:3px solid;margin:5px', TEXT],
  'bare text': ['', 'text-align:center', 'Only text, <b>with</b> no box of its own'],
  'clipped corners': ['', 'overflow:hidden;border-radius:9px', TEXT],
  'a flex row': ['', 'display:flex;gap:6px;align-items:center;justify-content:space-between', TWO],
  'a grid': ['', 'display:grid;grid-template-columns:1fr 2fr;gap:5px;padding:4px', TWO],
  'a stretched column': [
    'display:grid;height:300px',
    'display:flex;flex-direction:column',
    '<p>Top</p><p style="margin-top:auto">Foot</p>',
  ],
  'a stated height': [
    '',
    'height:120px;position:relative',
    '<div style="height:50%"></div><i style="position:absolute;right:0;bottom:0">x</i>',
  ],
  'shrinking to fit': ['display:flex', '', '<h2>Short</h2>'],
  'a narrow track': ['display:grid;grid-template-columns:1fr 9fr', '', '<h2>Unbreakable</h2>'],
  'right to left': ['direction:rtl', 'padding:0 20px 0 5px', TEXT],
};

const boxesIn = (parent) => {
  const origin = parent.getBoundingClientRect();
  const text = document.createRange();
  text.selectNodeContents(parent.firstChild);
  const boxes = [...parent.querySelectorAll('*')].map((element) => element.getBoundingClientRect());
  return [...boxes, ...text.getClientRects()].flatMap(({ x, y, width, height }) => [
    x - origin.x,
    y - origin.y,
    width,
    height,
  ]);
};

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
};

for (const [way, look] of Object.entries(WAYS)) {
  const html = (children, style = '') => `<retro-html ${look} style="${style}">${children}</retro-html>`;

  describe(`<retro-html>, drawn by the ${way}`, () => {
    it('lays out as a <div> does, and goes on doing so as its width and its text change', async () => {
      const inParent = (tag, [outer, own, children]) =>
        `<div class="parent" style="width:200px;${outer}"><${tag} ${look} style="${own}">${children}</${tag}><u>After</u></div>`;
      const pair = (layout) =>
        `<div style="display:flex">${['div', 'retro-html'].map((tag) => `<div>${inParent(tag, layout)}</div>`).join('')}</div>`;
      const root = await renderAll(Object.values(LAYOUTS).map(pair).join(''));
      const parents = [...root.querySelectorAll('.parent')];
      const differing = () =>
        Object.keys(LAYOUTS).filter((_, at) => {
          const [plain, ours] = [parents[2 * at], parents[2 * at + 1]].map(boxesIn);
          return (
            plain.length !== ours.length ||
            plain.some((length, index) => Math.abs(length - ours[index]) > 0.05)
          );
        });
      expect(differing()).to.deep.equal([]);
      expect(
        Object.keys(LAYOUTS).filter((_, at) => wayOf(parents[2 * at + 1].firstChild) !== way),
      ).to.deep.equal([]);

      for (const parent of parents)
        parent.firstChild.firstChild.textContent += ' and then more, and more again';
      await Promise.resolve();
      expect(differing()).to.deep.equal([]);
      for (const parent of parents) parent.style.width = '310px';
      await until(() => !differing().length, 'all follow the new width');
    });

    it('takes clicks, keys and a selection, and keeps them when the look changes', async () => {
      const element = await render(
        html(
          '<a href="#there">Link</a> <input value="a"> <label><input type="checkbox"> Tick</label>',
          'padding:20px',
        ),
      );
      const [link, input, label] = element.children;
      expect([window.find('Link'), String(getSelection())]).to.deep.equal([true, 'Link']);
      link.onclick = (event) => event.preventDefault();
      const clicks = record(link, 'click');
      for (const target of [link, label, input]) await command('click', centreOf(target));
      await command('press', 'b');
      expect([clicks.length, label.control.checked, input.value]).to.deep.equal([1, true, 'ab']);
      element.sharpen = way === 'filter' ? 1 : 0;
      await element.whenRendered();
      expect(document.activeElement).to.equal(input);
      expect(element.getAttributeNames().sort()).to.deep.equal([
        'dither',
        'palette',
        'pixel-size',
        ...(way === 'canvas' ? ['sharpen'] : []),
        'style',
      ]);
    });

    it('gives the look to its own background, and shows what changes inside', async () => {
      const element = await render(html('<div style="height:20px"></div>', 'width:40px;background:#ddd'));
      expect([wayOf(element), ...colorsOf(await screenshot(element))]).to.deep.equal([way, LIGHT]);
      element.firstChild.style.background = '#222';
      await untilShowsOnly(element, DARK);
      element.innerHTML = '<p style="margin:0;height:60px"></p>';
      await untilShowsOnly(element, LIGHT);
      expect(element.offsetHeight).to.equal(60);
      element.style.background = '#333';
      await untilShowsOnly(element, DARK);
    });

    it('lets a framework own its children', async () => {
      const element = await render(html('', 'width:40px'));
      const row = (color) => template`<div style="height:20px;background:${color}"></div>`;
      for (const [colors, shown] of [
        [['#fff', '#fff'], LIGHT],
        [['#000'], DARK],
      ]) {
        renderTemplate(colors.map(row), element);
        await untilShowsOnly(element, shown);
        expect([wayOf(element), element.children.length, element.offsetHeight]).to.deep.equal([
          way,
          colors.length,
          20 * colors.length,
        ]);
      }
    });

    it('shows a focus ring and a menu that overflow it, and covers no neighbour', async () => {
      const root = await renderAll(`<div style="padding:20px;height:240px">
        ${html('<button style="display:block;width:100%;height:20px;outline:8px solid #001"></button>', 'width:100px')}<a href="#">Next</a></div>`);
      const [element, next] = root.firstChild.children;
      expect(hex(pixelAt(await screenshot(root), 16, 30))).to.equal(DARK);
      expect(document.elementFromPoint(...Object.values(centreOf(next)))).to.equal(next);
      element.insertAdjacentHTML(
        'beforeend',
        '<menu style="position:absolute;top:160px;margin:0;width:40px;height:40px;background:#001"></menu>',
      );
      await until(async () => hex(pixelAt(await screenshot(root), 40, 200)) === DARK, 'the menu shows');
      expect(document.elementFromPoint(40, 200).localName).to.equal('menu');
    });

    it('stays in place beside a tooltip, a wide shadow and a link that is hidden far away', async () => {
      const children = `<a href="#" style="position:absolute;left:-9999px">Skip</a>
        <b style="position:absolute;left:-100px;top:-100px;width:20px;height:20px;background:#001"></b>`;
      for (const more of ['', 'dither="blue-noise"']) {
        const element = await render(
          `<retro-html ${more} ${look} style="margin:120px;width:40px;height:40px;background:#fff;box-shadow:0 0 80px #0001">${children}</retro-html>`,
        );
        expect([wayOf(element), ...colorsOf(await screenshot(element))]).to.deep.equal([way, LIGHT]);
        expect(colorsOf(await screenshot(element.lastChild))).to.deep.equal([DARK]);
        expect(document.elementFromPoint(...Object.values(centreOf(element.lastChild)))).to.equal(
          element.lastChild,
        );
        element.remove();
      }
    });

    it('has only the palette where it stands between two pixels', async () => {
      const element = await render(html('', 'margin:10.3px;width:60.3px;height:40.3px;background:#0f0'));
      const shot = crop(await screenshot(), { x: 0, y: 0, width: 90, height: 70 });
      expect([wayOf(element), ...colorsOf(shot)]).to.deep.equal([way, LIGHT, '#ffffff']);
    });

    it("keeps its inset shadow, a background under its border, and a link's underline", async () => {
      const root =
        await renderAll(`<a href="#" style="display:block;color:#fff;text-decoration-line:underline;text-decoration-color:#000;text-decoration-thickness:8px">
        ${html('xxxxxx', 'width:120px;height:60px;padding:10px;font-size:24px;border:10px solid transparent;box-shadow:inset 0 0 0 6px #000;' + 'background:linear-gradient(#fff,#fff) padding-box,#001 border-box')}</a>`);
      const shot = await screenshot(root);
      expect([4, 12, 18].map((x) => hex(pixelAt(shot, x, 80)))).to.deep.equal([DARK, DARK, LIGHT]);
      expect(colorsOf(crop(shot, { x: 40, y: 30, width: 2, height: 40 }))).to.deep.equal([DARK, LIGHT]);
    });

    it('follows an animation of its background that moves in steps', async () => {
      const element = await render(html('', 'height:20px;background:#000'));
      const steps = { duration: 1e6, easing: 'steps(2, jump-none)' };
      const animation = element.animate({ background: ['#000', '#fff'] }, steps);
      await element.whenRendered();
      await pass(1000);
      animation.currentTime = 6e5;
      await untilShowsOnly(element, LIGHT);
    });

    it('lets a box inside scroll smoothly while its text changes', async () => {
      const element = await render(
        html('<div style="overflow:auto"><div style="width:3000px;height:20px"></div></div><p>0</p>'),
      );
      const [box, counter] = element.children;
      box.onscroll = () => (counter.textContent = box.scrollLeft);
      box.scrollTo({ left: 300, behavior: 'smooth' });
      await until(() => box.scrollLeft === 300, 'it arrives');
    });

    it('comes clear by cells, and quite clear on hover', async () => {
      const root =
        await renderAll(`<style>retro-html { --retro-amount: 0.5; transition: --retro-amount 50ms } retro-html:hover { --retro-amount: 0 }</style>
        ${html('<div style="height:96px;background:#80e0c0"></div>', 'width:96px;margin:50px')}`);
      const element = root.querySelector('retro-html');
      await command('hover', { x: 600, y: 400 });
      const half = await screenshot(element);
      expect(colorsOf(half)).to.deep.equal(['#80e0c0', LIGHT]);
      expect(shareOf(half, LIGHT)).to.be.closeTo(0.5, 0.02);
      await command('hover', centreOf(element));
      await untilShowsOnly(element, '#80e0c0');
      await command('hover', { x: 600, y: 400 });
      await until(async () => shareOf(await screenshot(element), LIGHT) > 0.45, 'the look is back');
    });

    it('keeps the place of a box that scrolls inside it', async () => {
      const element = await render(
        html(
          '<p>Top</p><div style="flex:1;overflow:auto"><div style="height:900px"></div></div>',
          'display:flex;flex-direction:column;height:150px',
        ),
      );
      element.lastChild.scrollTop = 300;
      element.firstChild.textContent = 'Another';
      await element.whenRendered();
      expect([wayOf(element), element.lastChild.scrollTop]).to.deep.equal([way, 300]);
    });

    it('shows a picture from another origin, with the look', async () => {
      const element = await render(html('<p style="margin:0;height:48px"></p>', 'width:64px'));
      const url = crossOrigin('/test/fixtures/quadrants.png');
      for (const children of [
        `<img src="${url}" height="48" style="display:block">`,
        `<div style="height:48px;background:url(${url})"></div>`,
      ]) {
        element.innerHTML = children;
        await until(
          async () => colorsOf(await screenshot(element)).join() === [DARK, LIGHT].join(),
          'the picture shows',
        );
        element.innerHTML = '<p style="margin:0;height:48px;background:#000"></p>';
        await until(() => wayOf(element) === way, `the ${way} draws again`);
      }
    });

    it('shows a child that has a layer of its own', async () => {
      const element = await render(
        html('<div style="height:40px;background:#ddd;will-change:transform"></div>', 'width:40px'),
      );
      // WebKit paints such a child past the filter.
      expect(colorsOf(await screenshot(element))).to.deep.equal([isWebKit ? '#dddddd' : LIGHT]);
    });

    it('asks for no frame while nothing changes', async () => {
      await render(html(TEXT));
      const requests = spy(window, 'requestAnimationFrame');
      await until(async () => {
        await pass(1000);
        requests.length = 0;
        await command('screenshot');
        return !requests.length;
      }, 'it is idle');
    });
  });
}

(drawsHtml ? describe : describe.skip)('<retro-html> where the browser draws HTML into a canvas', () => {
  it('has the cells that a picture of its children gets', async () => {
    const image = `<img src="${toUrl(scenery(120, 60))}" width="120" height="60" style="display:block">`;
    const looks = [
      'preset="c64" resolution="60"',
      'preset="poster"',
      'preset="mac" resolution="60"',
      'preset="halftone"',
    ];
    const root = await renderAll(
      looks
        .map(
          (look) =>
            `<div style="display:flex"><retro-html ${look}>${image}</retro-html><retro-image ${look} renderer="gpu">${image}</retro-image></div>`,
        )
        .join(''),
    );
    const shot = await screenshot(root);
    for (const {
      children: [ours, picture],
    } of root.children) {
      expectSamePicture(await ours.toImageData(), await picture.toImageData());
      expectSamePicture(...[ours, picture].map((element) => crop(shot, element.getBoundingClientRect())), 12);
    }
  });

  it('takes the canvas to read the cells of a look that the filter drew', async () => {
    const element = await render(
      `<retro-html ${INKS} style="width:20px;height:10px;background:#fff"></retro-html>`,
    );
    const cells = await element.toImageData();
    expect([cells.width, cells.height, colorsOf(cells)]).to.deep.equal([10, 5, [LIGHT]]);
  });

  it('keeps the filter where a canvas would move or lose something', async () => {
    const one = (own, children = TEXT) => `<retro-html ${WAYS.canvas} ${own}>${children}</retro-html>`;
    const cases = [
      `<div style="float:left;width:50px;height:50px"></div>${one('')}`,
      one('style="height:30px;overflow:auto"'),
      `Before ${one('style="display:inline-block"', 'Home')} <span>after</span>`,
      `<style>.marked::before { content: ""; position: absolute }</style>${one('class="marked"')}`,
      one('', '<p style="position:sticky;top:0">Top</p>'),
    ];
    const root = await renderAll(cases.map((markup) => `<div>${markup}</div>`).join(''));
    expect([...root.querySelectorAll('retro-html')].map(wayOf)).to.deep.equal(cases.map(() => 'filter'));
  });

  it('leaves the page where it is scrolled to, at its very end', async () => {
    const root = await renderAll(`<div style="height:2000px"></div><retro-html ${INKS}>${TEXT}</retro-html>`);
    scrollTo(0, 9000);
    const before = scrollY;
    await Object.assign(root.lastChild, { sharpen: 1 }).whenRendered();
    expect([wayOf(root.lastChild), scrollY]).to.deep.equal(['canvas', before]);
  });

  it('goes over to the filter when a float arrives, beside it or in it', async () => {
    const root = await renderAll(`<retro-html ${WAYS.canvas}>${TEXT}</retro-html>`.repeat(2));
    const elements = [...root.children];
    expect(elements.map(wayOf)).to.deep.equal(['canvas', 'canvas']);
    const float = '<div style="float:left;width:50px;height:50px"></div>';
    elements[0].insertAdjacentHTML('beforebegin', float);
    elements[1].insertAdjacentHTML('beforeend', float);
    await until(() => elements.every((element) => wayOf(element) === 'filter'), 'both have the filter');
  });

  it('shows the plain HTML while the look cannot be drawn', async () => {
    const element = place(
      `<retro-html ${WAYS.canvas} mark="url(/missing.png)" style="height:20px;background:#804020"></retro-html>`,
    ).firstChild;
    await element.whenRendered().catch(() => {});
    expect(element.matches(':state(error)')).to.equal(true);
    expect(colorsOf(await screenshot(element))).to.deep.equal(['#804020']);
  });
});
