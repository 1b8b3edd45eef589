// The look of one element: what its markup says, over what the flags say of the site's CSS.
import { basename } from 'node:path';
import { isTokenEOF, isTokenComment, isTokenSemicolon, tokenize } from '@csstools/css-tokenizer';
import type { Element } from 'domhandler';
import { showsOriginal } from '../../../core/baked/look.js';
import type { RecordedLook } from '../../../core/baked/record.js';
import {
  attributeOf,
  cssPropertyOf,
  pictureOptionNames,
  type OptionName,
  type Settings,
} from '../../../core/options/table.js';
import { resolveLook } from '../../portable/look.js';
import { toUrlText, type Attribute } from '../attributes.js';
import { leave } from './site.js';

type Stated = Map<OptionName, string>;

export interface ElementLook {
  recorded: RecordedLook;
  /** To draw with. They name files by their paths. */
  settings: Settings;
  files: string[];
  /** Neither the markup nor a flag says anything. */
  isDefault: boolean;
}

function declarationsIn(css: string): string[] {
  const declarations = [''];
  for (const token of tokenize({ css })) {
    if (isTokenSemicolon(token)) declarations.push('');
    else if (!isTokenComment(token) && !isTokenEOF(token)) declarations[declarations.length - 1] += token[1];
  }
  return declarations;
}

/** What the `style` attributes of the element and its ancestors give it. */
function inheritedBy(element: Element | null): Stated {
  if (!element?.attribs) return new Map();
  const stated = inheritedBy(element.parent as Element | null);
  const { style = '' } = element.attribs;
  for (const declaration of style.includes('--retro-') ? declarationsIn(style) : []) {
    const [, property, value] = /^\s*([\w-]+)\s*:\s*(.*?)\s*(?:!\s*important\s*)?$/is.exec(declaration) ?? [];
    const name = pictureOptionNames.find((known) => cssPropertyOf(known) === property);
    if (name && value) stated.set(name, value);
  }
  return stated;
}

/** Where only a page can work a value out, as with `var()` or a preset of its own, the flags stand for it. */
async function giveWayToFlags(stated: Stated, flags: Attribute[]): Promise<void> {
  for (const [name, text] of stated) {
    const hasFlag = flags.some((flag) => flag.name === name || name === 'preset');
    if (hasFlag && (/currentcolor/i.test(text) || (await resolveLook([[[name, text]]])).errors.length))
      stated.delete(name);
  }
}

const toTexts = (stated: Iterable<[string, string]>): Record<string, string> | undefined => {
  const entries = Array.from(stated, ([name, text]) => [attributeOf(name), text] as const);
  return entries.length ? Object.fromEntries(entries) : undefined;
};

/**
 * @param host the element, or the plain picture that will get one
 * @param fileAt finds the file that an address in the markup names
 * @param addressOf gives the address by which the page knows a flag's file
 */
export async function lookOf(
  host: Element,
  flags: Attribute[],
  fileAt: (address: string) => string,
  addressOf: (file: string) => string | Promise<string> = (file) => encodeURIComponent(basename(file)),
): Promise<ElementLook> {
  const own = host.name.startsWith('retro-') ? host.attribs : {};
  const attributes: Stated = new Map(
    pictureOptionNames
      .filter((name) => attributeOf(name) in own)
      .map((name) => [name, own[attributeOf(name)]]),
  );
  const inline = inheritedBy(host.name.startsWith('retro-') ? host : (host.parent as Element));
  for (const stated of [attributes, inline]) await giveWayToFlags(stated, flags);
  const css: Stated = new Map();
  for (const { name, value, file } of flags) css.set(name, file ? toUrlText(await addressOf(file)) : value);
  for (const [name, text] of inline) css.set(name, text);

  const { settings, errors, values } = await resolveLook([[...attributes], [...css]]);
  if (errors.length)
    leave(`${errors[0].message} If only the page can work it out, give its value as a flag.`);
  if (settings.mark.kind === 'glyphs') leave('Characters are drawn in a font, and so need a browser.');
  if (showsOriginal(settings)) leave('Its look shows the original, by `amount` or `lens`.');

  const files: string[] = [];
  // The element draws the fades, as they belong to its box and its pointer.
  const drawn = {
    ...settings,
    presence: 1,
    fade: { name: 'blend', angle: 0 },
    feather: [],
    lens: 0,
  } as Settings;
  for (const name of ['palette', 'dither', 'mark'] as const) {
    const value = settings[name];
    if (!('url' in value) || /^data:/i.test(value.url)) continue;
    const flag = !attributes.has(name) && !inline.has(name) && flags.find((known) => known.name === name);
    files.push((flag && flag.file) || fileAt(value.url));
    Object.assign(drawn, { [name]: { ...value, url: files.at(-1) } });
  }
  return {
    recorded: {
      attributes: toTexts(attributes),
      css: toTexts(css),
      values: Object.keys(values).length ? values : undefined,
    },
    settings: drawn,
    files,
    isDefault: !attributes.size && !css.size,
  };
}
