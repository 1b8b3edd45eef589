// A look in an address. Links are kept and shared, so every form that is read here is read for good.
import { parseOption } from '../../src/core/options/resolve.js';
import { attributeOf, optionNames, options, type OptionName } from '../../src/core/options/table.js';
import { entriesOf, type Look, type MediaKind } from '../look/look.js';

const VERSION = '1';

/** Links of the first release hold Storybook's `args`, which are changes to these. */
const FIRST_LOOKS: Record<MediaKind, Look> = {
  image: { preset: 'nes' },
  video: { palette: 'pico8' },
  canvas: { preset: 'ps1' },
};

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

export const toFragment = (look: Look): string =>
  `#${new URLSearchParams([['look', VERSION], ...withoutFiles(look).map(([name, value]) => [attributeOf(name), value])])}`;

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

/** Nothing if the address holds no look. */
export function fromAddress(
  { hash, search }: Pick<URL, 'hash' | 'search'>,
  kind: MediaKind,
): Look | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const args = new URLSearchParams(search).get('args');
  const look: Look | undefined = fields.has('look')
    ? Object.fromEntries(optionNames.map((name) => [name, fields.get(attributeOf(name)) ?? undefined]))
    : args
      ? { ...FIRST_LOOKS[kind], ...fromArgs(args) }
      : undefined;
  return look && Object.fromEntries(withoutFiles(look));
}
