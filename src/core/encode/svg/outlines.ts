import { toHex, type Hex } from '../../color/hex.js';
import { bytesOfWord, wordsOf, type Bitmap } from '../../util/bitmap.js';
import { ByColor } from './markup.js';

/** Right, down, left and up: a step across and down, and the cell that then lies ahead on the right. */
const STEPS = [
  { across: 1, down: 0, cell: [0, 0] },
  { across: 0, down: 1, cell: [-1, 0] },
  { across: -1, down: 0, cell: [-1, -1] },
  { across: 0, down: -1, cell: [0, -1] },
];

/** For each colour, path data that goes once around each of its areas and holes. A cell is 1 wide. */
export function outlinesOf({ width, height, data }: Bitmap, colors: readonly Hex[]): [Hex, string][] {
  const cells = wordsOf(data);
  const isTopTraced = new Uint8Array(cells.length);
  const paths = new ByColor(colors);

  /** Walks from the top left corner of a cell, with its colour always on the right. */
  function trace(startX: number, startY: number, color: number): string {
    let [x, y, heading, length, path] = [startX, startY, 0, 0, `M${startX} ${startY}`];
    const isAheadRight = (turn: number): boolean => {
      const [across, down] = STEPS[(heading + turn) % 4].cell;
      const [column, row] = [x + across, y + down];
      return column >= 0 && column < width && cells[row * width + column] === color;
    };
    for (;;) {
      const { across, down } = STEPS[heading];
      if (!heading) isTopTraced[y * width + x] = 1;
      x += across;
      y += down;
      length += across + down;
      const turn = !isAheadRight(0) ? 1 : isAheadRight(3) ? 3 : 0;
      heading = (heading + turn) % 4;
      if (x === startX && y === startY && !heading) return `${path}z`;
      if (turn) [path, length] = [`${path}${across ? 'h' : 'v'}${length}`, 0];
    }
  }

  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const color = cells[at];
      if (color >>> 24 && !isTopTraced[at] && (!y || cells[at - width] !== color))
        paths.add(toHex(bytesOfWord(color)), trace(x, y, color));
    }
  }
  return paths.entries();
}
