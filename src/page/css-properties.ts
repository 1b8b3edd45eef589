import { cssPropertyOf, optionNames, options, type Option } from '../options/table.js';

/** The initial value of registered properties. A number here could not be told from one that the author stated. */
const UNSTATED = 'retro-unset';

/** Whatever is set on this is read back as a number, in pixels, or in degrees. */
export const COMPUTED = '--retro-computed';

const registered = new WeakSet<Document>();

/** Registers the properties that can be transitioned. */
export function registerCssProperties(document: Document): void {
  if (registered.has(document)) return;
  registered.add(document);
  const register = (name: string, syntax: string, inherits: boolean): void => {
    try {
      document.defaultView!.CSS.registerProperty({
        name,
        syntax: `${syntax} | <custom-ident> | <string>`,
        inherits,
        initialValue: UNSTATED,
      });
    } catch {
      // Another copy of the package was first.
    }
  };
  for (const name of optionNames) {
    const { syntax } = (options[name] as Option<unknown>).kind;
    if (syntax) register(cssPropertyOf(name), syntax, true);
  }
  register(COMPUTED, '<number>+ | <length-percentage>+ | <angle>', false);
}

export function readCssValue(style: CSSStyleDeclaration, property: string): string | undefined {
  const text = style.getPropertyValue(property).trim();
  // A computed string has its quotes and backslashes escaped.
  return text && text !== UNSTATED
    ? text.replace(/^".*"$/, (string) => string.replace(/\\(["\\])/g, '$1'))
    : undefined;
}
