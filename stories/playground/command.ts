// The command that writes the file which Save offers.
import { attributeOf } from '../../src/core/options/table.js';
import { shortest, statedIn, valuesInEffect, type Look } from '../look/look.js';
import { panelSize, sizeText } from '../look/page.js';
import { forTerminal, isMoving, isText, type Offer } from './offer.js';
import { statedForPanel } from './on-panel.js';
import { panelOf, type Drawn, type Work } from './work.js';

type Flags = Record<string, string | number | boolean | undefined>;

/** For a POSIX shell. */
const quote = (word: string): string =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

const short = (number: number): number => Number(number.toFixed(4));

/** The command has no page, so it is told what the page's colours came to. */
function withPlainColors(look: Look, { palette, inks, paper }: Drawn['settings']): Look {
  const drawn = { palette: palette.kind === 'colors' ? palette.colors : [], inks, paper };
  const plain = Object.entries(drawn).flatMap(([name, colors]) =>
    Array.isArray(colors) &&
    colors.length &&
    /currentcolor|light-dark|var\(/i.test(look[name as 'inks'] ?? '')
      ? [[name, colors.join(' ')] as const]
      : [],
  );
  return { ...look, ...Object.fromEntries(plain) };
}

/** From a width alone, the command chooses the height itself where the look has a resolution. */
function boxFlags({ geometry, settings, pixelRatio }: Drawn, width: number, shape: number): Flags {
  const followsWidth =
    typeof settings.resolution !== 'object' &&
    Math.round(width * pixelRatio) === geometry.width &&
    Math.round((width / shape) * pixelRatio) === geometry.height;
  const size = sizeText({
    width: short(geometry.width / pixelRatio),
    height: short(geometry.height / pixelRatio),
  });
  return {
    ...(followsWidth ? { width } : { size, fit: 'fill' }),
    pixelRatio: pixelRatio !== 1 && short(pixelRatio),
  };
}

/** @param view the picture's width in CSS pixels, and a clip's present time */
export function toCommand(
  work: Work,
  { format, size, hasSound, name }: Offer,
  drawn: Drawn,
  view: { width: number; time?: number },
): string {
  const { kind, file, shape } = work.media;
  const panel = panelOf(work);
  const stated = withPlainColors(
    isText(format) ? forTerminal(work, size.columns) : work.look,
    drawn.settings,
  );
  const look = panel ? statedForPanel(stated) : shortest(stated, kind);
  const flags: Flags = {
    ...statedIn(look),
    // For text, the command has other defaults than a page.
    ...(isText(format) && { pixelAspect: stated.pixelAspect }),
    ...(format === 'txt' && { mark: valuesInEffect(stated, kind).mark }),
    ...(panel
      ? {
          panel,
          size: sizeText(panelSize(work.page, shape)),
          fit: work.page.isWhole && 'contain',
          preview: format === 'preview',
        }
      : boxFlags(drawn, view.width, shape)),
    scale: size.scale,
    shown: Boolean(size.scale),
    plates: format === 'plates',
    start: !isMoving(format) && view.time !== undefined && short(view.time),
    noAudio: hasSound === false,
  };
  const words = Object.entries(flags).flatMap(([key, value]) =>
    value ? [`--${attributeOf(key)}`, ...(value === true ? [] : [String(value)])] : [],
  );
  const asPath = (path: string): string => path.replace(/^-/, './-');
  const output = format === 'plates' ? 'plates/' : asPath(name);
  return ['npx', '--no', 'retro-media', asPath(file), ...words, '-o', output].map(quote).join(' ');
}
