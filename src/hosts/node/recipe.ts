// Turns a call's options into what both ways to draw work from.
import type { Hex } from '../../core/color/hex.js';
import { badBackground } from '../../core/encode/background.js';
import { checkFileLook, type FileLook } from '../../core/encode/file-look.js';
import { TERMINAL_ASPECT } from '../../core/encode/still-types.js';
import { refuseValue, toRetroError, type RetroError } from '../../core/errors.js';
import { toOptionText, type Stated } from '../../core/options/resolve.js';
import type { OptionName, OptionValue, Settings } from '../../core/options/table.js';
import { panelDefaults } from '../../core/options/panel-defaults.js';
import { panelNamed, platedInks } from '../../core/panel/panels.js';
import { resolveColor, resolveLook } from '../portable/look.js';
import { attributesOf, toUrlText, type Attribute } from './attributes.js';
import type { Destination } from './batch.js';
import { fetchFile } from './fetch-file.js';
import { frameOf, type FileSettings } from './file-settings.js';
import { isText, isVideo, type Format, type Recipe } from './protocol.js';
import { refuse } from './refuse.js';

const USUAL_COLUMNS = 80;

type Defaults = Stated['defaults'];
type Values = Partial<Record<OptionName, OptionValue>>;

export interface Preparation {
  recipe: Recipe;
  /** The look as an element takes it. */
  attributes: Attribute[];
  /** The inks, if each is to have a file. */
  plates: readonly Hex[];
  /** Palettes and the like. */
  filesRead: string[];
  warnings: string[];
  /** Why only a browser can draw it, if that is so. */
  needsBrowser?: string;
  /** A value that only a page could make sense of, such as `1em`. Without a browser it is a mistake. */
  error?: RetroError;
}

const resolve = (attributes: Attribute[], defaults?: Defaults) =>
  resolveLook([attributes.map(({ name, value, file }) => [name, file ? toUrlText(file) : value])], defaults);

/** Adds the values that are not stated. */
const withDefaults = (stated: Attribute[], values: Values): Attribute[] => [
  ...stated,
  ...attributesOf(values).filter(({ name }) => stated.every((other) => other.name !== name)),
];

/** The colours of a list, a name or a file. */
async function colorsOf(name: string, palette: Attribute | undefined): Promise<readonly Hex[] | undefined> {
  if (!palette) return undefined;
  const { settings, errors } = await resolve([palette]);
  const choice = settings.palette;
  if (choice.kind === 'colors' && !errors.length) return choice.colors;
  if (choice.kind !== 'url')
    refuseValue(name, palette.value, 'a list of CSS colours, a palette name or a file');
  const { loadPalette } = await import('../../core/files/index.js');
  return loadPalette(choice.url, { fetch: fetchFile }).catch((error: unknown) => {
    throw toRetroError(error, 'palette', `The palette "${choice.url}" cannot be used`);
  });
}

function recolorAttribute({ recolor }: FileSettings): Attribute | undefined {
  try {
    return attributesOf({ palette: toOptionText(recolor) })[0];
  } catch (error) {
    return refuse((error as Error).message.replace(/^palette/, 'recolor'));
  }
}

async function forPanel(stated: Attribute[], look: FileLook, pixelRatio = 1): Promise<Attribute[]> {
  const names = stated.map(({ name }) => name);
  const panel = panelNamed(look.panel!, look.panelInks);
  return withDefaults(
    stated.filter(({ name }) => name !== 'palette'),
    panelDefaults(names, (await resolve(stated)).settings, panel, pixelRatio),
  );
}

function terminalColumns({ kind }: Destination): number {
  const { stdout, stderr, env } = process;
  return (kind === 'stream' && (stdout.columns || Number(env.COLUMNS) || stderr.columns)) || USUAL_COLUMNS;
}

