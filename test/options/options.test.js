import { expect } from 'chai';
import { definePalette, definePreset } from '../../dist/retro-media.js';
import {
  eventOn,
  failureOf,
  frames,
  imageMarkup,
  place,
  record,
  render,
  screenshot,
  shownBy,
  spy,
  until,
  untilDrawnOnly,
} from '../support/page.js';
import {
  C64,
  colorsOf,
  expectNear,
  expectSamePicture,
  flat,
  hex,
  pixelAt,
  rgb,
  scenery,
} from '../support/pictures.js';

const GREY = flat('#808080', 120, 60);

describe('an option', () => {
  const VALUES = {
    preset: 'duotone',
    'pixel-size': '5px',
    resolution: '20x10',
    'pixel-aspect': '2',
    sample: 'point',
    exposure: '1.5',
    contrast: '2',
    saturation: '0',
    posterize: '2 3 4',
    palette: 'red, oklch(60% 0.1 200) #fff',
    match: 'ramp',
    dither: 'matrix(0 2, 3 1)',
    'dither-strength': '0.25',
    'color-space': 'srgb',
    alpha: 'keep',
  };
  const source = scenery(60, 40);
  source.data.forEach((_, at) => at % 4 === 3 && at % 12 === 3 && (source.data[at] = 90));

  for (const [name, value] of Object.entries(VALUES)) {
    it(`${name} works alike as attribute, property and inherited CSS, in any letter case`, async () => {
      const cellsOf = async (markup) => (await render(markup)).toImageData();
      const byAttribute = await cellsOf(imageMarkup(source, `${name}="  ${value.toUpperCase()} "`));
      const byCss = await cellsOf(`<div style="--retro-${name}:${value}">${imageMarkup(source)}</div>`);
      const element = await render(imageMarkup(source));
      const before = await element.toImageData();
      element[name.replace(/-(.)/, (_, letter) => letter.toUpperCase())] = value;
      expect(byAttribute.data.join()).not.to.equal(before.data.join());
      expectSamePicture(byCss, byAttribute);
      expectSamePicture(await element.toImageData(), byAttribute);
      expect(element.getAttributeNames()).to.deep.equal([]);
    });
  }

  for (const [attributes, css, columns, rows] of [
    ['', '', 40, 20],
    ['pixel-size="7"', '', 18, 9],
    ['pixel-size="0.25"', '', 120, 60],
    ['pixel-size="4" pixel-aspect="2"', '', 30, 30],
    ['resolution="40" pixel-aspect="2"', '', 40, 40],
    ['resolution="999"', '', 120, 60],
    ['resolution="200 × 99"', '', 200, 99],
    ['resolution="source"', '', 120, 60],
    ['resolution="10" pixel-size="2"', '', 10, 5],
    ['pixel-size="6"', '--retro-resolution:10', 20, 10],
    ['pixel-size="6"', '--retro-pixel-size:2', 20, 10],
    ['preset="c64-classic"', '--retro-pixel-size:10', 12, 6],
    ['preset="c64-classic"', '--retro-preset:duotone', 320, 200],
    ['', '--retro-preset:c64-classic', 320, 200],
    ['preset="off"', '--retro-preset:c64-classic', 40, 20],
    ['preset="c64-classic" resolution="false"', '', 40, 20],
    ['pixel-size', '--retro-pixel-size:10', 40, 20],
  ]) {
    it(`[${attributes}] with {${css}} gives ${columns}×${rows} cells`, async () => {
      expect((await render(imageMarkup(GREY, `${attributes} style="${css}"`))).grid).to.deep.equal({
        columns,
        rows,
      });
    });
  }

  it('switches off with false, off and none, and on with true', async () => {
    const element = await render(imageMarkup(GREY, 'palette="mono"'));
    for (const off of ['false', 'OFF', 'none', false]) {
      element.dither = off;
      expect(colorsOf(await element.toImageData())).to.deep.equal(['#ffffff']);
    }
    element.dither = true;
    expect(colorsOf(await element.toImageData())).to.have.length(2);
  });

  it('palette is c64, or none once posterize is set, and takes an array', async () => {
    const element = await render(imageMarkup(GREY));
    expect(element.colors).to.deep.equal(C64);
    element.posterize = 3;
    await element.whenRendered();
    expect(element.colors).to.deep.equal([]);
    element.palette = [
      'rgb(1 2 3 / 50%)',
      'rebeccapurple',
      '#ABC',
      'hsl(120, 100%, 25%)',
      'oklch(62.796% 0.25768 29.234)',
    ];
    await element.whenRendered();
    expect(element.colors).to.deep.equal(['#01020380', '#663399', '#aabbcc', '#008000', '#ff0000']);
  });

  it('resolves a long list of any kinds of colour, in order', async () => {
    const levels = Array.from({ length: 253 }, (_, level) => level);
    const element = await render(`<div style="color:#00c800">${imageMarkup(GREY)}</div>`);
    element.palette = [
      'color(srgb none 1 none)',
      '#ff000000',
      'navy',
      ...levels.map((level) => `color-mix(in srgb, color(srgb ${(2 * level) / 255} 0 0), currentColor)`),
    ];
    await element.whenRendered();
    expect(element.colors).to.deep.equal([
      '#00ff00',
      '#ff000000',
      '#000080',
      ...levels.map((level) => hex([level, 100, 0])),
    ]);
  });

  for (const palette of ['red inherit', 'red rgb(1 2 3', 'red var(--missing)', 'oklch(0.5 0.1 9) nonsense']) {
    it(`refuses the palette ${palette}, also after a good one`, async () => {
      const element = await render(imageMarkup(GREY, 'palette="red blue"'));
      const errors = record(element, 'retro-error');
      element.palette = palette;
      await element.whenRendered();
      expect(element.colors).to.deep.equal(C64);
      expect(errors.map(({ detail }) => detail.code)).to.deep.equal(['option']);
    });
  }

  it('finds no fault with colours while the element waits for a slot', async () => {
    const holder = place('');
    holder.style.setProperty('--ink', 'blue');
    const root = holder.attachShadow({ mode: 'open' });
    const errors = record(holder, 'retro-error');
    holder.innerHTML = imageMarkup(GREY, 'palette="red oklch(1 0 0.5) var(--ink)"');
    await frames(6);
    root.innerHTML = '<slot></slot>';
    await eventOn(holder, 'retro-load');
    expect(holder.firstChild.colors).to.deep.equal(['#ff0000', '#ffffff', '#0000ff']);
    expect(errors).to.deep.equal([]);
  });

  it('takes auto(n) from CSS, quoted or not', async () => {
    for (const value of ['auto(3)', "'auto(3)'"]) {
      expect(
        (await render(`<div style="--retro-palette:${value}">${imageMarkup(source)}</div>`)).colors,
      ).to.have.length(3);
      const element = await render(
        `<style>.a{--retro-palette:${value}}.a .b{--retro-palette:mono}</style><p class="a">${imageMarkup(source)}</p>`,
      );
      expect(element.colors).to.have.length(3);
      element.className = 'b';
      await element.whenRendered();
      expect(element.colors).to.have.length(2);
    }
  });

  for (const [css, count] of [
    ['.a { & retro-image { --retro-palette: auto(3) } }', 3],
    ['@layer look { .a { --retro-palette: auto(3) } }', 3],
    ['.other { &.a { --retro-palette: auto(3) } }', 16],
    ['@container (width > 9999px) { .a { --retro-palette: auto(3) } }', 16],
    ['@supports (color: nothing) { .a { --retro-palette: auto(3) } }', 16],
  ]) {
    it(`has ${count} colours under ${css}`, async () => {
      const element = await render(`<style>${css}</style><p class="a">${imageMarkup(source)}</p>`);
      expect(element.colors).to.have.length(count);
    });
  }

  it("keeps the letter case of a var() in a preset's palette", async () => {
    definePreset('branded', { palette: 'var(--brandInk) RGB(255 255 255)' });
    const element = await render(
      `<div style="--brandInk:#102030">${imageMarkup(source, 'preset="branded"')}</div>`,
    );
    expect(element.colors).to.deep.equal(['#102030', '#ffffff']);
  });
});

