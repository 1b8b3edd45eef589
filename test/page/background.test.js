// The hand-over from the overlay to the child's own background, and all that keeps the overlay.
import { expect } from 'chai';
import { command, release, serve } from '../support/commands.js';
import {
  advance,
  frames,
  imageMarkup,
  isAtRest,
  isWebKit,
  pass,
  place,
  render,
  screenshot,
  spy,
  stepUntil,
  stopClock,
  until,
  untilAtRest,
  untilShowsOnly,
} from '../support/page.js';
import { colorsOf, expectSamePicture, flat, paint, scenery } from '../support/pictures.js';

const RED = flat('#ff0000', 30);
const overlayShows = (element) => element.shadowRoot.querySelector('[part=output]').checkVisibility();
const shownColors = async (element) => colorsOf(await screenshot(element.firstChild));

describe('at rest', () => {
  for (const look of [
    '',
    'resolution="37"',
    'screen="crt" pixel-size="6"',
    'amount="0.5"',
    'alpha="keep" palette="#00f8 #f008"',
  ]) {
    it(`the picture is the same to the pixel as on the overlay ${look}`, async () => {
      const element = await render(
        imageMarkup(scenery(100, 70), `overlay="always" ${look}`, 'padding:5px;background:#fd0'),
      );
      const expected = await screenshot(element.firstChild);
      element.overlay = 'auto';
      // Each look on the way may be any frame of the hand-over.
      do expectSamePicture(await screenshot(element.firstChild), expected, 1);
      while (!isAtRest(element.firstChild));
      expect(overlayShows(element)).to.equal(false);
      expectSamePicture(await screenshot(element.firstChild), expected, 1);
    });
  }

  it('exactly one of the two shows in every frame, there and back', async () => {
    const element = await render(imageMarkup(RED, 'palette="none"'));
    for (const exposure of [0.5, 0.25]) {
      do {
        await frames(1);
        expect(overlayShows(element)).to.equal(!isAtRest(element.firstChild));
      } while (overlayShows(element));
      element.exposure = exposure;
      element.refresh();
      expect([overlayShows(element), isAtRest(element.firstChild)]).to.deep.equal([true, false]);
    }
  });

  it('a paused video paints the result too, until it moves', async () => {
    const video = (
      await render(
        '<retro-video palette="#00f"><video muted loop style="display:block" src="/test/fixtures/rgb.webm" preload="auto"></video></retro-video>',
      )
    ).firstChild;
    await untilAtRest(video);
    expect(colorsOf(await screenshot(video))).to.deep.equal(['#0000ff']);
    await video.play();
    await until(() => !isAtRest(video), 'the video is back on the overlay');
  });

  it('each image is given back when the next takes its place, and when the element goes', async () => {
    await frames(1);
    const [made, revoked] = ['createObjectURL', 'revokeObjectURL'].map((name) => spy(URL, name));
    const element = await render(imageMarkup(RED, 'palette="#00f"'));
    await untilAtRest(element.firstChild);
    element.palette = '#0f0';
    await element.whenRendered();
    await untilAtRest(element.firstChild);
    element.remove();
    await frames(1);
    expect(made).to.have.length(2);
    expect(revoked.map(({ parameters: [url] }) => url)).to.deep.equal(made.map(({ result }) => result));
    expect(getComputedStyle(document.body.appendChild(element.firstChild)).backgroundImage).to.equal('none');
    document.body.lastChild.remove();
  });

  it('a change that was made while it was off screen shows on its return', async () => {
    const half = paint(40, 20, (x) => (x < 20 ? [255, 0, 0] : [0, 0, 255]));
    const element = await render(
      `<style>.on img{object-position:100% 0}</style>${imageMarkup(half, 'palette="none" pixel-size="1"', 'width:20px;height:20px;object-fit:none')}<div style="height:4000px"></div>`,
    );
    await untilAtRest(element.firstChild);
    scrollTo(0, 3000);
    await frames(5);
    element.parentElement.className = 'on';
    await frames(5);
    scrollTo(0, 0);
    await untilShowsOnly(element.firstChild, '#0000ff');
  });

  it('it is idle again after it was asked for', async () => {
    const element = await render(imageMarkup(RED));
    await untilAtRest(element.firstChild);
    await pass(300);
    await element.whenRendered();
    await pass(300);
    const requests = spy(window, 'requestAnimationFrame');
    await pass(300);
    expect(requests).to.have.length(0);
  });

  it('an attribute that a script animates is not read in every frame, but its last value counts', async () => {
    const element = await render(
      `<style>[data-step="40"] img{background:linear-gradient(#000,#000)}</style>${imageMarkup(RED)}`,
    );
    await untilAtRest(element.firstChild);
    stopClock();
    const reads = spy(element.firstChild, 'getClientRects');
    for (let step = 1; step <= 40; step++) {
      element.parentElement.dataset.step = step;
      await frames(1);
      advance(5);
    }
    await stepUntil(() => overlayShows(element), 'the background is noticed');
    expect(reads.length).to.be.below(10);
  });
});

