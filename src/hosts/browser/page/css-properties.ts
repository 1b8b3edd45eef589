import { cssPropertyOf, optionNames, options, type Option } from '../../../core/options/table.js';
import { hasQuirk } from '../../../dom/quirks.js';

/** The initial value of registered properties. A number here could not be told from one that the author stated. */
const UNSTATED = 'retro-unset';

/** Whatever is set on this is read back as a number, in pixels, or in degrees. */
export const COMPUTED = '--retro-computed';

const registered = new WeakMap<Document, { properties: Set<string>; takesStrings: boolean }>();

/** Registers the properties that can be transitioned. */
export function registerCssProperties(document: Document): void {
  if (registered.has(document)) return;
  const known = { properties: new Set<string>(), takesStrings: true };
  registered.set(document, known);
  const register = (name: string, syntax: string, inherits: boolean): void => {
    // A palette or a mark may be quoted, and must not be refused for that. It then only cannot be transitioned.
    if (!known.takesStrings && syntax.includes('<url>')) return;
    try {
      document.defaultView!.CSS.registerProperty({
        name,
        syntax: `${syntax} | <custom-ident>${known.takesStrings ? ' | <string>' : ''}`,
        inherits,
        initialValue: UNSTATED,
      });
    } catch (error) {
      // Chrome before 131 and Safari before 18.2 know no `<string>`. Any other error means that a second copy was first.
      if ((error as Error).name === 'SyntaxError' && known.takesStrings) {
        known.takesStrings = false;
        return register(name, syntax, inherits);
      }
    }
    known.properties.add(name);
  };
  register(COMPUTED, '<number>+ | <length-percentage>+ | <angle>', false);
  for (const name of optionNames) {
    const { syntax } = (options[name] as Option<unknown>).kind;
    if (syntax) register(cssPropertyOf(name), syntax, true);
  }
}

/** Whether a transition on this property starts only when its value changes. */
export function signalsChanges(document: Document, property: string): boolean {
  registerCssProperties(document);
  const { properties, takesStrings } = registered.get(document)!;
  // The release of Safari that brought `<string>` also ended the loop.
  return takesStrings || properties.has(property) || !hasQuirk('loopedTransitions');
}

export function readCssValue(style: CSSStyleDeclaration, property: string): string | undefined {
  const text = style.getPropertyValue(property).trim();
  if (!text || text === UNSTATED) return undefined;
  // A computed string has its quotes and backslashes escaped. WebKit escapes an unquoted address as if it were a name.
  return text
    .replace(/^".*"$/, (string) => string.replace(/\\(["\\])/g, '$1'))
    .replace(/^url\([^"']*\)$/, (url) =>
      url.replace(
        /\\(?:([\da-f]{1,6}) ?|(.))/gi,
        (_, code?: string, plain?: string) => plain ?? String.fromCodePoint(parseInt(code!, 16)),
      ),
    );
}
