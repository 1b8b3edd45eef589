// A halftone's shapes. They are written where centres are 1 apart, and a matrix lays them on the picture.
import { toHex, type Hex } from '../../color/hex.js';
import type { Shape } from '../../options/mark-kinds.js';
import type { Halftone, Plan } from '../../stages/stage.js';
import { clamp } from '../../util/math.js';
import { latticeOf, type Lattice } from '../lattice.js';
import { ByColor, rounded, type SvgLayer } from './markup.js';

/** Path data through some corners, each given across and down from a centre. */
const polygon = (x: number, y: number, corners: number[][]): string =>
  `M${corners.map(([across, down]) => `${rounded(x + across)} ${rounded(y + down)}`).join(' ')}z`;

/** Repeats some corners at each quarter turn. */
const fourfold = (corners: number[][]): number[][] => [
  ...corners,
  ...corners.map(([x, y]) => [-y, x]),
  ...corners.map(([x, y]) => [-x, -y]),
  ...corners.map(([x, y]) => [y, -x]),
];

function cornersOf(shape: Shape, size: number): number[][] {
  if (shape === 'square') return fourfold([[size, size]]);
  if (shape === 'diamond') return fourfold([[Math.SQRT2 * size, 0]]);
  const [half, arm] = [Math.min(size, 0.5), Math.min(3 * size, 0.5)];
  return fourfold([
    [arm, -half],
    [arm, half],
    [half, half],
  ]);
}

/** Each stretch of one colour is one outline, which swells and thins from centre to centre. */
function addLines({ side, sizes }: Lattice, colorAt: (x: number, y: number) => Hex, parts: ByColor): void {
  for (let y = 0; y < side; y++) {
    const sizeAt = (x: number): number => sizes[y * side + clamp(x, 0, side - 1)];
    for (let x = 0; x < side; x++) {
      if (!sizeAt(x)) continue;
      const color = colorAt(x, y);
      const endAt = (centre: number, way: number): number[] =>
        sizeAt(centre + way)
          ? [centre + way / 2, (sizeAt(centre) + sizeAt(centre + way)) / 2]
          : [centre + way, 0];
      const edge = [endAt(x, -1), [x, sizeAt(x)]];
      while (x + 1 < side && sizeAt(x + 1) && colorAt(x + 1, y) === color) edge.push([++x, sizeAt(x)]);
      edge.push(endAt(x, 1));
      const opposite = edge.map(([across, size]) => [across, -size]).reverse();
      parts.add(color, polygon(0, y, [...edge, ...opposite]));
    }
  }
}

/** The layers of one screen: its ink's, or one for each colour that its shapes have. */
export function screenLayers(halftone: Halftone, index: number, plan: Plan): SvgLayer[] {
  const { shape, colors } = halftone;
  const { cell, columns, rows } = plan.geometry;
  const lattice = latticeOf(halftone, index, plan.geometry);
  const { ink, side, sizes, screen } = lattice;
  const parts = new ByColor(plan.colors);

  function colorAt(x: number, y: number): Hex {
    if (ink) return ink;
    const [column, row] = lattice.placeOf(x, y).map(Math.floor);
    const at = (clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)) * 4;
    return toHex(colors.data.subarray(at, at + 3));
  }

  if (shape === 'line') addLines(lattice, colorAt, parts);
  else
    sizes.forEach((size, at) => {
      if (!size) return;
      const [x, y] = [at % side, Math.floor(at / side)];
      parts.add(
        colorAt(x, y),
        shape === 'dot'
          ? `<circle cx="${x}" cy="${y}" r="${rounded(size)}"/>`
          : polygon(x, y, cornersOf(shape, size)),
      );
    });

  const [forX, forY] = screen.toGrid.map((row, axis) =>
    row.map((value) => value * (axis ? rows * cell.height : columns * cell.width)),
  );
  const matrix = [forX[0], forY[0], forX[1], forY[1], forX[2] + cell.x, forY[2] + cell.y];
  const transform = `transform="matrix(${matrix.map((value) => rounded(value, 5)).join(' ')})"`;
  return parts.entries().map(([color, shapes]) => ({
    color,
    content: shape === 'dot' ? `<g ${transform}>${shapes}</g>` : `<path ${transform} d="${shapes}"/>`,
  }));
}
