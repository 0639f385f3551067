import type { ImportReport } from "../../report";
import { type Cell, type Grid, ROWS_ABOVE_HEADER } from "../grid";
import { type Column, columnFor, columnsOf, type Header, letterOf } from "./columns";
import { HEADINGS, type Meaning, meaningOf } from "./meanings";
import { matchable } from "./vocabulary";

/** What the owner says that one column holds. With no meaning, it is to be left out. */
export interface Naming {
  /** Its title, its letter or its number. */
  readonly column: string;
  readonly meaning: Meaning | undefined;
}

const SKIP = /^(|-|_|skip|ignore)$/i;

/** Reads `name,,price`, which goes in order, or `name=Dish,price=C`. */
export function parseNamings(typed: string, report: ImportReport): Naming[] {
  return typed.split(/[,،，]/).map((entry, index) => {
    const [left = "", right] = entry.split("=").map((part) => part.trim());
    const isField = (text: string): boolean => SKIP.test(text) || meaningOf(text) !== undefined;
    // `Dish=name` says the same as `name=Dish`.
    const isTurned =
      right && (!isField(left) || (isHeading(right) && !isHeading(left) && !SKIP.test(left)));
    const [field, column] = isTurned ? [right, left] : [left, right ?? String(index + 1)];
    if (!isField(field)) {
      const choices = [...HEADINGS.map(spelt), "skip"].join(", ");
      throw report.refusal(
        `${report.optionNames.columns}: ${report.t("sheet.notKnown", { text: field, choices })}`,
      );
    }
    const meaning = meaningOf(field);
    return { column, meaning: meaning && { ...meaning, rank: -1, languages: [] } };
  });
}

const spelt = (heading: string): string =>
  heading === "id" ? "sku" : heading.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
const isHeading = (text: string): boolean => HEADINGS.some((heading) => spelt(heading) === text);

export function hasDigit(cell: Cell | undefined): boolean {
  return /\p{Nd}/u.test(String(cell ?? ""));
}

/** The grid's columns as the owner names them, if they give it a name and a price. */
export function namedHeader({ rows }: Grid, namings: readonly Naming[]): Header | undefined {
  const top = rows.slice(0, ROWS_ABOVE_HEADER);
  const width = Math.max(0, ...top.map(({ length }) => length));
  const under = (index: number): Header | undefined => {
    const cells = Array.from(
      { length: top[index]?.length ?? width },
      (_, at) => top[index]?.[at] ?? "",
    );
    const columns = withNamings(columnsOf(cells), namings);
    const price = columns && columnFor(columns, "name") && columnFor(columns, "price");
    if (!columns || !price) return undefined;
    // A header has a word above the prices, and none of them above it.
    const first = top.findIndex((row) => hasDigit(row[price.index]));
    const isHeader = index < 0 || (index < first && price.title !== "");
    return first >= 0 && isHeader ? { index, columns } : undefined;
  };
  return [...top.keys(), -1].map(under).find(Boolean);
}

function withNamings(columns: readonly Column[], namings: readonly Naming[]): Column[] | undefined {
  const named = new Map<Column, Naming>();
  for (const naming of namings) {
    const wanted = matchable(naming.column);
    const column =
      columns.find(({ index }) => String(index + 1) === wanted) ??
      columns.find(({ name }) => name === wanted) ??
      columns.find(({ index }) => letterOf(index).toLowerCase() === wanted);
    if (column) named.set(column, naming);
    else if (naming.meaning && !/^\d+$/.test(wanted)) return undefined;
  }
  const isTaken = ({ heading, language }: Meaning): boolean =>
    !["hidden", "visible"].includes(heading) &&
    namings.some(({ meaning }) => meaning?.heading === heading && meaning.language === language);
  return columns.map((column) => {
    const naming = named.get(column);
    if (naming) return { ...column, meaning: naming.meaning, isSkipped: !naming.meaning };
    return column.meaning && isTaken(column.meaning) ? { ...column, meaning: undefined } : column;
  });
}
