import sizesShader from '../../../../shaders/marks/sizes.frag';
import type { Shape } from '../../options/mark-kinds.js';
import type { Geometry } from '../../picture/geometry.js';
import type { Layer, Surface } from '../../surface.js';
import { range } from '../../util/math.js';
import type { Size } from '../../util/size.js';
import { LARGEST, sizeTable } from './coverage.js';

/** In device pixels. A finer screen would beat against them. */
const FINEST = 3;
/** In device pixels. A turned edge needs more than one pixel of blur for its steps to make no pattern. */
const SOFT_EDGE = 1.6;

/** Each row gives one coordinate, from x, y and 1. */
type Transform = [number[], number[]];

/** A lattice of centres over the picture. At 0 degrees they are those of the cells. */
export class Screen {
  /** From a device pixel to the number of a centre. */
  readonly toScreen: Transform;
  /** From the number of a centre to its place in the grid, from 0 to 1. */
  readonly toGrid: Transform;
  /** How far apart centres are, in device pixels. */
  readonly pitch: Size;
  readonly uniforms: { softness: number; largest: number; sizesSide: number };

  constructor({ cell, columns, rows }: Geometry, degrees: number) {
    const scale = Math.max(1, Math.ceil(FINEST / Math.min(cell.width, cell.height) - 0.01));
    const [width, height] = [cell.width * scale, cell.height * scale];
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const least = Math.min(width, height);
    const reach = Math.ceil(Math.hypot(columns * cell.width, rows * cell.height) / least / 2) + 3;
    // It turns about a centre in the middle of the picture, which has the number `reach` both ways.
    const pivotX = cell.x + (Math.floor(columns / scale / 2) + 0.5) * width;
    const pivotY = cell.y + (Math.floor(rows / scale / 2) + 0.5) * height;
    const forPixel = (x: number, y: number): number[] => [x, y, reach - x * pivotX - y * pivotY];
    this.toScreen = [forPixel(cos / width, sin / width), forPixel(-sin / height, cos / height)];
    const forCentre = (x: number, y: number, pivot: number, side: number): number[] =>
      [x, y, pivot - reach * (x + y)].map((value) => value / side);
    this.toGrid = [
      forCentre(cos * width, -sin * height, pivotX - cell.x, columns * cell.width),
      forCentre(sin * width, cos * height, pivotY - cell.y, rows * cell.height),
    ];
    this.pitch = { width, height };
    this.uniforms = { softness: SOFT_EDGE / least, largest: LARGEST, sizesSide: 2 * reach };
  }

  /** The sizes of its shapes, for one channel of the amounts of ink. */
  sizes(surface: Surface, shape: Shape, amounts: Layer, channel: number): Layer {
    const { sizesSide, softness } = this.uniforms;
    return surface.draw(
      `sizes ${channel}`,
      sizesShader,
      { width: sizesSide, height: sizesSide },
      {
        amounts,
        channel: range(4).map((index) => Number(index === channel)),
        sizeTable: sizeTable(shape, softness),
        toGridX: this.toGrid[0],
        toGridY: this.toGrid[1],
      },
    );
  }
}