/** A character is as wide as a cell, and holds two rows of blocks or one letter. */
async function forTerminal(stated: Attribute[], to: Destination): Promise<Attribute[]> {
  const states = (name: OptionName): boolean => stated.some((attribute) => attribute.name === name);
  const letters =
    to.format === 'txt' && !states('mark') && (states('preset') ? { mark: 'ascii' } : { preset: 'ascii' });
  const look = withDefaults(stated, letters || {});
  const { mark } = (await resolve(look)).settings;
  return withDefaults(look, {
    resolution: states('pixelSize') ? undefined : terminalColumns(to),
    pixelAspect: mark.kind !== 'glyphs' ? 1 : mark.text ? undefined : TERMINAL_ASPECT,
  });
}

function whyBrowser({ mark, renderer }: Settings, format?: Format): string | undefined {
  if (mark.kind === 'glyphs' && (mark.text || !isText(format)))
    return 'Characters are drawn in a font, and so need a browser.';
  return renderer === 'gpu' ? 'The GPU renderer needs a browser.' : undefined;
}

function platesOf(
  { plates }: FileSettings,
  { panel }: FileLook,
  { inks }: Settings,
  format?: Format,
): readonly Hex[] {
  if (!plates) return [];
  if (!/^(png|bmp|svg|webp)$/.test(format ?? 'png'))
    refuse(`Plates cannot be ${format}. Use png, bmp, svg or webp.`);
  if (panel) return platedInks(panelNamed(panel));
  return inks.length ? inks : refuse('Plates need inks, as in --inks cmyk, or a panel.');
}

/** A plate's dot needs about this many pixels across to show a range of tones. */
const LEAST_PLATE_CELL = 8;

function warningsFor(
  { settings, look, frame }: Recipe,
  { plates, loop }: FileSettings,
  format?: Format,
): string[] {
  const { mark, screen, screenStrength, resolution, pixelSize } = settings;
  if (isText(format)) return [];
  if (isVideo(format) && loop !== undefined)
    return ['A video file cannot say how often it plays, so --loop does nothing.'];
  if (plates && !look.panel) {
    const cell = look.scale ?? pixelSize * (frame.pixelRatio ?? 1);
    const cure = `Use --pixel-ratio ${Math.ceil(12 / pixelSize)} or more.`;
    const isCoarse = format !== 'svg' && resolution === 'none' && cell < LEAST_PLATE_CELL;
    return isCoarse
      ? [`A plate has no greys, so dots that are ${cell} pixels apart give few tones. ${cure}`]
      : [];
  }
  const hasTexture = mark.kind !== 'none' || (screen !== 'none' && screenStrength > 0);
  return !look.shown && hasTexture
    ? ['--scale writes plain cells, with no marks, inks or screen. To keep those, add --shown.']
    : [];
}

export async function prepare(
  stated: Attribute[],
  file: FileSettings,
  to: Destination,
  defaults?: Defaults,
): Promise<Preparation> {
  const { scale, shown, rotate, panel, preview, start, duration, audio, loop } = file;
  const frame = frameOf(file);
  const recolor = recolorAttribute(file);
  const background = file.background === undefined ? undefined : await resolveColor(String(file.background));
  const look: FileLook = {
    ...{ shown: scale === undefined || Boolean(shown), scale, rotate, panel, preview },
    endsWithBox: Boolean(frame.width ?? frame.height),
    // One that only a page can make sense of goes there as it is.
    background: background ?? file.background,
    recolor: await colorsOf('recolor', recolor),
    panelInks: await colorsOf('palette', panel && stated.find(({ name }) => name === 'palette')),
  };
  checkFileLook(look);
  const attributes = panel
    ? await forPanel(stated, look, frame.pixelRatio)
    : isText(to.format)
      ? await forTerminal(stated, to)
      : stated;
  const { settings, errors } = await resolve(attributes, defaults);
  if (file.background !== undefined && !background) errors.push(badBackground(file.background));
  const recipe = { settings, frame, look, clip: { start, duration, audio, loop } };
  return {
    recipe,
    attributes,
    plates: platesOf(file, look, settings, to.format),
    filesRead: [...stated, recolor].flatMap((attribute) => attribute?.file ?? []),
    warnings: warningsFor(recipe, file, to.format),
    needsBrowser: errors[0]?.message ?? whyBrowser(settings, to.format),
    error: errors[0],
  };
}
