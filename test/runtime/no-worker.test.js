// In a file of its own, as it needs a page where no worker is running.
import { expect } from 'chai';
import { advance, afterTest, imageMarkup, record, render } from '../support/page.js';
import { expectSamePicture, scenery, toUrl } from '../support/pictures.js';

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

  const onPage = await (await render(markup)).toImageData();
  expect(replies).to.equal(0);
  isBroken = false;
  // The pause after which a worker is tried again.
  advance(5000);
  const inWorker = await (await render(markup)).toImageData();
  expect([replies > 0, errors.length]).to.deep.equal([true, 0]);
  expectSamePicture(onPage, inWorker);
});
