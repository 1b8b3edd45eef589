// A look in an address. Links are kept and shared, so every form that is read here is read for good.
import { parseOption } from '../../src/core/options/resolve.js';
import { attributeOf, optionNames, options, type OptionName } from '../../src/core/options/table.js';
import { entriesOf, type Look, type MediaKind } from './look.js';
import { parsePanel, parseSize, parseWidth, sizeText, type Page } from './page.js';

const VERSION = '1';
const KINDS: MediaKind[] = ['image', 'video', 'canvas'];

export interface Link {
  look: Look;
  page?: Page;
  /** The sample, where it is not the story's own. */
  kind?: MediaKind;
}

export interface OpenedLink extends Link {
  /** The keys whose values could not be used. */
  leftOut: string[];
}

/** Whether the value would have a file fetched. */
export function namesFile(name: OptionName, value: string): boolean {
  try {
    return 'url' in Object(parseOption(name, value, options[name].default, () => undefined));
  } catch {
    // It is past a limit, which the tool reports as it does a typed one.
    return false;
  }
}

const withoutFiles = (look: Look): [OptionName, string][] =>
  entriesOf(look).filter(([name, value]) => !namesFile(name, value));

export function toFragment({ look, page = {}, kind }: Link): string {
  const { width, isDark, panel, size, isWhole } = page;
  const others = {
    media: kind,
    width,
    page: isDark && 'dark',
    panel,
    size: size && sizeText(size),
    fit: isWhole && 'contain',
  };
  return `#${new URLSearchParams([
    ['look', VERSION],
    ...withoutFiles(look).map(([name, value]) => [attributeOf(name), value]),
    ...Object.entries(others).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])),
  ])}`;
}

function fromArgs(args: string): Look {
  const decode = (value: string): string | undefined =>
    /^!(undefined|null)$/.test(value) ? undefined : value.replace(/^!hex\((.*)\)$/, '#$1').replace(/^!/, '');
  return Object.fromEntries(
    args.split(';').map((pair) => {
      const [name, value = ''] = pair.split(':');
      return [name, decode(value)];
    }),
  );
}

/**
 * Nothing if the address holds no look.
 * @param beforeArgs the look that Storybook's `args` are changes to
 */
export function fromAddress(
  { hash, search }: Pick<URL, 'hash' | 'search'>,
  beforeArgs: Look = {},
): OpenedLink | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const args = new URLSearchParams(search).get('args');
  if (!fields.has('look') && !args) return undefined;
  const stated: Look = fields.has('look')
    ? Object.fromEntries(optionNames.map((name) => [name, fields.get(attributeOf(name)) ?? undefined]))
    : { ...beforeArgs, ...fromArgs(args!) };
  const look: Look = Object.fromEntries(withoutFiles(stated));
  const leftOut = entriesOf(stated).flatMap(([name]) => (look[name] ? [] : attributeOf(name)));
  function read<T>(key: string, parse: (text: string) => T | undefined): T | undefined {
    const text = fields.get(key);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) leftOut.push(key);
    return value;
  }
  const page = {
    width: read('width', parseWidth),
    isDark: read('page', (text) => text === 'dark' || undefined),
    panel: read('panel', parsePanel),
    size: read('size', parseSize),
    isWhole: read('fit', (text) => text === 'contain' || undefined),
  };
  return { look, page, kind: read('media', (text) => KINDS.find((kind) => kind === text)), leftOut };
}
