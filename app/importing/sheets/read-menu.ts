import type { Language } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import type { Currency } from "~/domain/money";
import type { ImportedFile, ImportReport } from "../report";
import { type Dish, gatherDishes, isPriced, type PricedLine } from "./dishes";
import { findSheets, type MenuSheet } from "./find-sheets";
import { plain } from "./formats/plain";
import { refuseUnreadVisibility } from "./formats/unread-visibility";
import { withAddedVisibility } from "./formats/visibility";
import { readGrids } from "./grid";
import { languagesOf } from "./headers/columns";
import { parseNamings } from "./headers/named-columns";
import { describeLine, type FormatOptions, shown } from "./line";
import { OddPrices } from "./odd-prices";
import { type OptionGroup, readOptionGroups } from "./option-groups";
import { type Pricing, withPrices } from "./price-lines";
import type { DecimalMark } from "./prices";
import type { Sheet } from "./sheet";

export interface SheetOptions extends FormatOptions {
  readonly encoding?: string | undefined;
  readonly decimal?: DecimalMark | undefined;
  /** As the owner types it: `name,,price` or `name=Dish,price=C`. */
  readonly columns?: string | undefined;
}

export interface SheetMenu {
  readonly dishes: readonly Dish[];
  readonly groups: readonly OptionGroup[];
  /** Those that its header could be in. */
  readonly headerLanguages: readonly Language[];
}

/** What a spreadsheet calls a tab that nobody has named. */
const UNNAMED_TAB =
  /^(sheet|tabelle|feuil|hoja|foglio|planilha|blad|arkusz|sayfa|лист|ورقة|工作表|シート)\s?\d+$/i;

/** Reads a menu from a CSV or .xlsx file. What is wrong with its rows goes to the report. */
export async function readMenuSheet(
  file: ImportedFile,
  currency: Currency,
  options: SheetOptions,
  report: ImportReport,
): Promise<SheetMenu> {
  const namings = options.columns?.trim() ? parseNamings(options.columns, report) : undefined;
  const grids = await readGrids(file, options.encoding, report);
  const { menus, optionSheets } = findSheets(file.name, grids, namings, report);
  for (const sheet of [...menus.map((menu) => menu.sheet), ...optionSheets]) {
    requireWholeRows(sheet);
    requireShortCells(sheet);
  }
  const settings = { ...options, currency, oddPrices: new OddPrices() };
  const lines = menus.flatMap((menu) => linesOf(menu, settings, menus.length > 1));
  const dishes = gatherDishes(lines, report);
  const found = dishes.filter(isPriced).length;
  if (found > LIMITS.menuItems)
    throw report.refusal(
      report.t("sheet.tooManyItems", { file: file.name, limit: LIMITS.menuItems, found }),
    );
  const groups = optionSheets.flatMap((sheet) => readOptionGroups(sheet, settings));
  settings.oddPrices.report();
  return {
    dishes,
    groups,
    headerLanguages: languagesOf(menus[0]?.sheet.columns ?? []),
  };
}

function linesOf(
  { sheet, format }: MenuSheet,
  options: FormatOptions & Pricing,
  isOneOfSeveral: boolean,
): PricedLine[] {
  const { report, grid } = sheet;
  const lines = withAddedVisibility(sheet, format.read(sheet, options));
  refuseUnreadVisibility(sheet, lines, format !== plain);
  for (const line of lines) {
    if (line.notSold)
      report.note(
        line.notSold === "hidden" ? "sheet.hidden" : "sheet.notItems",
        describeLine(line),
      );
    else if (!shown(line.name)) sheet.refuse(line.row, undefined, "sheet.noName");
  }
  const unread = sheet.leftOver().map((column) => sheet.titleOf(column));
  if (unread.length > 0) report.note("sheet.columnsUnread", unread.join(", "));
  const tabCategory =
    isOneOfSeveral && grid.tab && !UNNAMED_TAB.test(grid.tab) ? [{ bare: grid.tab }] : [];
  const items = lines
    .filter(({ name, notSold }) => shown(name) && notSold !== "modifier")
    .map((line) => (line.category.length > 0 ? line : { ...line, category: tabCategory }));
  return withPrices(sheet, items, options);
}

/** A stray quote or comma would put every cell after it in the wrong column. */
function requireWholeRows(sheet: Sheet): void {
  const { grid, columns } = sheet;
  if (grid.brokenAt !== undefined)
    sheet.refuse(sheet.rowAt(grid.brokenAt + 1), undefined, "sheet.openQuote");
  const width = columns.findLastIndex(({ title, meaning }) => title || meaning) + 1;
  for (const row of grid.delimiter ? sheet.rows : []) {
    if (row.cells.length > columns.length && row.cells.slice(width).join("").trim())
      sheet.refuse(row, undefined, "sheet.extraCells");
  }
}

function requireShortCells(sheet: Sheet): void {
  for (const row of sheet.rows) {
    const index = row.cells.findIndex((cell) => String(cell).length > LIMITS.cellCharacters);
    if (index < 0) continue;
    const limit = LIMITS.cellCharacters.toLocaleString("en");
    sheet.refuse(row, sheet.columns[index], "sheet.longCell", { limit });
    sheet.report.requireNoErrors();
  }
}
