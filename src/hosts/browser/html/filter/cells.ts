import type { Size } from '../../../../core/util/size.js';
import { hasQuirk } from '../../../../dom/quirks.js';
import type { Graph, Picture } from './graph.js';

/** Skia is exact, and quick, up to about this many. */
const MOST_TAPS = 25;

/** Gives each pixel the mean of a cell's worth around it. */
export function average(graph: Graph, picture: Picture, cell: Size): Picture {
  const [across, down] = [cell.width, cell.height].map((side) => Math.min(side, MOST_TAPS));
  const along = (from: Picture, columns: number, rows: number): Picture =>
    columns * rows === 1
      ? from
      : graph.add('feConvolveMatrix', {
          in: from,
          order: `${columns} ${rows}`,
          kernelMatrix: '1 '.repeat(columns * rows).trim(),
          edgeMode: 'none',
          ...(hasQuirk('convolvesCssPixels') && { kernelUnitLength: graph.toCss(1) }),
        });
  return along(along(picture, across, 1), 1, down);
}

/** Grows each lone pixel to a cell. Growth is the same to both sides, so for an even side the pixel is doubled first. */
function spread(graph: Graph, dots: Picture, { width, height }: Size): Picture {
  // Firefox cuts an offset off to whole pixels.
  const step = graph.toCss(-1.0002);
  let grown = dots;
  for (const [side, offset] of [
    [width, 'dx'],
    [height, 'dy'],
  ] as const)
    if (side % 2 === 0) grown = graph.merge([grown, graph.add('feOffset', { in: grown, [offset]: step })]);
  if (Math.max(width, height) < 3) return grown;
  const slack = hasQuirk('roundsRadiusUp') ? -0.01 : 0.01;
  const radius = [width, height].map((side) => graph.toCss(Math.max(0, ((side - 1) >> 1) + slack)));
  return graph.add('feMorphology', { in: grown, operator: 'dilate', radius: radius.join(' ') });
}

/** Returns a function that fills each cell of a picture with the pixel at its middle. */
export function cellsOf(graph: Graph, cell: Size): (picture: Picture) => Picture {
  const { width, height } = cell;
  if (width * height === 1) return (picture) => picture;
  const dot = graph.flood('#fff', graph.pixels({ x: width >> 1, y: height >> 1, width: 1, height: 1 }));
  const dots = graph.tile(dot, width, height);
  const filled = (picture: Picture): Picture => spread(graph, graph.cut(picture, 'in', dots), cell);
  if (!hasQuirk('leavesGapsWhenScaled')) return filled;

  // A result is cut to the area of its inputs.
  const lone = graph.merge([dot], graph.around(width, height));
  const whole = graph.lookUp(spread(graph, lone, cell), { alpha: (byte) => (byte > 250 ? 255 : 0) });
  const covered = graph.tile(whole, width, height);
  return (picture) => graph.merge([graph.cut(picture, 'out', covered), filled(picture)]);
}