describe('CSS is live', () => {
  /** Changes a rule in place, which no observer of the DOM can see. */
  const setUp = async (rule, attributes) => {
    const element = await render(
      `<style>.theme{${rule}}</style><div class="theme">${imageMarkup(GREY, attributes)}</div>`,
    );
    await frames(4);
    return { element, style: element.parentElement.previousSibling.sheet.cssRules[0].style };
  };

  definePalette('inked', ['var(--ink)']);

  for (const [name, rule, attributes, property, value] of [
    ['a --retro property', '--retro-palette:red', '', '--retro-palette', 'blue'],
    ['a preset', '--retro-palette:red', '', '--retro-palette', '#00f #00f'],
    ['currentColor in CSS', '--retro-palette:currentColor;color:red', '', 'color', 'blue'],
    ['currentColor in an attribute', 'color:red', 'palette="currentColor"', 'color', 'blue'],
    ['var() in an attribute', '--Ink:red', 'palette="var(--Ink)"', '--Ink', 'blue blue'],
    ['var() in a named palette', '--ink:red', 'palette="inked"', '--ink', 'blue'],
    [
      'a mix of currentColor',
      'color:red',
      'palette="color-mix(in oklab, currentColor, currentColor)"',
      'color',
      'blue',
    ],
    ['var() in CSS', '--ink:red;--retro-palette:var(--ink)', '', '--ink', 'blue'],
    [
      'light-dark() in CSS',
      'color-scheme:light;--retro-palette:light-dark(red,blue)',
      '',
      'color-scheme',
      'dark',
    ],
    [
      'light-dark() in an attribute',
      'color-scheme:light',
      'palette="light-dark(red, blue)"',
      'color-scheme',
      'dark',
    ],
  ]) {
    it(name, async () => {
      const { element, style } = await setUp(rule, attributes);
      await untilDrawnOnly(element, '#ff0000');
      style.setProperty(property, value);
      await untilDrawnOnly(element, '#0000ff');
    });
  }

  for (const [name, from, to] of [
    ['--retro-palette', '#c80000', '#0000c8'],
    ['--retro-amount', '1', '0'],
  ]) {
    it(`a transition of ${name} passes through the middle`, async () => {
      const element = await render(
        `<div style="--retro-palette:#c80000;${name}:${from};transition:${name} 100s linear">${imageMarkup(flat('#0000c8'))}</div>`,
      );
      element.parentElement.style.setProperty(name, to);
      const [transition] = element.parentElement.getAnimations();
      transition.currentTime = 50_000;
      await until(async () => pixelAt(await shownBy(element), 1, 1)[2] > 90, 'it reaches the middle');
      expectNear(pixelAt(await screenshot(element.firstChild), 5, 5), [100, 0, 100], 20);
      transition.currentTime = 99_900;
      await eventOn(transition, 'finish');
      await until(
        async () => hex(pixelAt(await screenshot(element.firstChild), 5, 5)) === '#0000c8',
        'it ends',
      );
    });
  }

  it('a keyframe animation on an ancestor is followed', async () => {
    const element = await render(
      `<style>@keyframes ink{from{--retro-palette:red}to{--retro-palette:blue}}</style><div style="animation:ink .6s forwards">${imageMarkup(GREY)}</div>`,
    );
    await untilDrawnOnly(element, '#0000ff');
  });
});

