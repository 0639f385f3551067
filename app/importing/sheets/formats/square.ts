import { ImportError } from "../../report";
import { bare, describeLine, type Format, hasColumns, type Line } from "../line";
import { type Column, matchable, type Row, type Sheet } from "../sheet";
import { categoryOf, mainCategory, withoutMarkup } from "../shop-text";

const VISIBILITIES = ["visible", "hidden", "unavailable"];

interface Location {
  readonly name: string;
  readonly enabled: Column;
  readonly price: Column | undefined;
}

/** Square's item library. Each variation has a row, and only an item's first row has all its details. */
export const square: Format = {
  name: "a Square export",
  recognises: (columns) =>
    hasColumns(columns, "item name", "variation name", "price") &&
    columns.some(({ name }) =>
      /^(token|archived|categories|square online|modifier set)/.test(name),
    ),
  read(sheet, options) {
    const token = sheet.column("token");
    const name = sheet.column("item name");
    const variation = sheet.column("variation name");
    const description = sheet.column("description");
    const price = sheet.column("price");
    const archived = sheet.column("archived");
    const visibility = sheet.column("square online item visibility");
    const categories = sheet.column("categories", "category", "reporting category");
    const delivery = switchOf(sheet, ["delivery enabled"]);
    const pickup = switchOf(sheet, ["pickup enabled", "pick up enabled"]);
    const locations = locationsOf(sheet, options.location);
    const modifierSets = sheet.matching(/^modifier set /);
    let head: Row | undefined;
    return sheet.rows.map((row) => {
      const itemName = sheet.words(row, name);
      const continues =
        head &&
        sheet.words(head, name) === itemName &&
        sheet.words(head, variation) !== sheet.words(row, variation);
      if (!continues) head = row;
      const rowWith = (column: Column | undefined): Row =>
        sheet.text(row, column) ? row : (head ?? row);
      const shownAs = matchable(sheet.text(rowWith(visibility), visibility));
      if (shownAs && !VISIBILITIES.includes(shownAs))
        sheet.refuse(
          row,
          visibility,
          `Expected visible, hidden or unavailable, not "${sheet.text(row, visibility)}"`,
        );
      const soldAt = locations.filter(({ enabled }) => sheet.flag(row, enabled) !== false);
      const notSold =
        (sheet.flag(rowWith(archived), archived) && "archived") ||
        (shownAs !== "visible" && shownAs) ||
        (locations.length > 0 && soldAt.length === 0 ? "not enabled at the location" : undefined);
      for (const set of notSold ? [] : modifierSets.filter((column) => sheet.flag(row, column)))
        sheet.report.remark(
          `Not carried over: ${set.title}, since Square does not export its options. It is on`,
          itemName,
        );
      const line = { row, name: { bare: itemName }, size: bare(sheet.words(row, variation)) };
      return {
        ...line,
        category: notSold
          ? mainCategory(sheet.words(rowWith(categories), categories)).category
          : categoryOf(sheet, rowWith(categories), categories, itemName),
        priceColumn: notSold ? price : priceColumnOf(sheet, line, price, soldAt),
        id: sheet.text(row, token) || undefined,
        description: bare(withoutMarkup(sheet.text(row, description))),
        lists: { delivery: sheet.flag(row, delivery), car_pickup: sheet.flag(row, pickup) },
        locations: new Map(
          options.location ? [] : locations.map((each) => [each.name, soldAt.includes(each)]),
        ),
        hidden: archived || visibility ? notSold !== undefined : undefined,
        notSold,
      };
    });
  },
};

/** A seller who has never used Square Online has it off for everything, and means nothing by that. */
function switchOf(sheet: Sheet, titles: readonly string[]): Column | undefined {
  const column = sheet.column(...titles);
  if (!column || sheet.rows.some((row) => sheet.flag(row, column))) return column;
  sheet.report.remark(`No item has ${column.title}, so that column was ignored.`);
  return undefined;
}

function locationsOf(sheet: Sheet, wanted: string | undefined): Location[] {
  const all = sheet.matching(/^enabled /).map((enabled) => {
    const name = enabled.title.replace(/^\S+\s+/, "");
    return { name, enabled, price: sheet.column(matchable(`price ${name}`)) };
  });
  const chosen = all.filter(
    ({ name }) => wanted === undefined || matchable(name) === matchable(wanted),
  );
  if (wanted !== undefined && chosen.length === 0)
    throw new ImportError(
      `${sheet.grid.label} has no location "${wanted}". It has: ${all.map(({ name }) => name).join(", ") || "none"}`,
    );
  return chosen;
}

/** An item has one price. A location's own is used where every location that sells it agrees. */
function priceColumnOf(
  sheet: Sheet,
  line: Pick<Line, "row" | "name" | "size">,
  general: Column | undefined,
  soldAt: readonly Location[],
): Column | undefined {
  const { row } = line;
  const columns = soldAt.map(({ price }) => (sheet.text(row, price) ? price : general));
  if (new Set(columns.map((column) => sheet.text(row, column))).size <= 1)
    return columns[0] ?? general;
  sheet.report.remark(
    "Not carried over: prices that differ by location. Choose one with --location",
    describeLine(line),
  );
  return general;
}
