/** Splits at spaces and commas outside brackets. */
export function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth === 0 && /[\s,]/.test(character)) items.push('');
    else items[items.length - 1] += character;
  }
  return items.filter(Boolean);
}

export function parseNumber(text: string, low: number, high: number): number | undefined {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : NaN;
  return value >= low && value <= high ? value : undefined;
}

/** In degrees. */
export function parseAngle(text: string): number | undefined {
  const [, number, unit] = /^(.*?)(deg|grad|rad|turn|)$/s.exec(text)!;
  const value = parseNumber(number, -1e6, 1e6);
  return value && value * ({ grad: 0.9, rad: 180 / Math.PI, turn: 360 }[unit] ?? 1);
}

/** The address inside `url(…)`, in its own letter case. */
export function parseUrl(text: string): string | undefined {
  const address = /^url\((.*)\)$/is
    .exec(text)?.[1]
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2');
  return address?.replace(/\\(["'()\\ ])/g, '$1') || undefined;
}

/** `320x200`, `320 X 200` and `320×200` all become `320x200`. */
export const joinSize = (text: string): string => text.replace(/(\d)\s*[x×]\s*(?=\d)/g, '$1x');
