// Values and sums that need no page, so that tests in Node can use them too.
export const hex = (color) =>
  `#${[...color]
    .slice(0, 3)
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')}`;
export const rgb = (text) => [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16));
export const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

export function random(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

export const C64 =
  '#000000 #ffffff #68372b #70a4b2 #6f3d86 #588d43 #352879 #b8c76f #6f4f25 #433900 #9a6759 #444444 #6c6c6c #9ad284 #6c5eb5 #959595'.split(
    ' ',
  );
export const BAYER4 = [
  [0, 8, 2, 10],
  [12, 4, 14, 6],
  [3, 11, 1, 9],
  [15, 7, 13, 5],
];
