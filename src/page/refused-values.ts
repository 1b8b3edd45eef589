import { ancestorsOf } from './tree.js';
import { splitList } from '../options/syntax.js';

// A property must be registered to be transitioned, and no registered syntax admits a function of our own, or a
// list with both spaces and commas. The browser drops these when it computes styles, but the declaration stays.
const PROPERTY = '--retro-palette';

function refusedIn({ style }: { style?: CSSStyleDeclaration }): string | undefined {
  const text = style?.getPropertyValue(PROPERTY).trim() ?? '';
  const commas = splitList(text.replace(/\s/g, '')).length - 1;
  return /^auto\s*\(/i.test(text) || (commas > 0 && commas !== splitList(text).length - 1) ? text : undefined;
}

/** Most sheets have no such rule, and are searched again only when their length or their first rule changes. */
const searched = new WeakMap<CSSStyleSheet, { length: number; first?: CSSRule; rules: CSSStyleRule[] }>();

const search = (rules: CSSRuleList | undefined): CSSStyleRule[] =>
  [...(rules ?? [])].flatMap((rule) => [
    ...('selectorText' in rule && refusedIn(rule as CSSStyleRule) ? [rule as CSSStyleRule] : []),
    ...search((rule as CSSGroupingRule).cssRules),
  ]);

function refusedRulesOf(sheet: CSSStyleSheet): CSSStyleRule[] {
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

/** A nested rule's selector holds `&`, written or not. */
function selectorOf(rule: CSSRule | null): string {
  if (!rule) return ':root';
  if (!('selectorText' in rule)) return selectorOf(rule.parentRule);
  return (rule as CSSStyleRule).selectorText.replaceAll('&', () => `:is(${selectorOf(rule.parentRule)})`);
}

/** Script cannot test `@container` or `@scope`, so rules inside them never count. */
function applies(rule: CSSRule | null): boolean {
  if (!rule) return true;
  const { conditionText } = rule as CSSConditionRule;
  if (rule.type === rule.MEDIA_RULE) return matchMedia(conditionText).matches && applies(rule.parentRule);
  if (rule.type === rule.SUPPORTS_RULE) return CSS.supports(conditionText) && applies(rule.parentRule);
  const isLayer = 'name' in rule;
  return (isLayer || 'selectorText' in rule) && applies(rule.parentRule);
}

/** The palette that the element would have inherited, if the nearest declaration was refused. */
export function refusedPalette(element: Element): string | undefined {
  const rulesByRoot = new Map<Node, CSSStyleRule[]>();
  const computed = (node?: Element | null): string | undefined =>
    node ? getComputedStyle(node).getPropertyValue(PROPERTY) : undefined;
  const chain = [element, ...ancestorsOf(element)];
  for (const [depth, node] of chain.entries()) {
    const root = node.getRootNode() as Document;
    if (!rulesByRoot.has(root))
      rulesByRoot.set(
        root,
        [...root.styleSheets, ...root.adoptedStyleSheets]
          .filter(({ disabled }) => !disabled)
          .flatMap(refusedRulesOf),
      );
    const rule = rulesByRoot
      .get(root)!
      .findLast((candidate) => applies(candidate) && node.matches(selectorOf(candidate)));
    const declared = refusedIn(node as HTMLElement) ?? (rule && refusedIn(rule));
    // A refused value leaves the inherited one, so any other means that a nearer declaration won.
    if (declared)
      return computed(element) === (computed(chain[depth + 1]) ?? computed(node)) ? declared : undefined;
  }
  return undefined;
}
