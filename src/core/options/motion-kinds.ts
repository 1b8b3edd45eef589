import type { Kind } from './kinds.js';
import { parseAngle, parseNumber, parseUrl, splitList } from './syntax.js';

/** A keyword, of which the last takes an angle. That is as in a CSS gradient: 0 is upward and 90 to the right. */
export const angledKind = <const T extends string>(
  usualAngle: number,
  ...names: T[]
): Kind<{ name: T; angle: number }> => ({
  parse(text) {
    const [first, angleText, more] = splitList(text);
    const name = names.find((known) => known === first);
    const angle = angleText ? (name === names.at(-1) ? parseAngle(angleText) : undefined) : usualAngle;
    return name && angle !== undefined && !more ? { name, angle } : undefined;
  },
  accepts: () => `${names.join(', ')}, the last with or without an angle`,
  choices: () => names,
});

const generatedKind = angledKind(180, 'clouds', 'waves', 'plasma', 'radial', 'linear');

export type Field = NonNullable<ReturnType<typeof generatedKind.parse>> | { name: 'url'; url: string };

export const fieldKind: Kind<Field> = {
  ...generatedKind,
  parse(text, context) {
    const url = parseUrl(context.original);
    return url ? { name: 'url', url } : generatedKind.parse(text, context);
  },
  accepts: () => `url(…), ${generatedKind.accepts()}`,
};

const LONGEST = 1e5;

/** In CSS pixels. */
export const lengthKind = (least: number, range: Kind<number>['range']): Kind<number> => ({
  parse: (text) => parseNumber(text.replace(/px$/, ''), least, LONGEST),
  accepts: () => `a length from ${least} to ${LONGEST}px`,
  range,
  syntax: '<number> | <length>',
});

export interface Inset {
  length: number;
  isPercent: boolean;
}

/** Top, right, bottom and left. Empty if all are 0. */
export const featherKind: Kind<Inset[]> = {
  parse(text) {
    const insets = splitList(text).map((item) => ({
      length: parseNumber(item.replace(/(px|%)$/, ''), 0, LONGEST)!,
      isPercent: item.endsWith('%'),
    }));
    if (!insets.length || insets.length > 4 || insets.some(({ length }) => length === undefined))
      return undefined;
    const [top, right = top, bottom = top, left = right] = insets;
    return insets.some(({ length }) => length) ? [top, right, bottom, left] : [];
  },
  accepts: () => 'one to four lengths or percentages, as margin',
  range: { min: 0, max: 200, step: 1 },
  syntax: '<length-percentage>+',
};
