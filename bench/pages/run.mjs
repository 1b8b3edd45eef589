// What the elements cost a whole page, in a fresh browser each time, beside the first release. See docs/figures.md.
import { describeFigure } from '../page/figure.js';
import { cloak } from './cloak.mjs';
import { cold } from './cold.mjs';
import { dissolve } from './dissolve.mjs';
import { batch, exportMemory, gifSize } from './files.mjs';
import { memory } from './memory.mjs';
import { crowd, resting } from './resting.mjs';
import { openSite } from './site.mjs';

const JOBS = {
  cold,
  resting,
  crowd,
  memory,
  cloak,
  dissolve,
  gif: gifSize,
  'export-memory': exportMemory,
  batch,
};
const names = process.argv.slice(2);

const site = await openSite();
for (const name of names.length ? names : Object.keys(JOBS)) {
  console.log(name);
  await JOBS[name](site, (...figure) => console.log(describeFigure(...figure)));
}
site.close();
