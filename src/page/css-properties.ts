import { cssPropertyOf, optionNames, options, type Option, type OptionName } from '../options/table.js';

/** The initial value of registered properties. A number here could not be told from one that the author stated. */
const UNSTATED = 'retro-unset';

const registered = new WeakSet<Document>();

/** Registers the properties that can be transitioned. */
export function registerCssProperties(document: Document): void {
  if (registered.has(document)) return;
  registered.add(document);
  for (const name of optionNames) {
    const { syntax } = (options[name] as Option<unknown>).kind;
    if (!syntax) continue;
    try {
      document.defaultView!.CSS.registerProperty({
        name: cssPropertyOf(name),
        syntax: `${syntax} | <custom-ident> | <string>`,
        inherits: true,
        initialValue: UNSTATED,
      });
    } catch {
      // Another copy of the package was first.
    }
  }
}

export function readCssOption(style: CSSStyleDeclaration, name: OptionName): string | undefined {
  const text = style.getPropertyValue(cssPropertyOf(name)).trim();
  return text && text !== UNSTATED ? text : undefined;
}
