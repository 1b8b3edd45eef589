// A picture as shapes. Its units are the pixels that a PNG of it would have.
import { toBytes, type Hex } from '../../color/hex.js';
import { RetroError, type Warn } from '../../errors.js';
import { MAX_COLORS } from '../../limits.js';
import type { Plan } from '../../stages/stage.js';
import { blankBitmap, type Bitmap } from '../../util/bitmap.js';
import type { Rect, Size } from '../../util/size.js';
import { effectsOf } from '../effects.js';
import type { FileLook } from '../file-look.js';
import { filePicture, type FilePicture, type PictureReader } from '../file-picture.js';
import { halftoneWithPlate } from '../lattice.js';
import { replacing } from '../recolor.js';
import { asShown } from '../sizing.js';
import { filled, layerMarkup, rounded, type SvgLayer } from './markup.js';
import { outlinesOf } from './outlines.js';
import { screenLayers } from './shapes.js';
import { textMarkup } from './text.js';

/** A larger grid would make a file that few programs open. */
const MAX_CELLS = 2 ** 22;

const placed = ({ x, y, width, height }: Rect): string =>
  `transform="matrix(${[width, 0, 0, height, x, y].map((value) => rounded(value, 5)).join(' ')})"`;

const rectOf = ({ width, height }: Size, color: Hex): string =>
  `<rect width="${width}" height="${height}" ${filled(color)}/>`;

const numbered = (layers: SvgLayer[]): string[] =>
  layers.map((layer, index) => layerMarkup(layer, `${index + 1} ${layer.color}`));

/** Smooth edges would leave hairlines between neighbours. */
const asCells = (cell: Rect): string => `${placed(cell)} shape-rendering="crispEdges"`;

/** For colours that are too many to have a layer each. */
const pathsMarkup = (paths: [Hex, string][], cell: Rect): string =>
  [
    `<g ${asCells(cell)}>`,
    ...paths.map(([color, data]) => `<path ${filled(color)} d="${data}"/>`),
    '</g>',
  ].join('\n');

function cellMarkup({ bitmap, colors }: FilePicture, cell: Rect): string[] {
  if (bitmap.width * bitmap.height > MAX_CELLS)
    throw new RetroError(
      'limit',
      `The SVG would have ${bitmap.width}×${bitmap.height} cells, and the limit is 4 million. Use a larger pixel-size.`,
    );
  const paths = outlinesOf(bitmap, colors);
  if (paths.length > MAX_COLORS) return [pathsMarkup(paths, cell)];
  const attributes = asCells(cell);
  return numbered(paths.map(([color, data]) => ({ color, attributes, content: `<path d="${data}"/>` })));
}

/** The paper lies where the picture is not clear. */
function paperMarkup(paperAt: (at: number) => Hex, { width, height, data }: Bitmap, cell: Rect): string[] {
  const sheet = blankBitmap({ width, height });
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] >= 128) sheet.data.set(toBytes(paperAt(at)), at);
  const paths = outlinesOf(sheet, []);
  if (paths.length > 1) return [pathsMarkup(paths, cell)];
  return paths.map(([color, outline]) =>
    layerMarkup({ color, content: `<path ${placed(cell)} d="${outline}"/>` }, 'paper'),
  );
}

async function markMarkup(plan: Plan, { recolor }: FileLook): Promise<string[]> {
  const { geometry, grid } = plan;
  const replace = recolor && replacing(plan.colors, recolor);
  const inFile = (color: Hex): Hex => replace?.(toBytes(color)) ?? color;
  if (plan.readLettering) {
    const lettering = await plan.readLettering(grid!);
    return [
      ...paperMarkup((at) => inFile(lettering.paperAt(at)), lettering.colors, geometry.cell),
      textMarkup(lettering, geometry, inFile),
    ];
  }
  const halftone = await plan.readHalftone!(grid!);
  const paper = inFile(halftone.paper);
  const attributes = halftone.blend && `style="mix-blend-mode:${halftone.blend}"`;
  const layers = halftone.screens
    .flatMap((_, index) => screenLayers(halftone, index, plan))
    .map((layer) => ({ ...layer, color: inFile(layer.color), attributes }));
  return [
    ...paperMarkup(() => paper, halftone.colors, geometry.cell),
    ...(layers.length > MAX_COLORS
      ? layers.map(({ color, content }) => `<g ${filled(color)}>${content}</g>`)
      : numbered(layers)),
  ];
}

async function plateMarkup(plan: Plan, plate: number): Promise<string[]> {
  const layers = screenLayers(await halftoneWithPlate(plan, plate), plate - 1, plan);
  return numbered(layers.map((layer) => ({ ...layer, color: '#000000' })));
}

/** @param shown its size in CSS pixels */
function documentOf(parts: string[], size: Size, shown: Size, rotate = 0): string {
  const { width, height } = size;
  const sidesOf = (of: Size): number[] => (rotate % 180 ? [of.height, of.width] : [of.width, of.height]);
  const [across, down] = sidesOf(shown).map((side) => rounded(side));
  const shift = { 90: `${height}`, 180: `${width} ${height}`, 270: `0 ${width}` }[rotate];
  // Layers must stay at the top for a plotter, so each is turned by itself.
  const turn = (part: string): string =>
    part.replace(/^(<(?:g|rect) )([^>]*)/, (_, start: string, attributes: string) => {
      const own = /transform="([^"]*)"/.exec(attributes);
      const transform = `transform="translate(${shift}) rotate(${rotate})${own ? ` ${own[1]}` : ''}"`;
      return `${start}${transform} ${attributes.replace(own?.[0] ?? '', '')}`;
    });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"' +
      ` width="${across}" height="${down}" viewBox="0 0 ${sidesOf(size).join(' ')}">`,
    ...(shift ? parts.map(turn) : parts),
    '</svg>\n',
  ].join('\n');
}

export async function encodeSvg(
  reader: PictureReader,
  own: Plan,
  look: FileLook,
  warn: Warn,
): Promise<string> {
  const { shown, scale, plate, panel, background, rotate } = look;
  const { mark } = own.settings;
  // These are made of pixels, and so are traced as they are.
  if (panel || (plate === undefined && (!shown || mark.kind === 'tiles'))) {
    const picture = await filePicture(reader, own, look);
    const { width, height } = picture.bitmap;
    const ratio = shown && !scale ? own.box.pixelRatio : 1;
    const parts = cellMarkup(picture, { x: 0, y: 0, width: 1, height: 1 });
    return documentOf(parts, picture.bitmap, { width: width / ratio, height: height / ratio });
  }
  const plan = asShown({ ...own, grid: await reader.readGrid(own) }, scale);
  const { geometry } = plan;
  const size = scale ? geometry : plan.box;
  if (plate !== undefined) return documentOf(await plateMarkup(plan, plate), geometry, size, rotate);
  const effects = effectsOf(plan.settings);
  if (effects.length) warn(`An SVG holds only shapes, so it leaves out the ${effects.join(' and the ')}.`);
  const parts =
    mark.kind === 'none'
      ? cellMarkup(await filePicture(reader, plan, { recolor: look.recolor }), geometry.cell)
      : await markMarkup(plan, look);
  return documentOf(
    [...(background ? [rectOf(geometry, background)] : []), ...parts],
    geometry,
    size,
    rotate,
  );
}
