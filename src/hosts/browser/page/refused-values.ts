// A property must be registered to be transitioned, and no registered syntax admits a function of our own, or a list
// with both spaces and commas. Such a declaration is restated in a form that the browser takes, and the cascade is its own.
import { splitList } from '../../../core/options/syntax.js';
import { StyleOverride } from './style-override.js';
import { ancestorsOf } from './tree.js';

const PROPERTY = '--retro-palette';

/** Nothing if the browser takes it as it is. */
function restated(style: CSSStyleDeclaration | undefined): string | undefined {
  const text = style?.getPropertyValue(PROPERTY).trim() ?? '';
  if (/^auto\s*\(/i.test(text)) return JSON.stringify(text.replace(/\s+/g, ' '));
  const items = splitList(text);
  const commas = splitList(text.replace(/\s/g, '')).length - 1;
  return commas > 0 && commas !== items.length - 1 && !/^["']/.test(text) ? items.join(' ') : undefined;
}

function restateInPlace(style: CSSStyleDeclaration): void {
  const text = restated(style);
  if (text) style.setProperty(PROPERTY, text, style.getPropertyPriority(PROPERTY));
}

/** A rule that declares a palette, or imports a sheet. */
type Found = CSSStyleRule | CSSImportRule;

/** Most sheets have no such rule, and are searched again only when their length or their first rule changes. */
const searched = new WeakMap<CSSStyleSheet, { length: number; first?: CSSRule; rules: Found[] }>();

const search = (rules: CSSRuleList | undefined): Found[] =>
  [...(rules ?? [])].flatMap((rule) => [
    ...('styleSheet' in rule || (rule as Partial<CSSStyleRule>).style?.getPropertyValue(PROPERTY)
      ? [rule as Found]
      : []),
    ...search((rule as CSSGroupingRule).cssRules),
  ]);

function rulesOf(sheet: CSSStyleSheet): Found[] {
  try {
    const { length, 0: first } = sheet.cssRules;
    const last = searched.get(sheet);
    if (last?.length !== length || last.first !== first)
      searched.set(sheet, { length, first, rules: search(sheet.cssRules) });
    return searched.get(sheet)!.rules;
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
}

function restateSheet(sheet: CSSStyleSheet | null): void {
  for (const rule of sheet ? rulesOf(sheet) : [])
    if ('styleSheet' in rule) restateSheet(rule.styleSheet);
    else restateInPlace(rule.style);
}

const overrides = new WeakMap<Element, StyleOverride>();

/** An animation ranks just above a `style` attribute, and leaves that as a framework wrote it. */
function restateInline(element: Element): void {
  const { style } = element as Partial<HTMLElement>;
  if (style?.getPropertyPriority(PROPERTY)) restateInPlace(style);
  const text = restated(style);
  if (text && !overrides.has(element)) overrides.set(element, new StyleOverride(element));
  overrides.get(element)?.set(text ? { [PROPERTY]: text } : undefined, { lasting: true });
}

/** Restates every refused palette that the element could inherit. */
export function restateRefusedPalettes(element: Element): void {
  const chain = [element, ...ancestorsOf(element)];
  chain.forEach(restateInline);
  for (const root of new Set(chain.map((node) => node.getRootNode() as Document)))
    [...root.styleSheets, ...root.adoptedStyleSheets].forEach(restateSheet);
}
