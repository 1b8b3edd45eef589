import { paletteKind, posterizeKind } from './color-kinds.js';
import { ditherKind } from './dither-kind.js';
import { colorCellKind, pixelSizeKind, resolutionKind } from './grid-kinds.js';
import { keywordKind, numberKind, switchKind, type Kind } from './kinds.js';
import { angleKind, inksKind, markKind, paperKind } from './mark-kinds.js';
import { angledKind, featherKind, fieldKind, lengthKind } from './motion-kinds.js';
import { registry } from './registry.js';
import { fogKind, wobbleKind } from './scene-kinds.js';

export interface Option<T> {
  kind: Kind<T>;
  default: string;
  /** What `false`, `off` and `none` mean, if not the default. */
  off?: string;
  /** What `true` and an empty value mean, if not the default. */
  on?: string;
  description: string;
}

const presetKind: Kind<string> = {
  parse: (text) => (text === 'none' || registry().presets.has(text) ? text : undefined),
  accepts: () => presetKind.choices!().join(', '),
  choices: () => ['none', ...registry().presets.keys()],
};

const pictureOptions = {
  preset: { kind: presetKind, default: 'none', description: 'A named bundle of the other options.' },
  pixelSize: {
    kind: pixelSizeKind,
    default: '3',
    off: '1',
    description: 'The width of a cell in CSS pixels, rounded to whole device pixels, at least one.',
  },
  resolution: {
    kind: resolutionKind,
    default: 'none',
    description:
      'The exact grid; its columns, at most one per device pixel; or the pixels of the child itself.',
  },
  pixelAspect: {
    kind: numberKind(0.25, 4),
    default: '1',
    description: 'The width of a cell over its height, where rows are not given.',
  },
  sample: {
    kind: keywordKind('area', 'point'),
    default: 'area',
    description: 'Average all that a cell covers, in linear light, or take one bilinear tap at its centre.',
  },
  enhance: {
    kind: numberKind(0, 2),
    default: '0',
    on: '1',
    description:
      'Fits each picture to few colours and few cells: levels, midtones, local contrast and edges.',
  },
  exposure: { kind: numberKind(0, 16), default: '1', description: 'Multiplies the sRGB values.' },
  contrast: { kind: numberKind(0, 4), default: '1', description: 'As the CSS filter contrast().' },
  saturation: { kind: numberKind(0, 4), default: '1', description: 'As the CSS filter saturate().' },
  gamma: { kind: numberKind(0.2, 5), default: '1', description: 'Above 1 lifts the midtones.' },
  sharpen: { kind: numberKind(0, 4), default: '0', description: 'Sharpens at the scale of a cell.' },
  simplify: {
    kind: numberKind(0, 1),
    default: '0',
    on: '0.5',
    description: 'Flattens texture and clears lone cells. Edges, eyes and thin lines stay.',
  },
  outline: {
    kind: numberKind(0, 1),
    default: '0',
    description:
      'Lines one cell wide, in the darkest colour. The higher, the fainter the edges that get one.',
  },
  posterize: { kind: posterizeKind, default: '0', on: '4', description: 'Levels per channel. 0 is off.' },
  palette: {
    kind: paletteKind,
    default: 'c64',
    off: 'none',
    description: 'The colours to draw with, up to 256. With posterize or mark set, the default is none.',
  },
  match: {
    kind: keywordKind('mix', 'ramp', 'offset', 'threshold', 'tone', 'paint'),
    default: 'mix',
    description:
      'How a colour becomes a palette entry. paint is for pixel art. With enhance and two to four stated colours, the default is tone.',
  },
  dither: {
    kind: ditherKind,
    default: 'bayer4',
    off: 'none',
    description: 'The pattern, or the error diffusion that takes its place.',
  },
  ditherStrength: {
    kind: numberKind(0, 16),
    default: '1',
    off: '0',
    description: '0 is no dither and 1 is true tone. Only match="offset" uses more than 1.',
  },
  colorSpace: {
    kind: keywordKind('linear', 'srgb'),
    default: 'linear',
    description: 'Where mix and ramp blend. srgb is the brighter, traditional look.',
  },
  alpha: {
    kind: keywordKind('dither', 'cut', 'keep'),
    default: 'dither',
    off: 'keep',
    description: 'What becomes of partial transparency.',
  },
  colorCell: {
    kind: colorCellKind,
    default: 'none',
    description: 'At most that many colours in each block; plus one common to all; or all bright or all dim.',
  },
  stability: {
    kind: numberKind(0, 1),
    default: '0',
    off: '0',
    description: 'How firmly cells ignore noise between frames. On video the default is 0.5.',
  },
  fps: {
    kind: numberKind(0, 240, 1),
    default: '0',
    description: 'The most pictures a second. 0 follows the source.',
  },
  mark: {
    kind: markKind,
    default: 'none',
    description:
      'What is drawn for a cell: a shape that grows with the ink, a character, or a tile from a strip.',
  },
  markAngle: { kind: angleKind, default: '45', description: 'Turns the screen of shapes, clockwise.' },
  inks: {
    kind: inksKind,
    default: 'none',
    description: 'Inks that overprint, each on its own screen. They overrule palette, match and dither.',
  },
  paper: {
    kind: paperKind,
    default: 'auto',
    description: 'What lies behind marks. tint puts a dim shade of its cell behind each character.',
  },
  upscale: {
    kind: keywordKind('sharp', 'nearest', 'bilinear', 'three-point'),
    default: 'sharp',
    description: 'How cells are enlarged. sharp is nearest, but blends the device pixel that an edge cuts.',
  },
  screen: {
    kind: keywordKind('none', 'crt', 'lcd', 'composite'),
    default: 'none',
    on: 'crt',
    description: 'The texture of the display itself. composite is crt with the colour bleed of a television.',
  },
  screenStrength: {
    kind: numberKind(0, 1),
    default: '0.5',
    off: '0',
    description: 'How much the screen shows.',
  },
  screenCurve: { kind: numberKind(0, 1), default: '0', description: 'The bulge and dark corners of a tube.' },
  amount: { kind: numberKind(0, 1), default: '1', off: '0', description: 'Fades in from the original.' },
  presence: {
    kind: numberKind(0, 1),
    default: '1',
    description: 'Fades the whole picture in from the page.',
  },
  fade: {
    kind: angledKind(90, 'blend', 'dissolve', 'blocks', 'iris', 'wipe'),
    default: 'blend',
    description: 'How amount and presence pass from 0 to 1.',
  },
  feather: { kind: featherKind, default: '0', description: 'The edges dither away into the page.' },
  lens: {
    kind: lengthKind(-1e5, { min: -300, max: 300, step: 1 }),
    default: '0',
    description:
      'The radius of a circle at the pointer that shows the original. If negative, only it shows the effect.',
  },
  overlay: {
    kind: keywordKind('auto', 'always'),
    default: 'auto',
    on: 'always',
    description:
      "With always, a picture at rest does not become the child's background, so no blob: image is made.",
  },
  renderer: {
    kind: keywordKind('auto', 'gpu', 'cpu'),
    default: 'auto',
    description:
      'What draws a still. auto takes the CPU where that is sooner, or where there is no WebGL. What moves ignores cpu.',
  },
} satisfies Record<string, Option<unknown>>;

