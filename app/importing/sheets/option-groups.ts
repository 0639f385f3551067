import { LIMITS } from "~/domain/limits";
import { gatherDishes, identityOf } from "./dishes";
import type { Column } from "./headers/columns";
import { bare, hasColumns, type Line, shown } from "./line";
import { type Pricing, withPrices } from "./price-lines";
import type { Sheet } from "./sheet";

export interface OptionGroup {
  readonly name: string;
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly options: readonly { readonly name: string; readonly price: string }[];
}

const GROUP = ["modifier group name", "modifier group"];
const OPTION = ["modifier", "modifier name"];

export function listsOptions(columns: readonly Column[]): boolean {
  return [GROUP, OPTION].every((names) => names.some((name) => hasColumns(columns, name)));
}

/** A tab of modifier groups, as Clover writes it. A group's name and counts may be on its first row alone. */
export function readOptionGroups(sheet: Sheet, pricing: Pricing): OptionGroup[] {
  const [group, option] = [sheet.column(...GROUP), sheet.column(...OPTION)];
  const priceColumn = sheet.column("price", "modifier price");
  const counts = [sheet.column("required quantity"), sheet.column("max quantity")];
  const hidden = sheet.column("hidden?", "hidden");
  const groups = new Map<string, OptionGroup>();
  let name = "";
  const lines = sheet.rows.flatMap((row): Line[] => {
    name = sheet.words(row, group) || name;
    const known = groups.get(identityOf(name));
    const [min, max] = counts.map((column) => sheet.wholeNumber(row, column));
    // A maximum of nothing stands for no maximum.
    const most = max ? Math.min(max, LIMITS.lineCount) : undefined;
    groups.set(identityOf(name), {
      name,
      min: known?.min ?? min,
      max: known?.max ?? most,
      options: [],
    });
    const own = bare(sheet.words(row, option));
    if (!own || sheet.flag(row, hidden)) return [];
    return [{ row, name: own, category: [{ bare: name }], priceColumn, isOption: true }];
  });
  const choices = gatherDishes(withPrices(sheet, lines, pricing), sheet.report);
  const options = new Map<string, { name: string; price: string }[]>();
  for (const { name: own, category, portions } of choices) {
    const key = identityOf(shown(category[0]));
    const priced = portions.flatMap(({ price, size }) =>
      price ? { name: [shown(own), shown(size)].join(" ").trim(), price } : [],
    );
    options.set(key, [...(options.get(key) ?? []), ...priced]);
  }
  return [...groups]
    .map(([key, each]) => ({ ...each, options: options.get(key) ?? [] }))
    .filter((each) => each.name && each.options.length > 0);
}
