// What the elements cost a whole page, in a fresh browser each time. See docs/figures.md.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFigure } from '../page/figure.js';
import { bakedPage, baking } from './baked.mjs';
import { cloak } from './cloak.mjs';
import { cold, coldSite } from './cold.mjs';
import { dissolve } from './dissolve.mjs';
import { batch, command, exportMemory, gifSize } from './files.mjs';
import { memory } from './memory.mjs';
import { crowd, resting } from './resting.mjs';
import { openSite } from './site.mjs';

const JOBS = {
  cold,
  'cold-site': coldSite,
  resting,
  crowd,
  memory,
  cloak,
  dissolve,
  gif: gifSize,
  'export-memory': exportMemory,
  batch,
  command,
  baked: bakedPage,
  baking,
};
const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' }, photos: { type: 'string' } },
});
const against = values.against && resolve(process.env.INIT_CWD ?? '.', values.against);
if (against && !existsSync(join(against, 'retro-media.js'))) {
  console.error(`--against takes the dist folder of a build, and ${against} has no retro-media.js.`);
  process.exit(1);
}

const photos = values.photos ? resolve(process.env.INIT_CWD ?? '.', values.photos) : 'stories/media';
const site = { ...(await openSite(against)), photos };
for (const name of names.length ? names : Object.keys(JOBS)) {
  console.log(name);
  await JOBS[name](site, (...figure) => console.log(describeFigure(...figure)));
}
site.close();
