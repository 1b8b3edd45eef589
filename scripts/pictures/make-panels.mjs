// Draws docs/pictures/panels.png with the built command.
import { convert } from '../../lib/node.js';
import sharp from 'sharp';
import { dashboard } from '../../test/support/dashboard.mjs';

const source = await dashboard();
const previews = [];
for (const panel of ['spectra6', 'mono'])
  previews.push((await convert(source, { panel, preview: true }))[0].data);
await sharp(previews, { join: { shim: 8, background: '#fff' } })
  .png({ palette: true, colours: 16, dither: 0 })
  .toFile('docs/pictures/panels.png');
