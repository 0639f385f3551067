import { LIMITS } from "~/domain/limits";
import type { Currency } from "~/domain/money";
import { excessOfItems } from "~/v5/venue-file/check";
import { ImportError, type ImportedFile, type ImportReport } from "../report";
import { type Dish, gatherDishes, type PricedLine } from "./dishes";
import { refusalOf } from "./excess";
import { plain } from "./formats/plain";
import { square } from "./formats/square";
import { toast } from "./formats/toast";
import { woocommerce } from "./formats/woocommerce";
import { type Grid, ROWS_ABOVE_HEADER, readGrids } from "./grid";
import {
  describeLine,
  type Format,
  type FormatOptions,
  type Line,
  MODIFIER_ROW,
  shown,
} from "./line";
import { type DecimalMark, foreignSignIn, type PriceSettings, readPrices } from "./prices";
import { columnsOf, letterOf, Sheet } from "./sheet";

export interface SheetOptions extends FormatOptions {
  readonly encoding?: string | undefined;
  readonly decimal?: DecimalMark | undefined;
  readonly columns?: string | undefined;
}

/** An owner's own sheet comes last, since an export would pass for one. */
const FORMATS = [square, woocommerce, toast, plain];

/** Reads a menu from a CSV or .xlsx file. What is wrong with its rows goes to the report. */
export async function readMenuSheet(
  file: ImportedFile,
  currency: Currency,
  options: SheetOptions,
  report: ImportReport,
): Promise<Dish[]> {
  const { sheet, format } = findSheet(
    file.name,
    await readGrids(file, options.encoding, report),
    report,
  );
  requireWholeRows(sheet);
  requireShortCells(sheet);
  const lines = format.read(sheet, options);
  for (const line of lines.filter(({ notSold }) => notSold))
    report.remark(`Not sold: ${line.notSold}`, describeLine(line));
  for (const { row } of lines.filter(({ name, notSold }) => !notSold && !shown(name)))
    sheet.refuse(row, undefined, "This row has no name");
  for (const { title, index } of sheet.leftOver())
    report.remark("Not carried over: these columns", title || `column ${letterOf(index)}`);
  const items = lines.filter(({ name, notSold }) => shown(name) && notSold !== MODIFIER_ROW);
  const dishes = gatherDishes(
    withPrices(sheet, items, { currency, stated: options.decimal, usual: sheet.grid.usualMark }),
    report,
  );
  const excess = excessOfItems(
    dishes.filter(({ portions }) => portions.some(({ price }) => price)).length,
  );
  if (excess) throw new ImportError(`${file.name}: ${excess}`);
  return dishes;
}

function findSheet(
  file: string,
  grids: readonly Grid[],
  report: ImportReport,
): { sheet: Sheet; format: Format } {
  const found = grids.flatMap((grid) => {
    for (const [index, row] of grid.rows.slice(0, ROWS_ABOVE_HEADER).entries()) {
      const columns = columnsOf(row);
      const format = FORMATS.find((each) => each.recognises(columns));
      if (format) return { sheet: new Sheet(grid, index, columns, report), format };
    }
    return [];
  });
  const [first] = found;
  const tooLarge = (first ? [first.sheet.grid] : grids).find(({ excess }) => excess);
  if (tooLarge?.excess) throw refusalOf(tooLarge.excess, tooLarge.label, report);
  if (!first) {
    const [header = []] = grids
      .map(({ rows }) => rows.find((row) => row.join("").trim()) ?? [])
      .sort((a, b) => b.length - a.length);
    const seen =
      header.length > 0 ? `Its first row is: ${header.join(" | ").slice(0, 200)}` : "It is empty.";
    throw new ImportError(`${file} needs a header with a "name" and a "price" column. ${seen}`);
  }
  for (const { label } of grids.filter(
    (grid) => grid.isWorkbook && grid !== first.sheet.grid && grid.rows.length > 0,
  ))
    report.remark("Not read: a workbook's other sheets", label);
  return first;
}

/** A stray quote or comma would put every cell after it in the wrong column. */
function requireWholeRows(sheet: Sheet): void {
  const { grid, columns } = sheet;
  if (grid.brokenAt !== undefined)
    sheet.refuse(
      { number: grid.brokenAt + 1, cells: [] },
      undefined,
      'A cell opens with a quote (") and does not end with one',
    );
  const width = columns.findLastIndex(({ title }) => title) + 1;
  for (const row of grid.isWorkbook ? [] : sheet.rows) {
    if (row.cells.length > columns.length && row.cells.slice(width).join("").trim())
      sheet.refuse(
        row,
        undefined,
        `It has ${row.cells.length} cells, and the header has ${columns.length}. Put quotes around a cell that has a comma in it`,
      );
  }
}

function requireShortCells(sheet: Sheet): void {
  for (const row of sheet.rows) {
    const index = row.cells.findIndex((cell) => String(cell).length > LIMITS.cellCharacters);
    if (index < 0) continue;
    const limit = `${LIMITS.cellCharacters.toLocaleString("en")} characters`;
    sheet.refuse(row, sheet.columns[index], `A cell has at most ${limit}`);
    sheet.report.requireNoErrors();
  }
}

function withPrices(sheet: Sheet, lines: readonly Line[], settings: PriceSettings): PricedLine[] {
  const cells = lines.map(({ row, priceColumn, notSold }) =>
    notSold || !priceColumn ? "" : (row.cells[priceColumn.index] ?? ""),
  );
  for (const column of new Set(lines.map(({ priceColumn }) => priceColumn))) {
    const sign = foreignSignIn(column?.title ?? "", settings.currency);
    if (sign)
      sheet.report.error(
        `${sheet.grid.label}: the prices are in ${sign}, and the venue's currency is ${settings.currency.code}`,
      );
  }
  const readings = readPrices(cells, settings);
  return lines.map((line, index) => {
    const reading = readings[index];
    if (line.notSold || !reading) return { ...line, price: undefined };
    if ("error" in reading) sheet.refuse(line.row, line.priceColumn, reading.error);
    else if ("held" in reading)
      sheet.report.remark(`Held back: ${reading.held}`, describeLine(line));
    else if (reading.isThousands)
      sheet.report.remark(
        "Read as thousands, going by the other prices",
        `${describeLine(line)} at ${reading.amount}`,
      );
    return { ...line, price: "amount" in reading ? reading.amount : undefined };
  });
}