describe('the overlay stays', () => {
  const staysOnOverlay = async (element) => {
    await pass(700);
    expect([overlayShows(element), isAtRest(element.firstChild)]).to.deep.equal([true, false]);
  };

  it('for no longer than these tests wait, where nothing keeps it', async () => {
    const element = await render(imageMarkup(RED));
    await pass(700);
    expect([overlayShows(element), isAtRest(element.firstChild)]).to.deep.equal([false, true]);
  });

  it('with overlay="always", which makes no blob: image', async () => {
    const made = spy(URL, 'createObjectURL');
    await staysOnOverlay(await render(`<div style="--retro-overlay:always">${imageMarkup(RED)}</div>`));
    expect(made).to.have.length(0);
  });

  for (const style of [
    'object-position:0 0',
    'background-size:cover',
    'background-repeat:repeat',
    'image-rendering:auto',
  ]) {
    it(`for ${style} !important`, async () => {
      const element = await render(imageMarkup(RED, 'palette="#00f"', `${style} !important`));
      // WebKit may let an animation beat !important, and either way must then show the result.
      await (isWebKit ? pass(700) : staysOnOverlay(element));
      expect(await shownColors(element)).to.deep.equal(['#0000ff']);
    });
  }

  for (const [rule, color] of [
    ['::part(output){filter:invert(1)}', '#ffff00'],
    [
      '::part(output)::after{content:"";display:block;position:relative;top:-30px;height:30px;background:#0f0}',
      '#00ff00',
    ],
  ]) {
    it(`for ${rule.split('{')[0]} with styles`, async () => {
      const element = await render(`<style>${rule}</style>${imageMarkup(RED, 'palette="#00f"')}`);
      await staysOnOverlay(element);
      expect(await shownColors(element)).to.deep.equal([color]);
    });
  }

  it('and comes back when ::part(output) is styled on hover', async () => {
    await command('hover', { x: 900, y: 600 });
    const element = await render(
      `<style>div:hover ::part(output){filter:invert(1)}</style>${imageMarkup(RED, 'palette="#00f"')}`,
    );
    await untilAtRest(element.firstChild);
    await command('hover', { x: 10, y: 10 });
    await untilShowsOnly(element.firstChild, '#ffff00');
    await command('hover', { x: 900, y: 600 });
    await untilAtRest(element.firstChild);
  });
});

describe('off screen', () => {
  const FAR = '<div style="height:3000px"></div>';
  afterEach(() => scrollTo(0, 0));

  it('whenRendered() waits for the size that the picture has once loaded', async () => {
    const element = place(FAR + '<retro-image><img alt=""></retro-image>').lastChild;
    for (const side of [30, 60]) {
      const url = await serve('slow.png', await (await fetch(flat('#ff0000', side))).blob(), { held: true });
      element.firstChild.src = url;
      const grid = element.whenRendered().then(() => element.grid);
      await frames(5);
      await release(url);
      expect(await grid).to.deep.equal({ columns: side / 3, rows: side / 3 });
    }
  });

  it('a picture that was only ever drawn there follows a resize when it comes into view', async () => {
    const element = await render(
      `${FAR}<div style="display:flex;width:300px"><i style="width:270px"></i><div style="flex:1">${imageMarkup(`${await serve('a.jpg', await (await fetch(RED)).blob())}`, '', 'width:100%')}</div></div>`,
    );
    await untilAtRest(element.firstChild);
    await frames(3);
    document.querySelector('i').hidden = true;
    await frames(3);
    element.scrollIntoView();
    await until(() => element.grid.columns === 100, 'the grid grows');
  });

  it('an overlay goes with a child that is hidden', async () => {
    const element = await render(imageMarkup(RED, 'overlay="always"') + FAR);
    scrollTo(0, 2000);
    await frames(5);
    element.firstChild.hidden = true;
    element.firstChild.style.display = 'none';
    await frames(3);
    expect(overlayShows(element)).to.equal(false);
  });
});

it('where neither way can show the result, the original shows', async () => {
  place(
    '<svg width="0" height="0" style="position:absolute"><clipPath id="all"><rect width="99" height="99"/></clipPath></svg>',
  );
  const element = await render(imageMarkup(RED, 'palette="#00f" overlay="always"', 'clip-path:url(#all)'));
  expect(await shownColors(element)).to.deep.equal(['#ff0000']);
});
