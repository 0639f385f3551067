import { parse } from "node-html-parser";
import type { Column } from "./headers/columns";
import type { Wording } from "./line";
import type { Row, Sheet } from "./sheet";

/** The parser is slow on more, and overflows its stack if they are nested. */
const MOST_TAGS = 1000;

/** An owner's own `<under 12>` is no tag. */
const MARKUP =
  /<\/[a-z][\w:]*>|<(p|br|hr|b|i|li|ul|div|span|img|meta|script|style)[\s/>]|<!--|&#?\w+;/i;

/** Online shops export a description as HTML. A menu's is plain text. */
export function withoutMarkup(html: string): string {
  if (!MARKUP.test(html)) return html;
  const shown = html.replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)/gi, "");
  const hasFewTags = shown.split("<").length <= MOST_TAGS;
  return parse(hasFewTags ? shown : shown.replace(/<[^<>]*>/g, " "))
    .structuredText.replaceAll("\u00a0", " ")
    .trim();
}

/** A backslash keeps a separator as text. */
export function splitOn(text: string, separator: "," | ">"): string[] {
  return text
    .split(new RegExp(`(?<!\\\\)${separator}`))
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Of `Drinks > Hot, Offers`, the first of the deepest, and the names of the others. An item has one category. */
export function mainCategory(text: string): { category: Wording[]; others: string[] } {
  const paths = splitOn(text, ",").map((path) =>
    // Square tells categories of one name apart by an id.
    splitOn(path, ">").map((name) =>
      name
        .replace(/\s*\([A-Z0-9]{20,}\)$/, "")
        .replace(/\\(?=[,>])/g, "")
        .replaceAll("&amp;", "&"),
    ),
  );
  const [first = []] = paths;
  const main =
    paths.filter((path) => path[0] === first[0]).sort((a, b) => b.length - a.length)[0] ?? [];
  const others = paths
    .filter((path) => !main.includes(path.at(-1) ?? ""))
    .map((path) => path.join(" > "));
  return { category: twoLevels(main).map((name) => ({ bare: name })), others };
}

/** A menu has categories and subcategories, so the levels between are left out. */
export function twoLevels(path: readonly string[]): string[] {
  return [...new Set([...path.slice(0, 1), ...path.slice(-1)])];
}

export function categoryOf(
  sheet: Sheet,
  row: Row,
  column: Column | undefined,
  itemName: string,
): Wording[] {
  const { category, others } = mainCategory(sheet.words(row, column));
  if (others.length > 0)
    sheet.report.note("sheet.otherCategories", `${itemName}: ${others.join(", ")}`);
  return category;
}
