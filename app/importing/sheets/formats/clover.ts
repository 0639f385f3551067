import { matchable } from "../headers/vocabulary";
import { bare, type Format, hasColumns, type Line } from "../line";
import type { Row } from "../sheet";
import { withoutMarkup } from "../shop-text";
import { visibilityOf } from "./visibility";

const HELD_BY_PRICE_TYPE = new Map<string, Line["held"]>([
  ["variable", "sheet.heldNoPrice"],
  ["per unit", "sheet.heldByWeight"],
]);

/** The Items tab of Clover's workbook. An item's further groups and categories are on nameless rows under it. */
export const clover: Format = {
  recognises: (columns) =>
    hasColumns(columns, "name", "price") &&
    (hasColumns(columns, "clover id") || hasColumns(columns, "price type", "modifier groups")),
  read(sheet) {
    const id = sheet.column("clover id");
    const name = sheet.column("name");
    const description = sheet.column("description");
    const priceColumn = sheet.column("price");
    const priceType = sheet.column("price type");
    const groups = sheet.column("modifier groups");
    const categories = sheet.column("categories", "category");
    const isHidden = visibilityOf(sheet);
    const items: [Row, ...Row[]][] = [];
    for (const row of sheet.rows) {
      const above =
        sheet.text(row, name) || sheet.text(row, priceColumn) ? undefined : items.at(-1);
      if (above) above.push(row);
      else items.push([row]);
    }
    return items.map((rows) => {
      const [row] = rows;
      const [modifiers = [], [category, ...others] = []] = [groups, categories].map((column) =>
        rows.map((each) => sheet.words(each, column)).filter(Boolean),
      );
      const hidden = isHidden(row);
      if (others.length > 0 && !hidden)
        sheet.report.note(
          "sheet.otherCategories",
          `${sheet.words(row, name)}: ${others.join(", ")}`,
        );
      return {
        row,
        name: { bare: sheet.words(row, name) },
        category: category ? [{ bare: category }] : [],
        priceColumn,
        held: HELD_BY_PRICE_TYPE.get(matchable(sheet.text(row, priceType))),
        id: sheet.text(row, id) || undefined,
        description: bare(withoutMarkup(sheet.text(row, description))),
        modifiers: modifiers.length > 0 ? modifiers : undefined,
        hidden,
        notSold: hidden ? "hidden" : undefined,
      };
    });
  },
};
