import { LRUCache } from "lru-cache";

interface Selector {
  readonly text: string;
  /** It matches nothing on a page that lacks one of these. */
  readonly classes: readonly string[];
}

type Rule =
  | { readonly selectors: readonly Selector[]; readonly declarations: string }
  | { readonly condition: string; readonly rules: readonly Rule[] }
  | { readonly animation: string; readonly text: string };

/** The top-level `head{body}` pairs of minified CSS. */
function* blocksOf(css: string): Generator<[head: string, body: string]> {
  let [start, open, depth] = [0, 0, 0];
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    if (brace === "{" && depth++ === 0) open = index;
    if (brace === "}" && --depth === 0) {
      yield [css.slice(start, open).trim(), css.slice(open + 1, index)];
      start = index + 1;
    }
  }
}

function selectorsOf(list: string): Selector[] {
  // What stands in brackets, as in :not(.a) or :is(.a,.b), is not required, and its commas split nothing.
  let masked = list;
  while (masked.includes("("))
    masked = masked.replace(/\([^()]*\)/g, (inner) => " ".repeat(inner.length));
  return [...masked.matchAll(/[^,]+/g)].map(({ 0: outer, index }) => ({
    text: list.slice(index, index + outer.length),
    classes: outer.match(/(?<=\.)[\w-]+/g) ?? [],
  }));
}

function rulesOf(css: string): Rule[] {
  return [...blocksOf(css)].map(([head, body]) => {
    if (head.startsWith("@keyframes "))
      return { animation: head.slice("@keyframes ".length), text: `${head}{${body}}` };
    if (/^@(media|supports)/.test(head)) return { condition: head, rules: rulesOf(body) };
    return { selectors: selectorsOf(head), declarations: body };
  });
}

function written(rules: readonly Rule[], classes: ReadonlySet<string>): string {
  const css = rules
    .map((rule) => {
      if ("animation" in rule) return "";
      if ("condition" in rule) {
        const inner = written(rule.rules, classes);
        return inner && `${rule.condition}{${inner}}`;
      }
      const used = rule.selectors.filter((selector) =>
        selector.classes.every((name) => classes.has(name)),
      );
      return used.length > 0 ? `${used.map(({ text }) => text)}{${rule.declarations}}` : "";
    })
    .join("");
  const played = rules.map((rule) =>
    "animation" in rule && css.includes(`animation:${rule.animation} `) ? rule.text : "",
  );
  return css + played.join("");
}

/** Cuts a minified stylesheet down to the rules that can apply to a page. */
export function styleCutter(css: string): (html: string) => string {
  const rules = rulesOf(css);
  const known = new LRUCache<string, string>({ max: 100 });
  return (html) => {
    const key = [...new Set(html.match(/ class="[^"]+/g))].join("");
    const styles = known.get(key) ?? written(rules, new Set(key.split(/[ "]/)));
    known.set(key, styles);
    return styles;
  };
}
