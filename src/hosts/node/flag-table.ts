// The command's flags. Those of the look come from the options table.
import {
  attributeOf,
  fieldOptionNames,
  options,
  pictureOptionNames,
  type Option,
  type OptionName,
} from '../../core/options/table.js';
import { PANELS } from '../../core/panel/panels.js';
import { FORMATS } from './protocol.js';

export interface Flag {
  short?: string;
  /** What the help calls its value. A switch has none. */
  value?: 'path' | 'number' | 'name' | 'size' | 'colour' | 'colours' | 'selector' | 'value';
  /** It means something without its value too. */
  mayBeBare?: boolean;
  help: string;
}

export const FILE_FLAGS: Record<string, Flag> = {
  output: {
    short: 'o',
    value: 'path',
    help: `A file, whose extension chooses the format (${FORMATS.join(', ')}); a folder, ending in a slash; or - for standard output.`,
  },
  format: {
    value: 'name',
    help: 'The format for a folder or standard output. In a folder a clip stays a clip, a GIF a GIF, and all else becomes PNG.',
  },
  width: {
    value: 'number',
    help: "The width in CSS pixels that the look is laid out at. The default is the source's own.",
  },
  size: {
    value: 'size',
    help: "The box, and so the file, whatever the picture's shape: 800x480, or 210x297mm.",
  },
  fit: {
    value: 'name',
    help: 'As object-fit: cover, contain, fill, none or scale-down. The default is cover.',
  },
  position: { value: 'value', help: 'As object-position, such as top or "25% 50%". The default is center.' },
  'pixel-ratio': {
    value: 'number',
    help: 'The same look with more pixels, marks and screens included. 1 is 96 dpi.',
  },
  scale: {
    value: 'number',
    help: 'Writes plain cells, with this many pixels for each. By default the file is as the element shows.',
  },
  shown: { help: 'With --scale, keeps the marks, the screen and the true shape of the cells.' },
  rotate: { value: 'number', help: 'Turns the picture clockwise within the file, by 90, 180 or 270.' },
  background: { value: 'colour', help: 'A CSS colour under transparent cells.' },
  recolor: {
    value: 'colours',
    help: "The colours that the file holds in place of the palette's, entry by entry.",
  },
  panel: {
    value: 'name',
    help: `Makes a file for e-paper or a thermal printer: ${Object.keys(PANELS).join(', ')}. --palette then gives your own measurements of its inks.`,
  },
  preview: { help: "Writes the panel's picture in its real inks, to look at." },
  plates: { help: 'With --inks or --panel, one black-on-white file for each ink.' },
  start: { value: 'number', help: 'Where to begin in a clip, in seconds.' },
  duration: { value: 'number', help: 'Seconds to write.' },
  loop: {
    value: 'number',
    help: 'How often an animation plays, where 0 is for ever. The default is as its source does. For a backdrop, the seconds after which it is back at its start.',
  },
  'no-audio': { help: 'Leaves the sound out.' },
  help: { short: 'h', help: 'Shows the common flags, and with "all" every one.' },
};

export const BAKE_FLAGS: Record<string, Flag> = {
  select: {
    value: 'selector',
    help: 'Wraps and bakes these plain pictures too, as in --select "article img".',
  },
  base: {
    value: 'path',
    help: 'Where the folder is served, if not at the root: /blog/, or a whole address.',
  },
  cache: {
    value: 'path',
    help: 'Keeps pictures between runs. The default is node_modules/.cache/retro-media.',
  },
  help: { short: 'h', help: 'Shows this.' },
};

const flagsOf = (names: OptionName[]): Record<string, Flag> =>
  Object.fromEntries(
    names.map((name): [string, Flag] => {
      const { kind, description, on, default: initial }: Option<unknown> = options[name];
      const help = `${description} It takes ${kind.accepts().replace('url(…)', 'a file')}. The default is ${initial}.`;
      return [attributeOf(name), { value: 'value', mayBeBare: on !== undefined, help }];
    }),
  );

export const LOOK_FLAGS = flagsOf(pictureOptionNames);

export const FIELD_FLAGS = flagsOf(fieldOptionNames.filter((name) => name !== 'loop'));