describe('a bad value', () => {
  it('is no error while an easing curve overshoots, and other options go on', async () => {
    const element = await render(imageMarkup(GREY));
    await frames(3);
    const errors = record(element, 'retro-error');
    element.parentElement.animate({ '--retro-amount': ['1.1', '1.2'] }, 1e6);
    element.palette = 'mono';
    element.dither = 'bayer5';
    await element.whenRendered();
    expect(element.colors).to.deep.equal(['#000000', '#ffffff']);
    expect(errors.map(({ detail }) => detail.message.split(' ')[0])).to.deep.equal(['dither="bayer5"']);
  });

  it('in CSS is named during an animation of something else', async () => {
    const element = await render(imageMarkup(GREY));
    await frames(3);
    const errors = record(element, 'retro-error');
    element.firstChild.animate({ rotate: ['0deg', '1deg'] }, 1e6);
    element.style.setProperty('--retro-contrast', '9');
    await element.whenRendered();
    expect(errors.map(({ detail }) => detail.message.split(' ')[0])).to.deep.equal(['contrast="9"']);
  });

  for (const [name, value, accepted] of [
    ['preset', 'amiga', 'c64-classic'],
    ['pixel-size', '0', '0.25 to 256'],
    ['pixel-size', '4deg', 'px'],
    ['resolution', '320x', '320x200'],
    ['exposure', '1,5', '0 to 16'],
    ['posterize', '1', 'offset'],
    ['posterize', '4 4', 'three'],
    ['palette', '#12 red', 'CSS colours'],
    ['palette', 'constructor', 'gameboy'],
    ['palette', 'inherit', 'gameboy'],
    ['palette', 'var(--missing)', 'CSS colours'],
    ['match', 'best', 'mix, ramp, offset, threshold'],
    ['dither', 'matrix(0 1, 2)', 'equal rows'],
    ['amount', '2', '0 to 1'],
  ]) {
    it(`${name}="${value}" is named once, and the default is drawn`, async () => {
      const expected = await (await render(imageMarkup(GREY))).toImageData();
      const warnings = spy(console, 'warn');
      const root = place(imageMarkup(GREY, `${name}="${value}"`));
      const errors = record(root, 'retro-error');
      await root.firstChild.whenRendered();
      root.firstChild.fps = 10;
      expectSamePicture(await root.firstChild.toImageData(), expected);
      expect(errors.map(({ detail }) => detail.code)).to.deep.equal(['option']);
      expect(errors[0].detail.message).to.include(`${name}="${value}"`).and.include(accepted);
      expect(warnings).to.have.length(1);
    });
  }
});

