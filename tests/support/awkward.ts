import type { z } from "zod";
import { requiredText, text } from "~/v5/venue-file/values";

// biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text under test
const PATTERNS = "${x} {{name}} {{number}} {{rate}} {{link}} $t(cart.title) $& $` %s %0A";
/** What the storefront looks for in its own HTML. */
const MARKERS =
  '<style id="styles"></main><link rel="modulepreload" href="/zq"><script type="module"></script>';
const MARKUP = `</script><zq-b>"' zq-on="1 \\ &amp; <!-- ]]>`;

/** A text as it is typed, and as it must come out. */
const SIGNS = [
  ["\r\n", "\n"],
  ["\r", "\n"],
  ["\u2028", "\n"],
  ["\0", " "],
  ["\x1b", " "],
  ["\x9b", " "],
  ["\u202e", ""],
  ["\u2067", ""],
  ["\u202b", ""],
];

function awkward(visible: string) {
  const [typed, shown] = [0, 1].map(
    (side) => `=«${visible}${SIGNS.map((pair) => `${pair[side]}x`).join("")}»`,
  );
  return { typed, shown };
}

/** Half of a character is possible in a file, but not in a form. */
export const OWNERS = (({ typed, shown }) => ({
  typed: typed.replace("»", "\ud83d»"),
  shown: shown.replace("»", "\ufffd»"),
}))(awkward(`${MARKUP}${MARKERS}${PATTERNS};,`));
export const CUSTOMERS = awkward(`${MARKUP}{{number}}$&;,`);
/** For the fields that take forty characters. */
export const SHORT = awkward('"><zq-b>{{name}}$&');

/** The paths in a schema that take an owner's free text, with `*` for any entry of a list or a map. */
export function textPathsIn(schema: z.core.$ZodType, path: string[] = []): string[][] {
  const { def, parent } = schema._zod;
  if (schema === text || schema === requiredText || parent === requiredText) return [path];
  if (def.shape)
    return Object.entries(def.shape).flatMap(([name, each]) => textPathsIn(each, [...path, name]));
  const entry = def.element ?? def.rest ?? def.valueType;
  if (entry) return textPathsIn(entry, [...path, "*"]);
  const inner = def.options ?? [def.innerType ?? def.in, def.out];
  return inner.filter(Boolean).flatMap((each) => textPathsIn(each, path));
}

/** Sets the path wherever the file has its parent, and counts the places. */
export function fill(value, [step, ...rest]: string[], next: () => string): number {
  if (value === undefined) return 0;
  const names = step === "*" ? Object.keys(value) : [step];
  if (rest.length > 0)
    return names.reduce((count, name) => count + fill(value[name], rest, next), 0);
  for (const name of names) value[name] = next();
  return names.length;
}
