import { ALLERGENS, DIETS } from "~/domain/diet";
import { withLatinDigits } from "~/domain/text";
import { allergensNamed, dietsNamed } from "../food-words";
import { describeLine, type Format, type Line, shown, type Wording } from "../line";
import { type Column, matchable, type Row, type Sheet } from "../sheet";
import { splitOn, twoLevels } from "../shop-text";
import { type Heading, type Meaning, meaningOf } from "./plain-headers";

const TOTAL = /^((grand |sub ?)?totals?|المجموع|الاجمالي)$/;

/** An owner's own sheet. It needs only a name and a price. */
export const plain: Format = {
  name: "a spreadsheet",
  recognises: (columns) =>
    ["name", "price"].every((heading) =>
      columns.some((column) => meaningOf(column)?.heading === heading),
    ),
  read(sheet) {
    const columnsFor = findColumns(sheet);
    const one = (heading: Heading): Column | undefined => columnsFor(heading)[0]?.[1];
    const isGrouped = namesEachOnce(sheet, one("category"));
    refuseSplitPrices(sheet, one("price"), [one("description"), one("tags"), one("category")]);
    let above: Pick<Line, "name" | "category"> | undefined;
    return sheet.rows.flatMap((row): Line[] => {
      const wording = (
        heading: Heading,
        read = (column: Column): string => sheet.words(row, column),
      ): Wording | undefined => {
        const entries = columnsFor(heading)
          .map(([language, column]) => [language, read(column)])
          .filter(([, text]) => text);
        return entries.length > 0 ? Object.fromEntries(entries) : undefined;
      };
      const levels = [
        ...eachPart(wording("category"), (text) => twoLevels(splitOn(text, ">"))),
        ...eachPart(wording("subcategory"), (text) => [text]),
      ];
      const [ownName, size] = [wording("name"), wording("size")];
      // An item's cells are often merged down across its sizes.
      const name = ownName ?? (size && above?.name);
      const isSameItem = above && shown(name) === shown(above.name) && size && levels.length === 0;
      const isUnderAbove = levels.length === 0 && (isSameItem || isGrouped);
      const category = isUnderAbove ? (above?.category ?? []) : levels.slice(0, 2);
      if (!name) {
        if (sheet.text(row, one("price")))
          sheet.refuse(row, one("name"), "This row has a price and no name");
        else sheet.report.remark("Skipped: rows with no name or price", `row ${row.number}`);
        return [];
      }
      if (isUnderAbove && !isSameItem)
        sheet.report.remark("Read as in the category above", describeLine({ row, name }));
      above = { name, category };
      const picture = sheet.text(row, one("picture"));
      const hidden = sheet.flag(row, one("hidden"));
      return [
        {
          row,
          name,
          size,
          category,
          priceColumn: one("price"),
          id: sheet.text(row, one("id")) || undefined,
          description: wording("description", (column) => sheet.text(row, column)),
          picture: picture
            ? { name: picture, place: sheet.placeOf(row, one("picture")) }
            : undefined,
          tags:
            wording("tags") &&
            eachPart(
              wording("tags", (column) => sheet.text(row, column)),
              listIn,
            ),
          allergens: known(sheet, row, one("allergens"), allergensNamed, ALLERGENS),
          diets: known(sheet, row, one("diets"), dietsNamed, DIETS),
          modifiers: wording("modifiers") && listIn(sheet.text(row, one("modifiers"))),
          calories: caloriesIn(sheet, row, one("calories")),
          soldOut: sheet.flag(row, one("soldOut")),
          hidden,
          notSold:
            (hidden && "hidden") || (TOTAL.test(matchable(shown(name))) ? "a total" : undefined),
        },
      ];
    });
  },
};

/** As it is when a category's cell is merged down across its items. */
function namesEachOnce(sheet: Sheet, column: Column | undefined): boolean {
  const cells = sheet.rows.map((row) => sheet.words(row, column));
  const named = cells.filter(Boolean);
  return Boolean(cells[0]) && new Set(named).size === named.length;
}

