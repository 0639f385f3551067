import { type Column, columnFor } from "../headers/columns";
import { isSizeName, isWordFor } from "../headers/vocabulary";
import { describeLine, type Format, type Line, shown, type Wording } from "../line";
import type { Row, Sheet } from "../sheet";
import { splitOn, twoLevels } from "../shop-text";
import { eachPart, Fields } from "./fields";
import { findSections } from "./sections";
import { visibilityOf } from "./visibility";

type SizeColumns = ReadonlyMap<Column, string>;

interface Section {
  readonly category: readonly Wording[];
  readonly isHidden: boolean;
}

/** An owner's own sheet. It needs only a name and a price. */
export const plain: Format = {
  recognises: (columns) => Boolean(columnFor(columns, "name") && columnFor(columns, "price")),
  read(sheet) {
    const { report, header } = sheet;
    const fields = new Fields(sheet);
    const isHidden = visibilityOf(sheet);
    const levelsOf = (row: Row): Wording[] => [
      ...eachPart(fields.wording(row, "category"), (text) => twoLevels(splitOn(text, ">"))),
      ...eachPart(fields.wording(row, "subcategory"), (text) => [text]),
    ];
    const hasCategories = sheet.rows.some(
      (row) => fields.wording(row, "category") && fields.wording(row, "name"),
    );
    const sections = findSections(sheet, hasCategories);
    const isGrouped = namesEachOnce(sheet, fields);
    refuseSplitPrices(sheet, fields);

    const open = (row: Row): Section | undefined => {
      const name = sections.get(row.number);
      if (!name) return undefined;
      report.note("sheet.sections", `${row.label()}: ${name}`);
      const levels =
        row.number > header.number && !fields.wording(row, "name") ? levelsOf(row) : [];
      const isOff =
        row.number > header.number &&
        sheet.yesOrNo(row, columnFor(sheet.columns, "hidden")) === true;
      return { category: levels.length > 0 ? levels : [{ bare: name }], isHidden: isOff };
    };
    let section = open(header) ?? open(sheet.rowAt(header.number - 1));
    let sizeColumns = sizeColumnsAt(sheet, header);
    const lines: Line[] = [];
    let above: Line | undefined;
    for (const row of sheet.rows) {
      if (sections.has(row.number)) {
        [section, sizeColumns, above] = [
          open(row) ?? section,
          sizeColumnsAt(sheet, row),
          undefined,
        ];
        continue;
      }
      const levels = levelsOf(row).slice(0, 2);
      const [ownName, size] = [fields.wording(row, "name"), fields.wording(row, "size")];
      // An item's cells are often merged down across its sizes.
      const name = ownName ?? (size && above?.name);
      if (!name) {
        readNameless(sheet, fields, row, lines);
        continue;
      }
      const isSameItem = above && shown(name) === shown(above.name) && size && levels.length === 0;
      const isUnderAbove = above && levels.length === 0 && (isSameItem || (isGrouped && !section));
      if (isUnderAbove && !isSameItem)
        report.note("sheet.categoryAbove", describeLine({ row, name }));
      const hidden = section?.isHidden || (isHidden(row) ?? (ownName ? undefined : above?.hidden));
      const line: Line = {
        ...fields.details(row),
        row,
        name,
        size,
        category: levels.length > 0 ? levels : ((isUnderAbove ? above : section)?.category ?? []),
        priceColumn: fields.column("price"),
        hidden,
        notSold: (hidden && "hidden") || (isWordFor("total", shown(name)) ? "notItem" : undefined),
      };
      if (ownName) above = line;
      if (levels.length > 0 && shown(levels[0]) !== shown(section?.category[0]))
        section = undefined;
      lines.push(...forEachSize(sheet, line, sizeColumns));
    }
    return lines;
  },
};

/** It may name more of the modifier groups of the item above. */
function readNameless(sheet: Sheet, fields: Fields, row: Row, lines: Line[]): void {
  const [last, groups] = [lines.at(-1), fields.list(row, "modifiers")];
  const isTotal = row.cells.some((cell) => isWordFor("total", String(cell)));
  if (sheet.text(row, fields.column("price")) && !isTotal)
    sheet.refuse(row, fields.column("name"), "sheet.noName");
  else if (last && groups.length > 0)
    lines[lines.length - 1] = { ...last, modifiers: [...(last.modifiers ?? []), ...groups] };
  else sheet.report.note("sheet.notItems", row.label());
}

/** Where each size has a price column, a row gives a line for each that it fills. */
function forEachSize(sheet: Sheet, line: Line, sizeColumns: SizeColumns): Line[] {
  const sized = [...sizeColumns]
    .filter(([column]) => /[^-–—]/.test(sheet.text(line.row, sheet.read(column))))
    .map(([priceColumn, size]) => ({
      ...line,
      size: { bare: [shown(line.size), size].filter(Boolean).join(" / ") },
      priceColumn,
    }));
  const hasOwnPrice =
    line.priceColumn &&
    !sizeColumns.has(line.priceColumn) &&
    sheet.text(line.row, line.priceColumn);
  return sized.length === 0 || hasOwnPrice ? [line, ...sized] : sized;
}

/** Those of the header, unless a section's row names its own. */
function sizeColumnsAt(sheet: Sheet, row: Row): SizeColumns {
  const own = sheet.columns.flatMap((column) =>
    row !== sheet.header && isSizeName(sheet.words(row, column))
      ? [[column, sheet.words(row, column)] as const]
      : [],
  );
  const usual = sheet.columns.flatMap((column) =>
    column.meaning?.size ? [[column, column.meaning.size] as const] : [],
  );
  return new Map(own.length > 1 ? own : [...usual, ...own]);
}

/** As it is when a category's cell is merged down across its items. */
function namesEachOnce(sheet: Sheet, fields: Fields): boolean {
  const cells = sheet.rows.map((row) => sheet.words(row, fields.column("category")));
  const named = cells.filter(Boolean);
  return Boolean(cells[0]) && new Set(named).size === named.length;
}

/** `Tea,1,250` would otherwise cost 1, with 250 as its description or in no column at all. */
function refuseSplitPrices(sheet: Sheet, fields: Fields): void {
  const price = fields.column("price");
  const next = price && sheet.columns[price.index + 1];
  if (!next || sheet.grid.delimiter !== ",") return;
  if (sheet.rows.some((row) => isSizeName(sheet.words(row, next)))) return;
  const holdsText = (["description", "tags", "category"] as const).some(
    (heading) => fields.column(heading) === next,
  );
  for (const row of holdsText || !(next.title || next.meaning || next.isSkipped)
    ? sheet.rows
    : []) {
    const text = `${sheet.text(row, price)},${sheet.text(row, next)}`;
    if (/^\d+,\d{2,3}$/.test(text)) sheet.refuse(row, price, "sheet.splitCell", { text });
  }
}
