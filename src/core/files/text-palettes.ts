import { isHex, toBytes, toHex, type Hex } from '../color/hex.js';
import { shorten, type Warn } from '../errors.js';
import { cutOff } from './bytes.js';

interface Line {
  text: string;
  number: number;
  /** The file ends here without a line break, as a cut-off one does. */
  unfinished: boolean;
}

const badLine = (line: Line, format: string, expected: string): Error =>
  line.unfinished && line.number > 1
    ? new Error(
        `line ${line.number}, "${shorten(line.text)}", is not ${expected}: the ${format} file may be cut off.`,
      )
    : new Error(`line ${line.number}, "${shorten(line.text)}", is not ${expected}.`);

function numbersOn(line: Line, format: string, least: number, most: number): number[] {
  const fields = line.text.split(/[\s,]+/, most);
  const end = fields.findIndex((field) => !/^\d+$/.test(field));
  const numbers = fields.slice(0, end < 0 ? most : end).map(Number);
  if (numbers.length < least || numbers.some((value) => value > 255)) {
    throw badLine(line, format, `${least} numbers from 0 to 255`);
  }
  return numbers;
}

function readGimp(lines: Line[]): Hex[] {
  const channels = lines.some(({ text }) => /^channels\s*:\s*rgba$/i.test(text)) ? 4 : 3;
  return lines
    .slice(1)
    .filter(({ text }) => !/^(#|(name|columns|channels)\s*:)/i.test(text))
    .map((line) => toHex(numbersOn(line, 'GIMP palette', channels, channels)));
}

function readJasc([, , count, ...lines]: Line[]): Hex[] {
  const format = 'JASC palette';
  if (count && !/^\d+$/.test(count.text)) throw badLine(count, format, 'the number of colours');
  if (!count || lines.length < Number(count.text)) throw cutOff(format);
  return lines.slice(0, Number(count.text)).map((line) => toHex(numbersOn(line, format, 3, 4)));
}

function readJson(text: string): Hex[] {
  let parsed;
  try {
    parsed = JSON.parse(text) as unknown;
  } catch (cause) {
    throw new Error(`the JSON is cut off or malformed (${(cause as Error).message}).`, { cause });
  }
  const colors: unknown = Array.isArray(parsed)
    ? parsed
    : Object.entries(parsed as object).find(([key]) => /^colou?rs$/i.test(key))?.[1];
  if (!Array.isArray(colors)) throw new Error('the JSON has no "colors" list.');
  return colors.map((color: unknown) => {
    const hex = String(color).trim().replace(/^#?/, '#');
    if (!isHex(hex)) throw new Error(`${shorten(JSON.stringify(color))} in the JSON is not a hex colour.`);
    return toHex(toBytes(hex));
  });
}

/** `.hex` and Paint.NET's `.txt`, which differ in where alpha stands. */
function readHexList(lines: Line[], warn: Warn): Hex[] {
  const isComment = ({ text }: Line): boolean => /^(;|\/\/|#(\s|$))/.test(text);
  const colors = lines
    .filter((line) => !isComment(line))
    .flatMap((line) =>
      line.text
        .replace(/(;|\/\/).*/, '')
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((word) => ({ line, word, digits: word.replace(/^(#|0x)/i, '') })),
    );
  for (const { line, word, digits } of colors) {
    // Short forms need their #, and a last line shorter than all the others has lost its end.
    const truncated =
      line.unfinished &&
      colors.length > 1 &&
      colors.every((other) => other.line === line || other.digits.length > digits.length) &&
      colors[0].line !== line;
    if (!isHex(`#${digits}`) || (digits.length < 6 && word === digits) || truncated)
      throw badLine(line, 'hex', 'a hex colour');
  }
  const alphaFirst =
    colors.every(({ word }) => !word.startsWith('#')) &&
    (lines.some(({ text }) => text.startsWith(';')) ||
      (colors.every(({ digits }) => /^ff/i.test(digits)) &&
        !colors.every(({ digits }) => /ff$/i.test(digits))));
  const hasAlphaFirst = ({ digits }: { digits: string }): boolean => /^ff.{6}$/i.test(digits);
  if (!alphaFirst && colors.every(hasAlphaFirst) && colors.some(({ digits }) => !/ff$/i.test(digits))) {
    warn(
      'A palette was read as RRGGBBAA, so some of its colours are translucent, though all start with FF. ' +
        "If it is Paint.NET's AARRGGBB, take out each # and begin the file with a ; line.",
    );
  }
  return colors.map(({ digits }) =>
    toHex(toBytes(`#${alphaFirst && digits.length === 8 ? digits.slice(2) + digits.slice(0, 2) : digits}`)),
  );
}

export function readTextPalette(text: string, warn: Warn): Hex[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index, all) => ({
      text: line.trim(),
      number: index + 1,
      unfinished: index === all.length - 1,
    }))
    .filter((line) => line.text);
  const first = lines[0]?.text ?? '';
  if (first.startsWith('<'))
    throw new Error('the server sent an HTML page, not a palette. Check the address.');
  if (/^[{[]/.test(first)) return readJson(text.trim());
  if (/^jasc-pal/i.test(first)) return readJasc(lines);
  const colors = /^gimp\s+palette/i.test(first) ? readGimp(lines) : readHexList(lines, warn);
  // Lospec states the count in a comment. It is stale in a file that someone edited, but that ends in a line break.
  const stated = Number(/^[#;]\s*colors\s*:\s*(\d+)/im.exec(text)?.[1]);
  if (colors.length < stated && lines.at(-1)!.unfinished) throw cutOff('palette');
  return colors;
}