/** `Tea,1,250` would otherwise cost 1 and be described as 250. */
function refuseSplitPrices(
  sheet: Sheet,
  price: Column | undefined,
  texts: readonly (Column | undefined)[],
): void {
  const next = texts.find((column) => price && column?.index === price.index + 1);
  for (const row of next && sheet.grid.delimiter === "," ? sheet.rows : []) {
    const joined = `${sheet.text(row, price)},${sheet.text(row, next)}`;
    if (/^\d+,\d{2,3}$/.test(joined))
      sheet.refuse(row, price, `A comma has split ${joined} over two cells. Put quotes around it`);
  }
}

/** A whole number, with or without its unit and a thousands separator. */
function caloriesIn(sheet: Sheet, row: Row, column: Column | undefined): number | undefined {
  const typed = withLatinDigits(sheet.words(row, column));
  const [, digits] =
    /^(\d{1,2}[,.٬ ']\d{3}|\d{1,5})(?:[.,]0{1,2})?\s*(?:k?cal(?:ories|s)?|سعرة(?: حرارية)?)?$/i.exec(
      typed,
    ) ?? [];
  if (typed && !digits)
    sheet.refuse(row, column, `Expected a whole number of calories, such as 450, not "${typed}"`);
  return digits ? Number(digits.replace(/\D/g, "")) : undefined;
}

/** For each heading, the best column in each language. */
function findColumns(sheet: Sheet): (heading: Heading) => [Meaning["language"], Column][] {
  const meant = sheet.columns.flatMap((column) => {
    const meaning = meaningOf(column);
    return meaning ? { ...meaning, column } : [];
  });
  const found = new Map<Heading, Map<Meaning["language"], Column>>();
  for (const entry of meant) {
    const { heading, rank, column } = entry;
    const rivals = meant.filter(
      (other) => other !== entry && other.heading === heading && other.language === entry.language,
    );
    // Beside a header in English, one in Arabic is that field's translation.
    const isArabic = (title: string): boolean => /\p{sc=Arabic}/u.test(title.replace(/\(.*\)/, ""));
    const isTranslation =
      heading !== "price" &&
      isArabic(column.title) &&
      rivals.some((other) => !isArabic(other.column.title));
    const contenders = isTranslation
      ? []
      : rivals.filter(
          (other) => heading === "price" || isArabic(other.column.title) === isArabic(column.title),
        );
    if (contenders.some((other) => other.rank === rank && other.column.index < column.index))
      sheet.report.error(
        `${sheet.grid.label}: columns "${contenders[0]?.column.title}" and "${column.title}" are both the ${heading}. Remove or rename one.`,
      );
    if (contenders.some((other) => other.rank < rank)) continue;
    found.set(
      heading,
      (found.get(heading) ?? new Map()).set(
        isTranslation ? "ar" : entry.language,
        sheet.read(column),
      ),
    );
  }
  return (heading) => [...(found.get(heading) ?? [])];
}

function listIn(text: string): string[] {
  return text
    .split(/[,;|،؛\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Splits each language's text, and pairs the parts by their place. */
function eachPart(wording: Wording | undefined, split: (text: string) => string[]): Wording[] {
  const parts: Record<string, string>[] = [];
  for (const [language, text] of Object.entries(wording ?? {})) {
    for (const [place, part] of split(text).entries())
      parts[place] = { ...parts[place], [language]: part };
  }
  return parts;
}

function known<Name extends string>(
  sheet: Sheet,
  row: Row,
  column: Column | undefined,
  named: (word: string) => Name[] | undefined,
  all: readonly Name[],
): Name[] | undefined {
  const words = listIn(sheet.text(row, column));
  for (const word of words.filter((each) => !named(each)))
    sheet.refuse(row, column, `"${word}" is not known. Use none, or any of: ${all.join(", ")}`);
  return words.length > 0 ? [...new Set(words.flatMap((word) => named(word) ?? []))] : undefined;
}
