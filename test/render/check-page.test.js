import { expect } from 'chai';
import { serve } from '../support/commands.js';
import { itInFull, place, until } from '../support/page.js';

async function reportOf(address) {
  const frame = place(`<iframe width="900" height="600" src="${address}"></iframe>`).firstChild;
  const find = (selector) => frame.contentDocument.querySelectorAll(selector);
  for (const count of NAMES.keys())
    await until(() => find('.passed, .failed').length > count, 'a check ends');
  return find('textarea')[0].value;
}

const outcomesIn = (report) =>
  report.match(/^(ok|FAILED) .*?(?=[,.])/gm).map((line) => line.replace(/ +/, ' '));
const NAMES = [
  'Still',
  'Video',
  '2D canvas',
  'WebGL canvas',
  'Diffusion',
  'Known cells',
  'Known cells on the CPU',
  'PNG and GIF',
  'Video export',
];

describe('the page that checks a device', () => {
  it('passes in this browser, and names it', async () => {
    const report = await reportOf('/dist/check.html');
    expect(outcomesIn(report), report).to.deep.equal(NAMES.map((name) => `ok ${name}`));
    expect(report).to.include(navigator.userAgent);
  });

  itInFull('fails every check of the GPU on one that draws only blue', async () => {
    const fault = await serve(
      'fault.js',
      `const { prototype } = WebGLRenderingContext, { drawArrays } = prototype;
      prototype.drawArrays = function (...rest) { this.colorMask(false, false, true, true); drawArrays.apply(this, rest); };`,
      { headers: { 'content-type': 'text/javascript' } },
    );
    const page = (await (await fetch('/dist/check.html')).text()).replace(
      '<main>',
      `<base href="/dist/"><script src="${fault}"></script><main>`,
    );
    const report = await reportOf(
      await serve('check.html', page, { headers: { 'content-type': 'text/html' } }),
    );
    expect(outcomesIn(report), report).to.deep.equal(
      NAMES.map((name) => `${name.includes('CPU') ? 'ok' : 'FAILED'} ${name}`),
    );
  });
});
