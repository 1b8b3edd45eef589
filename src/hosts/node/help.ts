import { PANELS } from '../../core/panel/panels.js';
import { BAKE_FLAGS, FIELD_FLAGS, FILE_FLAGS, LOOK_FLAGS, type Flag } from './flag-table.js';
import { FORMATS } from './protocol.js';

const describe = (flags: Record<string, Flag>): string =>
  Object.entries(flags)
    .map(([name, { short, value, mayBeBare, help }]) => {
      const usage = `${short ? `-${short}, ` : ''}--${name}${value ? (mayBeBare ? ` [${value}]` : ` <${value}>`) : ''}`;
      return `  ${usage}\n${help.replace(/(.{1,74})(?: |$)/g, '      $1\n')}`;
    })
    .join('');

const USAGE = `Usage: retro-media <files or folders…> [options] -o <output>

  retro-media photo.jpg --preset ink -o photo.png
  retro-media photos/ --enhance --palette brand.gpl --width 800 -o out/
  retro-media clip.mp4 --preset gameboy -o clip.gif
  retro-media photo.jpg --panel spectra6 --size 800x480 -o frame.png
  retro-media photo.jpg --inks cmyk --pixel-ratio 4 --plates -o plates/
  retro-media photo.jpg --palette none --format ans
  retro-media --field clouds --palette gameboy --loop 4 -o clouds.gif
`;

export const HELP = {
  short: `${USAGE}
  -o <path>         A file, a folder that ends in a slash, or - for a pipe
  --format <name>   ${FORMATS.join(', ')}
  --width <n>       The file's width
  --size <WxH>      The file's width and height. The picture is cropped to fit
  --preset <name>   A whole look: ink, poster, halftone, cmyk, gameboy, c64…
  --palette <list>  Colours in quotes, a name, a file, "auto(8)" or none
  --pixel-size <n>  The width of a cell
  --dither <name>   bayer4, blue-noise, atkinson, floyd-steinberg, none…
  --enhance         Fits each picture to few colours and few cells
  --panel <name>    ${Object.keys(PANELS).join(' ')}
  --preview         Shows a panel's file in its real inks

Every flag: retro-media --help all. For a built site: retro-media bake --help.
`,
  all: `${USAGE}
An input of - is standard input. Pictures need no browser. Video and characters
use an installed Chrome, Chromium or Edge, and CHROME_PATH chooses one.

The file:
${describe(FILE_FLAGS)}
A backdrop, which is made with no input:
${describe(FIELD_FLAGS)}
The look:
${describe(LOOK_FLAGS)}`,
  bake: `Usage: retro-media bake <folder> [options]

  retro-media bake dist
  retro-media bake _site --select "article img" --preset ink

Rewrites a built site in place, so that its pictures arrive with their look.
It needs no browser.

${describe(BAKE_FLAGS)}
Each flag of the look in retro-media --help all stands for what the site's CSS
says. An element's attributes overrule it.
`,
};