/** For a 3D scene inside `<retro-canvas>`, which `retro-media/scene` hands them to. */
const sceneOptions = {
  wobble: {
    kind: wobbleKind,
    default: '0',
    description: 'Snaps vertices to a step in cells on screen, or in camera-relative world units.',
  },
  affine: {
    kind: numberKind(0, 1),
    default: '0',
    description: 'Makes textures swim. 0 is perspective-correct.',
  },
  textureFilter: {
    kind: keywordKind('none', 'nearest', 'bilinear', 'trilinear', 'three-point'),
    default: 'none',
    description: 'How textures are filtered. none leaves that to the scene.',
  },
  textureSize: {
    kind: numberKind(0, 4096, 1),
    default: '0',
    description: 'Crunches texture coordinates to this many texels across. 0 is off.',
  },
  textureSaturation: { kind: numberKind(0, 1), default: '1', description: 'Washes textures out. 0 is grey.' },
  lightSteps: {
    kind: numberKind(0, 64, 1),
    default: '0',
    description: 'Hard-edged bands of light. 0 is off.',
  },
  lightRange: {
    kind: { ...numberKind(0, 1e6), range: { min: 0, max: 50, step: 0.5 } },
    default: '0',
    description: 'How far lights reach, in world units. 0 is off.',
  },
  fog: {
    kind: fogKind,
    default: 'none',
    description: 'A colour, and the distances where it begins and is full.',
  },
} satisfies Record<string, Option<unknown>>;

/** For `<retro-backdrop>`. */
const fieldOptions = {
  field: {
    kind: fieldKind,
    default: 'clouds',
    description: 'What is generated, or a picture that covers the backdrop.',
  },
  speed: { kind: numberKind(0, 16), default: '1', off: '0', description: 'How fast it moves. 0 is a still.' },
  seed: {
    kind: {
      ...numberKind(-1e15, 1e15),
      accepts: () => 'a whole number',
      range: { min: 0, max: 99, step: 1 },
    },
    default: '0',
    description: 'Each gives another picture.',
  },
  fieldSize: {
    kind: lengthKind(1, { min: 50, max: 1600, step: 10 }),
    default: '400px',
    description: 'How large its features are.',
  },
  loop: {
    kind: { ...numberKind(0, 3600), range: { min: 0, max: 30, step: 0.5 } },
    default: '0',
    description: 'The seconds after which it is back at its start. 0 is never.',
  },
} satisfies Record<string, Option<unknown>>;

/** For `<retro-image>` and `<retro-backdrop>`. A video and a canvas have their own ways to stop. */
const pauseOptions = {
  paused: {
    kind: switchKind,
    default: 'off',
    on: 'on',
    description: 'Holds an animated picture or a backdrop on its present frame.',
  },
} satisfies Record<string, Option<unknown>>;

/** Every option. Attributes, properties, CSS names, types, manifest, controls and the reference derive from this. */
export const options = { ...pictureOptions, ...sceneOptions, ...fieldOptions, ...pauseOptions };

export type PictureOptionName = keyof typeof pictureOptions;
export type SceneOptionName = keyof typeof sceneOptions;
export type FieldOptionName = keyof typeof fieldOptions;
export type PauseOptionName = keyof typeof pauseOptions;
export type OptionName = keyof typeof options;

/** What an attribute would hold, or a number, a boolean or a list. `null` and `undefined` leave it to CSS. */
export type OptionValue = string | number | boolean | readonly (string | number)[] | null | undefined;

export type Settings = {
  readonly [Name in OptionName]: (typeof options)[Name]['kind'] extends Kind<infer T> ? T : never;
};

export const optionNames = Object.keys(options) as OptionName[];
export const pictureOptionNames = Object.keys(pictureOptions) as PictureOptionName[];
export const sceneOptionNames = Object.keys(sceneOptions) as SceneOptionName[];
export const fieldOptionNames = Object.keys(fieldOptions) as FieldOptionName[];
export const pauseOptionNames = Object.keys(pauseOptions) as PauseOptionName[];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const cssProperties = new Map(optionNames.map((name) => [name, `--retro-${attributeOf(name)}`]));

export const cssPropertyOf = (name: OptionName): string => cssProperties.get(name)!;
