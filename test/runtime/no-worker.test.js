// In a file of its own, as it needs a page where no worker is running.
import { expect } from '@open-wc/testing';
import { afterTest, imageMarkup, record, render, until } from '../support/page.js';
import { scenery, shareDiffering, toUrl } from '../support/pictures.js';

it('where no worker starts, the page makes the very cells that a worker does', async () => {
  const markup = imageMarkup(
    toUrl(scenery(300, 200)),
    'palette="auto(8)" dither="floyd-steinberg" pixel-size="1"',
  );
  const errors = record(document, 'retro-error');
  const RealWorker = Worker;
  afterTest(() => (window.Worker = RealWorker));
  let replies = 0;
  let isBroken = true;
  window.Worker = function (url, options) {
    const worker = new RealWorker(isBroken ? '/no-worker.js' : url, options);
    worker.addEventListener('message', () => replies++);
    return worker;
  };
  const pauses = [];
  const realTimeout = setTimeout;
  afterTest(() => (window.setTimeout = realTimeout));
  window.setTimeout = (callback, ms, ...rest) =>
    realTimeout(ms === 5000 ? () => pauses.push(callback()) : callback, ms, ...rest);

  const onPage = await (await render(markup)).toImageData();
  expect(replies).to.equal(0);
  isBroken = false;
  await until(() => pauses.length, 'the pause after which a worker is tried again');
  const inWorker = await (await render(markup)).toImageData();
  expect([replies > 0, errors.length, shareDiffering(onPage, inWorker)]).to.deep.equal([true, 0, 0]);
});
