// Makes the files that the site serves beside its stories: the manual and the baked recipe. The package must be built first.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { bake } from '../../lib/node.js';
import { writeManual } from './manual.mjs';

const FOLDER = '.cache/site';
const RECIPES = `${FOLDER}/recipes`;

rmSync(FOLDER, { recursive: true, force: true });
writeManual(`${FOLDER}/manual`);
cpSync('scripts/site/favicon.svg', `${FOLDER}/favicon.svg`);
// Without it, GitHub Pages leaves out the baker's _retro folder.
writeFileSync(`${FOLDER}/.nojekyll`, '');
for (const from of ['stories/recipes/to-bake', 'stories/media']) cpSync(from, RECIPES, { recursive: true });
await bake(RECIPES);
