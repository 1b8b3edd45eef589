/** `#rrggbb`, or `#rrggbbaa` if translucent, in lower case. */
export type Hex = string;

export function toHex(channels: ArrayLike<number>): Hex {
  const digits = Array.from(channels, (value) =>
    Math.round(Math.min(255, Math.max(0, value)))
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${(digits[3] === 'ff' ? digits.slice(0, 3) : digits).join('')}`;
}

/** Red, green, blue and alpha, 0 to 255, from any of the four CSS hex forms. */
export function toBytes(hex: string): number[] {
  const digits = hex.length < 7 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1);
  return [0, 2, 4, 6].map((at) => parseInt(digits.slice(at, at + 2) || 'ff', 16));
}

export const isHex = (text: string): boolean => /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);

/** Hex and plain `rgb()`, which need no browser. Nothing for any other text. */
export function plainColor(text: string): Hex | undefined {
  if (isHex(text)) return toHex(toBytes(text));
  const rgb = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(text) ?? /^rgb\((\d+) (\d+) (\d+)\)$/.exec(text);
  return rgb ? toHex(rgb.slice(1).map(Number)) : undefined;
}

/** How a host resolves CSS colours, by name too. Nothing unless all are colours. */
export type ResolveColors = (texts: readonly string[]) => readonly Hex[] | undefined;