describe('a limit', () => {
  const many = (count) =>
    Array.from({ length: count }, (_, index) => hex([index >> 8, index & 255, 0])).join(' ');
  for (const [name, attributes, stated] of [
    ['257 colours', `palette="${many(257)}"`, '256'],
    ['auto(257)', 'palette="auto(257)"', '256'],
    ['a matrix 257 wide', `dither="matrix(${'0 '.repeat(257)})"`, '256×256'],
    ['4097 columns', 'resolution="4097x10"', '4096×4096'],
  ]) {
    it(`refuses ${name}, shows the original, and recovers`, async () => {
      const element = place(imageMarkup(GREY, attributes)).firstChild;
      const error = await failureOf(element);
      expect(error.code).to.equal('limit');
      expect(error.message).to.include(stated);
      expect(element.matches(':state(error):not(:state(ready))')).to.equal(true);
      expect(pixelAt(await screenshot(element.firstChild), 9, 9).slice(0, 3)).to.deep.equal(rgb('#808080'));
      element.removeAttribute(attributes.split('=')[0]);
      await element.whenRendered();
      expect(element.matches(':state(ready):not(:state(error))')).to.equal(true);
    });
  }

  it('allows 4096 columns', async () => {
    expect((await (await render(imageMarkup(GREY, 'resolution="4096x2"'))).toImageData()).width).to.equal(
      4096,
    );
  });
});
