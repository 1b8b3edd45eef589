import { importSource } from './import-source.mjs';

/** The options table, as data. */
async function load() {
  const table = await importSource('src/core/options/table.ts');
  return Object.entries(table.options).map(([name, { kind, description, default: initial }]) => ({
    name,
    attribute: table.attributeOf(name),
    cssProperty: table.cssPropertyOf(name),
    description,
    default: initial,
    accepts: kind.accepts(),
    choices: kind.choices?.() ?? [],
    syntax: kind.syntax,
    group: ['picture', 'scene', 'field', 'pause'].find((group) =>
      table[`${group}OptionNames`].includes(name),
    ),
  }));
}

export const options = await load();

/** It is no option, as CSS cannot state it. */
const ORIGINAL = {
  name: 'original',
  description: 'The child already shows the look, and this is the address of what it was made from.',
};

export const elements = [
  ['retro-image', 'RetroImage', 'Shows its <img> or <picture> retro.', 'pause'],
  ['retro-video', 'RetroVideo', 'Shows its <video> retro, under the native controls and captions.'],
  ['retro-canvas', 'RetroCanvas', 'Shows its 2D or WebGL <canvas> retro.', 'scene'],
  [
    'retro-backdrop',
    'RetroBackdrop',
    'A block that draws a generated field, or a picture, behind its children.',
    'field',
    'pause',
  ],
  ['retro-html', 'RetroHtml', 'A block that gives its live children the look.'],
].map(([tag, name, description, ...ownGroups]) => ({
  tag,
  name,
  description,
  entry: tag.replace('retro-', ''),
  options: options.filter(({ group }) => group === 'picture' || ownGroups.includes(group)),
  ownStates: /image|video/.test(tag) ? [{ name: 'baked', description: 'The picture is a baked one.' }] : [],
  plainAttributes: tag === 'retro-image' ? [ORIGINAL] : [],
}));

export const events = [
  {
    name: 'retro-load',
    type: 'CustomEvent<null>',
    description: 'The first picture of a source is on screen.',
  },
  { name: 'retro-resize', type: 'CustomEvent<Grid>', description: 'The grid changed.' },
  {
    name: 'retro-error',
    type: 'CustomEvent<RetroError>',
    description: 'Something failed. The message names the cause and the fix.',
  },
];

export const parts = [{ name: 'output', description: 'The box that holds the retro picture.' }];

export const states = [
  { name: 'ready', description: 'A picture has been drawn.' },
  { name: 'error', description: 'A failure keeps the original on show.' },
];
