// The file that Save offers. The copied command is made from the same offer, and so writes the same file.
import { effectsOf } from '../../src/core/encode/effects.js';
import { atScale } from '../../src/core/encode/sizing.js';
import { TERMINAL_ASPECT } from '../../src/core/encode/still-types.js';

import { MAX_SIDE } from '../../src/core/picture/canvas-layout.js';
import type { Size } from '../../src/core/util/size.js';
import type { Look } from '../look/look.js';
import { panelOf, settingsOf, type Drawn, type Work } from './work.js';

/** Each format's title and extension. */
export const FORMATS = {
  png: ['PNG', 'png'],
  gif: ['GIF', 'gif'],
  apng: ['APNG', 'apng'],
  mp4: ['MP4', 'mp4'],
  webm: ['WebM', 'webm'],
  svg: ['SVG', 'svg'],
  plates: ['Plates', 'zip'],
  ans: ['Terminal', 'ans'],
  txt: ['Text', 'txt'],
  bmp: ['BMP', 'bmp'],
  preview: ['Preview', 'png'],
} as const;

export type Format = keyof typeof FORMATS;

/** What the visitor has asked for. What does not suit the work gives way, and comes back when it does. */
export interface Choice {
  format?: Format;
  /** Pixels across a cell. Without it the file is as on screen. */
  scale?: number;
  columns?: number;
  isSilent?: boolean;
}

export interface FileSize extends Pick<Choice, 'scale' | 'columns'> {
  title: string;
}

export interface Offer {
  formats: Format[];
  format: Format;
  sizes: FileSize[];
  size: FileSize;
  /** Nothing where the file can have no sound. */
  hasSound?: boolean;
  name: string;
  note: string;
}

/** Besides the size on screen, those of whole cells that come nearest to these widths. */
const WIDTHS = [640, 1280, 2560];
const COLUMNS = [80, 120, 160];
/** A plate has no greys, so a dot needs this many pixels to show a range of tones. */
const PLATE_SCALES = [12, 24];
/** In fewer pixels a cell, scanlines fade and marks lose their shape. */
const LEAST_TEXTURED_SCALE = 4;

export const isText = (format: Format): boolean => format === 'ans' || format === 'txt';
export const isVideo = (format: Format): boolean => format === 'mp4' || format === 'webm';
export const isMoving = (format: Format): boolean => isVideo(format) || format === 'gif' || format === 'apng';

function formatsFor(work: Work): Format[] {
  const { inks, mark } = settingsOf(work);
  if (panelOf(work)) return ['png', 'bmp', 'preview'];
  if (work.media.isAnimated) return ['gif', 'apng', 'mp4', 'webm'];
  return [
    ...(work.media.kind === 'image' ? (['png', 'gif'] as const) : (['mp4', 'webm', 'gif', 'png'] as const)),
    'svg',
    ...(inks.length ? (['plates'] as const) : []),
    'ans',
    ...(mark.kind === 'glyphs' ? (['txt'] as const) : []),
  ];
}

export function formatFor(choice: Choice, work: Work): Format {
  const formats = formatsFor(work);
  return formats.find((format) => format === choice.format) ?? formats[0];
}

/** The look as a terminal can show it: a character is one cell wide, and holds one letter or two square cells. */
export function forTerminal(work: Work, columns = COLUMNS[0]): Look {
  const { mark, palette } = settingsOf(work);
  const hasLetters = mark.kind === 'glyphs';
  return {
    ...work.look,
    pixelSize: undefined,
    resolution: String(columns),
    pixelAspect: String(hasLetters ? TERMINAL_ASPECT : 1),
    // Asked for the GPU, the command draws in a browser, and so chooses letters by the same font.
    ...(hasLetters ? { renderer: 'gpu' } : { mark: 'none', inks: 'none' }),
    ...(palette.kind === 'none' && { palette: 'none' }),
    ...{ screen: 'none', screenCurve: '0', upscale: 'sharp', amount: '1', presence: '1', feather: '0' },
  };
}

function pixelSizes(format: Format, work: Work, { geometry, settings, pixelRatio }: Drawn): FileSize[] {
  // Codecs take only even sizes.
  const titleOf = ({ width, height }: Size): string =>
    [width, height].map((side) => side + (isVideo(format) ? side % 2 : 0)).join(' × ');
  if (panelOf(work)) return [{ title: titleOf(geometry) }];
  if (format === 'svg') return [{ title: 'Any, as it is shapes' }];
  const { cell } = geometry;
  const isTextured = settings.mark.kind !== 'none' || effectsOf(settings).includes('screen');
  const least = isTextured ? Math.max(LEAST_TEXTURED_SCALE, Math.ceil(cell.width / pixelRatio)) : 1;
  const near = (width: number): number => Math.max(least, Math.round((width * cell.width) / geometry.width));
  const scaled = [...new Set(format === 'plates' ? PLATE_SCALES : WIDTHS.map(near))]
    .map((scale) => ({ scale, ...atScale(geometry, scale) }))
    .filter(({ width, height }) => Math.max(width, height) <= MAX_SIDE)
    .map(({ scale, ...size }) => ({ scale, title: `${titleOf(size)}, ${scale} px a cell` }));
  const onScreen = { title: `${titleOf(geometry)}, as on screen` };
  return format === 'plates'
    ? [...scaled, onScreen]
    : [onScreen, ...scaled.filter(({ scale }) => scale !== cell.width)];
}

function noteFor(format: Format, work: Work, { geometry, settings }: Drawn): string {
  const { kind, url } = work.media;
  if (panelOf(work))
    return format === 'preview'
      ? 'In the real inks, to look at.'
      : 'In the pure colours that the device expects.';
  if (isText(format)) {
    const lines = settings.mark.kind === 'glyphs' ? geometry.rows : Math.ceil(geometry.rows / 2);
    return `${geometry.columns} × ${lines} characters.${format === 'ans' ? ' Show it with cat.' : ''}`;
  }
  if (format === 'plates') return 'One black-on-white PNG for each ink.';
  const effects = format === 'svg' ? effectsOf(settings) : [];
  if (effects.length) return `Shapes alone, without the ${effects.join(' and the ')}.`;
  if (kind === 'image') return '';
  return !isMoving(format) ? 'The frame on show.' : url ? '' : 'Records three seconds, with no sound.';
}

export function offerFor(choice: Choice, work: Work, drawn: Drawn): Offer {
  const format = formatFor(choice, work);
  const sizes: FileSize[] = isText(format)
    ? COLUMNS.map((columns) => ({ columns, title: `${columns} columns` }))
    : pixelSizes(format, work, drawn);
  const { kind, url, file } = work.media;
  const ending = format === 'preview' || format === 'plates' ? format : 'retro';
  return {
    formats: formatsFor(work),
    format,
    sizes,
    size:
      sizes.find(({ scale, columns }) =>
        scale ? scale === choice.scale : columns && columns === choice.columns,
      ) ?? sizes[0],
    hasSound: isVideo(format) && kind === 'video' && url ? !choice.isSilent : undefined,
    name: `${file.replace(/\.\w+$/, '')}-${ending}.${FORMATS[format][1]}`,
    note: noteFor(format, work, drawn),
  };
}
