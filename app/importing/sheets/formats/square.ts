import type { Column } from "../headers/columns";
import { matchable } from "../headers/vocabulary";
import { bare, describeLine, type Format, hasColumns } from "../line";
import type { Row, Sheet } from "../sheet";
import { categoryOf, mainCategory, withoutMarkup } from "../shop-text";
import { agreedPrice, chosenLocations, type Location, sellersOf } from "./locations";

const VISIBILITIES = ["visible", "hidden", "unavailable"];

/** Square's item library. Each variation has a row, and only an item's first row has all its details. */
export const square: Format = {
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
    const locations = chosenLocations(sheet, locationsOf(sheet), options.location);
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
        sheet.refuse(row, visibility, "sheet.notKnown", {
          text: shownAs,
          choices: VISIBILITIES.join(", "),
        });
      const soldAt = sellersOf(sheet, row, locations);
      const isOff =
        sheet.flag(rowWith(archived), archived) ||
        !["", "visible"].includes(shownAs) ||
        (locations.length > 0 && soldAt.length === 0);
      const notSold = isOff ? "hidden" : undefined;
      for (const { title } of notSold
        ? []
        : modifierSets.filter((column) => sheet.flag(row, column)))
        sheet.report.note("sheet.optionsMissing", `${itemName}: ${title}`);
      const line = { row, name: { bare: itemName }, size: bare(sheet.words(row, variation)) };
      const agreed = notSold ? price : agreedPrice(sheet, row, price, soldAt);
      if (agreed === "differs")
        sheet.report.note("sheet.generalPrice", describeLine(line), "location");
      return {
        ...line,
        category: notSold
          ? mainCategory(sheet.words(rowWith(categories), categories)).category
          : categoryOf(sheet, rowWith(categories), categories, itemName),
        priceColumn: agreed === "differs" ? price : agreed,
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
  sheet.report.note("sheet.columnsUnread", column.title);
  return undefined;
}

function locationsOf(sheet: Sheet): Location[] {
  return sheet.matching(/^enabled /).map((enabled) => {
    const name = enabled.title.replace(/^\S+\s+/, "");
    return { name, enabled, price: sheet.column(matchable(`price ${name}`)) };
  });
}
