// Compares this machine's cells with those that the job `pixels` kept on the machine that built the site.
import { readPicture } from '../photos.js';
import { shareChanged } from '../stage.js';

export { cellsOf } from './pixels.js';

export async function run({ trial, figure }) {
  const { renderer, grids } = await (await fetch('grids.json')).json();
  figure('compared with', renderer);
  for (const [look, kept] of Object.entries(grids)) {
    const pictures = await Promise.all([kept, await trial('cellsOf', look)].map(readPicture));
    figure(`${look}: % of cells that differ`, 100 * shareChanged(...pictures), { most: 0 });
  }
}
