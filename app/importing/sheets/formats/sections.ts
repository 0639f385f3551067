import { type Column, columnFor, type Header, stated } from "../headers/columns";
import { meaningOf } from "../headers/meanings";
import { hasDigit } from "../headers/named-columns";
import { isSizeName } from "../headers/vocabulary";
import type { Row, Sheet } from "../sheet";

const ORNAMENT = /^[-–—=*#~_\s]+|[-–—=*#~_:\s]+$/g;
const LONGEST_NAME = 100;

/** A header such as `NOODLES,,Price`, which has its section's name where `Name` would be. */
export function headerOfSection(rows: readonly Header[]): Header | undefined {
  const shaped = rows.flatMap(({ index, columns }) => {
    const [first, ...others] = columns.filter(({ title }) => title);
    const fits =
      first &&
      !first.meaning &&
      columnFor(others, "price") &&
      others.every(({ meaning }) => meaning);
    return fits ? { index, columns, first, others } : [];
  });
  const [top] = shaped;
  // Once only, and beside other columns, it is as likely a header that is not known.
  if (!top || (shaped.length < 2 && top.others.some(({ meaning }) => meaning?.heading !== "price")))
    return undefined;
  const below = rows[top.index + 1]?.columns[top.first.index]?.title ?? "";
  if (!/\p{L}{2}|\p{Lo}/u.test(below)) return undefined;
  const columns = top.columns.map((column) =>
    column === top.first ? { ...column, meaning: stated("name"), namesSection: true } : column,
  );
  return { index: top.index, columns };
}

/** The rows that name a category for those under them, with that name. One may be the header, or the row above it. */
export function findSections(sheet: Sheet, hasCategories: boolean): Map<number, string> {
  const { rows, columns, header } = sheet;
  const name = columnFor(columns, "name");
  const prices = columns.filter(({ meaning }) => meaning?.heading === "price");
  const isPriced = (row: Row | undefined): boolean =>
    prices.some(({ index }) => hasDigit(row?.cells[index]));
  const isPriceHeader = (text: string): boolean =>
    isSizeName(text) || meaningOf(text)?.heading === "price";
  const repeatsPrices = (row: Row): boolean =>
    prices.some((column) => isPriceHeader(sheet.words(row, column)));
  const loneCell = (row: Row): Column | undefined => {
    const [only, other] = columns.filter(
      (column) =>
        !["hidden", "visible"].includes(column.meaning?.heading ?? "") && sheet.text(row, column),
    );
    const mayName =
      only && (only.index === 0 || only === name || only.meaning?.heading === "category");
    return mayName && !other && /\p{L}/u.test(sheet.text(row, only)) ? only : undefined;
  };

  const sure = new Map<Row, Column | undefined>(name?.namesSection ? [[header, name]] : []);
  const unsure: { row: Row; isApart: boolean }[] = [];
  for (const [index, row] of rows.entries()) {
    const lone = isPriced(row) ? undefined : loneCell(row);
    if (!isPriced(row) && repeatsPrices(row))
      sure.set(
        row,
        columns.find((column) => sheet.text(row, column)),
      );
    else if (lone && sheet.repeatsHeader(sheet.rowAt(row.number + 1))) {
      const above = sheet.rowAt(header.number - 1);
      sure.set(row, lone).set(above, loneCell(above));
    } else if (lone && lone !== name) sure.set(row, lone);
    else if (lone && !hasCategories && index < rows.length - 1)
      unsure.push({ row, isApart: row.number - (rows[index - 1] ?? header).number > 1 });
  }

  // A name alone may be an item with no price, so it must stand out from the items, or be part of a pattern.
  const isCapitals = (row: Row): boolean =>
    /^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u.test(sheet.words(row, name).slice(0, LONGEST_NAME));
  const shoutsItems = unsure.length > 0 && rows.filter(isPriced).every(isCapitals);
  const isAdorned = (row: Row): boolean =>
    plainName(sheet.words(row, name)) !== sheet.words(row, name);
  const standingOut = unsure.filter(
    ({ row }) => (isCapitals(row) && !shoutsItems) || isAdorned(row),
  );
  const isPattern = unsure.length > 1 && unsure[0]?.row === rows[0];
  const apart = unsure.filter(({ isApart, row }) => isApart || row === rows[0]);
  const likely = [standingOut, apart.length > 1 ? apart : [], isPattern ? unsure : []].find(
    ({ length }) => length > 0,
  );
  for (const { row } of likely ?? []) sure.set(row, name);
  return new Map(
    [...sure].map(([row, column]) => [
      row.number,
      column?.meaning?.heading === "price" ? "" : plainName(sheet.words(row, column)),
    ]),
  );
}

function plainName(text: string): string {
  return text.length > LONGEST_NAME ? text : text.replace(ORNAMENT, "");
}
