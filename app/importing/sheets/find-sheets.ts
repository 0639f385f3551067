import type { ImportReport } from "../report";
import { refusalOf } from "./excess";
import { clover } from "./formats/clover";
import { loyverse } from "./formats/loyverse";
import { plain } from "./formats/plain";
import { headerOfSection } from "./formats/sections";
import { shopify } from "./formats/shopify";
import { square } from "./formats/square";
import { toast } from "./formats/toast";
import { woocommerce } from "./formats/woocommerce";
import { type Grid, ROWS_ABOVE_HEADER } from "./grid";
import { type Column, columnFor, columnsOf, type Header } from "./headers/columns";
import { meaningOf } from "./headers/meanings";
import { hasDigit, type Naming, namedHeader } from "./headers/named-columns";
import { matchable } from "./headers/vocabulary";
import type { Format } from "./line";
import { listsOptions } from "./option-groups";
import { Sheet } from "./sheet";

export interface MenuSheet {
  readonly sheet: Sheet;
  readonly format: Format;
}

interface Found {
  readonly menus: readonly MenuSheet[];
  readonly optionSheets: readonly Sheet[];
}

/** An owner's own sheet comes last, since an export would pass for one. */
const FORMATS = [square, woocommerce, toast, shopify, loyverse, clover, plain];

/** Such a tab may have names and prices too. */
const NOT_A_MENU =
  /^(old|hidden|drafts?|archived?|backup)( (menu|items|prices))?$|^(costs?|costing|ingredients|suppliers?|modifiers|discounts|instructions|examples?)$/;

/** Every tab of a workbook that holds a menu, or the one way in which a text file splits into one. */
export function findSheets(
  file: string,
  grids: readonly Grid[],
  namings: readonly Naming[] | undefined,
  report: ImportReport,
): Found {
  const shown = grids.filter(({ isHidden }) => !isHidden);
  const optionSheets = shown.flatMap((grid) => {
    const header = grid.tab
      ? headersOf(grid).find(({ columns }) => listsOptions(columns))
      : undefined;
    return header ? new Sheet(grid, header, report) : [];
  });
  const others = shown.filter((grid) => !optionSheets.some((sheet) => sheet.grid === grid));
  const menus = chosen(
    namings ? namedMenus(others, namings, report) : others.flatMap((grid) => menuIn(grid, report)),
  );
  const used = [...menus.map(({ sheet }) => sheet), ...optionSheets].map(({ grid }) => grid);
  const tooLarge = (menus.length > 0 ? used : grids).find(({ excess }) => excess);
  if (tooLarge?.excess) throw refusalOf(tooLarge.excess, tooLarge.label, report);
  if (menus.length === 0) throw report.refusal(whyNoMenu(file, shown, report));
  for (const grid of grids.filter(
    (each) => each.tab && each.rows.length > 0 && !used.includes(each),
  ))
    report.note("sheet.tabsUnread", grid.label);
  for (const { sheet } of namings ? menus : []) {
    // What was taken for an unknown header could be an item with a word for its price.
    const { header, columns } = sheet;
    if (header.number > 0 && !columns.some(({ title }) => meaningOf(title)))
      report.note("sheet.notItems", `${header.label()}: ${header.cells.join(" | ")}`);
  }
  return { menus, optionSheets };
}

const headers = new WeakMap<Grid, Header[]>();

/** Each early row, as if it were the header. */
function headersOf(grid: Grid): Header[] {
  const found =
    headers.get(grid) ??
    grid.rows.slice(0, ROWS_ABOVE_HEADER).map((row, index) => ({ index, columns: columnsOf(row) }));
  headers.set(grid, found);
  return found;
}

function menuIn(grid: Grid, report: ImportReport): MenuSheet[] {
  const formatOf = (columns: readonly Column[]): Format | undefined =>
    FORMATS.find((each) => each.recognises(columns));
  const all = headersOf(grid);
  const header = all.find(({ columns }) => formatOf(columns)) ?? headerOfSection(all);
  const format = header && formatOf(header.columns);
  return format ? [{ sheet: new Sheet(grid, header, report), format }] : [];
}

function namedMenus(
  grids: readonly Grid[],
  namings: readonly Naming[],
  report: ImportReport,
): MenuSheet[] {
  const named = new Map(
    grids.flatMap((grid) => {
      const header = namedHeader(grid, namings);
      return header
        ? [[grid, { sheet: new Sheet(grid, header, report), format: plain }] as const]
        : [];
    }),
  );
  if (named.size === 0) return [];
  if (!grids[0]?.delimiter) return grids.flatMap((grid) => named.get(grid) ?? menuIn(grid, report));
  // With no header to go by, the delimiter is the one that prices most rows. `Tea;1,50` has a decimal comma.
  const priced = ({ sheet }: MenuSheet): number => {
    const { index = 0 } = columnFor(sheet.columns, "price") ?? {};
    return sheet.rows.filter(({ cells }) => hasDigit(cells[index])).length;
  };
  return [...named.values()].reverse().sort((a, b) => priced(b) - priced(a));
}

function chosen(found: readonly MenuSheet[]): MenuSheet[] {
  if (found[0]?.sheet.grid.delimiter) return found.slice(0, 1);
  // An export's other tabs, such as its taxes and discounts, are no menus.
  const exported = found.filter(({ format }) => format !== plain);
  const likely = found.filter(({ sheet }) => !NOT_A_MENU.test(matchable(sheet.grid.tab ?? "")));
  return [exported, likely].find(({ length }) => length > 0) ?? found.slice(0, 1);
}

function whyNoMenu(file: string, grids: readonly Grid[], { t, optionNames }: ImportReport): string {
  const [first = []] = grids
    .map(({ rows }) => rows.find((row) => row.join("").trim()) ?? [])
    .sort((a, b) => b.length - a.length);
  return first.length === 0
    ? t("sheet.nothingToSell", { file })
    : t("sheet.noHeader", {
        file,
        option: optionNames.columns,
        text: first.join(" | ").slice(0, 200),
      });
}
