import { type Column, columnFor, type Header, stated } from "../headers/columns";
import { meaningOf } from "../headers/meanings";
import { hasDigit } from "../headers/named-columns";
import { isSizeName } from "../headers/vocabulary";
import type { Heading } from "../headers/words";
import type { Row, Sheet } from "../sheet";

const ORNAMENT = /^[-–—=*#~_\s]+|[-–—=*#~_:\s]+$/g;
/** Such as `BLT`, which is in capitals wherever it is written. */
const INITIALS = /^[B-DF-HJ-NP-TV-XZ&. ]{2,6}$/;
const LONGEST_NAME = 100;

/** A header such as `NOODLES,,Price`, which has its section's name where `Name` would be. */
export function headerOfSection(rows: readonly Header[]): Header | undefined {
  const [top, next] = rows.filter(({ columns }) => columnFor(columns, "price"));
  if (!top) return undefined;
  const filled = top.columns.filter(({ title }) => title);
  const unknown = filled.filter(({ meaning }) => !meaning);
  // Once only, and beside other columns, it is as likely a header that is not known.
  const isAlone =
    unknown.length === 1 && filled.every(({ meaning }) => !meaning || meaning.heading === "price");
  const name = isAlone
    ? unknown[0]
    : next && unknown.find(({ index, title }) => next.columns[index]?.title !== title);
  const below =
    name &&
    rows
      .slice(top.index + 1)
      .map(({ columns }) => columns[name.index]?.title)
      .find(Boolean);
  if (!below || !/\p{L}{2}|\p{Lo}/u.test(below)) return undefined;
  const columns = top.columns.map((column) =>
    column === name ? { ...column, meaning: stated("name"), namesSection: true } : column,
  );
  return { index: top.index, columns };
}

/** The rows that name a category for those under them, with that name. One may be the header, or the row above it. */
export function findSections(sheet: Sheet, hasCategories: boolean): Map<number, string> {
  const { rows, columns, header } = sheet;
  const name = columnFor(columns, "name");
  const sections = new Map<Row, Column | undefined>(name?.namesSection ? [[header, name]] : []);
  const unsure: NameAlone[] = [];
  for (const [index, row] of rows.entries()) {
    if (isPriced(sheet, row)) continue;
    const filled = columns.filter(
      (column) => !holds(column, "hidden", "visible") && sheet.text(row, column),
    );
    const [first, ...others] = filled;
    const next = rows[index + 1];
    if (
      filled.some((column) => holds(column, "price") && isPriceHeader(sheet.words(row, column)))
    ) {
      const title = filled.find((column) => column === name) ?? first;
      sections.set(row, isPriceHeader(sheet.words(row, title)) ? undefined : title);
    } else if (!first || !/\p{L}/u.test(sheet.text(row, first))) continue;
    else if (others.length === 0 && sheet.repeatsHeader(sheet.rowAt(row.number + 1))) {
      sections.set(row, first).set(sheet.rowAt(header.number - 1), first);
    } else if (first !== name) {
      if (others.length === 0 && (first.index === 0 || holds(first, "category")))
        sections.set(row, first);
    } else if (
      !hasCategories &&
      next &&
      sheet.text(next, name) &&
      others.every((column) => holds(column, "description"))
    ) {
      const isApart = index === 0 || row.number - (rows[index - 1]?.number ?? 0) > 1;
      unsure.push({ row, isApart, isDescribed: others.length > 0 });
    }
  }
  for (const { row } of likelySections(sheet, unsure, sections.size > 0)) sections.set(row, name);
  return new Map(
    [...sections].map(([row, column]) => [row.number, unadorned(sheet.words(row, column))]),
  );
}

/** A row with a name and no price. */
interface NameAlone {
  readonly row: Row;
  /** It is the first, or comes after an empty row. */
  readonly isApart: boolean;
  readonly isDescribed: boolean;
}

/** Such a row may be an item with no price, so it must stand out from the items, or be part of a pattern. */
function likelySections(
  sheet: Sheet,
  all: readonly NameAlone[],
  hasOthers: boolean,
): readonly NameAlone[] {
  const nameIn = (row: Row): string => sheet.words(row, columnFor(sheet.columns, "name"));
  const isCapitals = (row: Row): boolean =>
    /\p{Lu}{2}/u.test(nameIn(row)) && !/\p{Ll}/u.test(nameIn(row));
  const isMarked = ({ row, isApart }: NameAlone): boolean => isApart || isAdorned(nameIn(row));
  const priced = sheet.rows.filter((row) => isPriced(sheet, row));
  const itemsAreCapitals = priced.filter(isCapitals).length > priced.length / 2;
  const possible = all.filter((each) => isMarked(each) || !INITIALS.test(nameIn(each.row)));
  const standingOut = possible.filter(
    ({ row }) => (isCapitals(row) && !itemsAreCapitals) || isAdorned(nameIn(row)),
  );
  const marked = standingOut.filter(isMarked);
  // Capitals alone are not enough where most headings have more, or where there is no other heading.
  if (marked.length > standingOut.length / 2) return marked;
  if (standingOut.length > (hasOthers ? 0 : 1)) return standingOut;
  const bare = possible.filter((each) => !each.isDescribed && !standingOut.includes(each));
  const apart = bare.filter(({ isApart }) => isApart);
  if (apart.length > (hasOthers ? 0 : 1)) return apart;
  return bare.length > 1 && bare[0]?.row === sheet.rows[0] ? bare : [];
}

function holds({ meaning }: Column, ...headings: Heading[]): boolean {
  return meaning !== undefined && headings.includes(meaning.heading);
}

function isPriced({ columns }: Sheet, { cells }: Row): boolean {
  return columns.some((column) => holds(column, "price") && hasDigit(cells[column.index]));
}

function isPriceHeader(text: string): boolean {
  return isSizeName(text) || meaningOf(text)?.heading === "price";
}

function isAdorned(text: string): boolean {
  return unadorned(text) !== text;
}

function unadorned(text: string): string {
  return text.length > LONGEST_NAME ? text : text.replace(ORNAMENT, "");
}
