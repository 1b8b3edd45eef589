// Draws terminal art as a terminal would, from the Unicode chart of block elements. It shares no code with ours.
export const [CELL_WIDTH, CELL_HEIGHT] = [8, 16];

/** Upper left, upper right, lower left and lower right, from U+2596 on. */
const QUADRANTS = ['0010', '0001', '1000', '1011', '1001', '1110', '1101', '0100', '0110', '0111'];

/** How much of a point the character covers, with x and y from 0 to 1. Nothing if it is no block. */
function coverageOf(character, x, y) {
  const code = character.codePointAt(0) - 0x2580;
  if (character === ' ') return 0;
  if (code === 0) return Number(y < 0.5);
  if (code >= 1 && code <= 8) return Number(y > 1 - code / 8);
  if (code >= 9 && code <= 15) return Number(x < (16 - code) / 8);
  if (code === 16) return Number(x > 0.5);
  if (code >= 17 && code <= 19) return (code - 16) / 4;
  if (code === 20) return Number(y < 1 / 8);
  if (code === 21) return Number(x > 7 / 8);
  return QUADRANTS[code - 22] && Number(QUADRANTS[code - 22][(y > 0.5) * 2 + (x > 0.5)]);
}

/** Each line's characters, with their colours in bytes. A colour that is the terminal's own is missing. */
export function readAnsi(text) {
  let [ink, paper, isInverse] = [undefined, undefined, false];
  // eslint-disable-next-line no-control-regex -- the escape character begins each code
  const parts = (line) => line.matchAll(/\x1b\[([\d;?]*)([a-zA-Z])|./gu);
  return text
    .split('\n')
    .map((line) =>
      [...parts(line)].flatMap(([character, list, letter]) => {
        if (!letter) return isInverse ? { character, ink: paper, paper: ink } : { character, ink, paper };
        for (const codes = letter === 'm' ? list.split(';').map(Number) : []; codes.length;) {
          const code = codes.shift();
          if (code === 38) ink = codes.splice(0, 4).slice(1);
          if (code === 48) paper = codes.splice(0, 4).slice(1);
          if (code === 0 || code === 39) ink = undefined;
          if (code === 0 || code === 49) paper = undefined;
          if (code === 0 || code === 7) isInverse = code === 7;
        }
        return [];
      }),
    )
    .filter((line) => line.length);
}

/** RGB bytes. `maskOf` gives the coverage of a character that is no block, one byte a pixel. */
export function drawAnsi(text, maskOf) {
  const lines = readAnsi(text);
  const [width, height] = [lines[0].length * CELL_WIDTH, lines.length * CELL_HEIGHT];
  const data = Buffer.alloc(width * height * 3);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const {
      character,
      ink = [0, 0, 0],
      paper = [0, 0, 0],
    } = lines[Math.floor(y / CELL_HEIGHT)][Math.floor(x / CELL_WIDTH)];
    const [across, down] = [x % CELL_WIDTH, y % CELL_HEIGHT];
    const covered =
      coverageOf(character, (across + 0.5) / CELL_WIDTH, (down + 0.5) / CELL_HEIGHT) ??
      maskOf(character)[down * CELL_WIDTH + across] / 255;
    for (let channel = 0; channel < 3; channel++)
      data[at * 3 + channel] = Math.round(paper[channel] + (ink[channel] - paper[channel]) * covered);
  }
  return { width, height, data };
}

/** The root of the mean squared difference of two pictures' bytes. */
export const errorBetween = (a, b) =>
  Math.sqrt(a.reduce((sum, byte, at) => sum + (byte - b[at]) ** 2, 0) / a.length);
