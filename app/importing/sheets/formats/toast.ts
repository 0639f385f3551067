import { bare, type Format, hasColumns } from "../line";

/** Toast's item database. It lists an item once for each menu that it is on, and has no categories. */
export const toast: Format = {
  recognises: (columns) => hasColumns(columns, "name", "base price"),
  read(sheet) {
    const id = sheet.column("item id");
    const name = sheet.column("name");
    const priceColumn = sheet.column("base price");
    const archived = sheet.column("archived");
    const modifier = sheet.column("modifier");
    const description = sheet.column("description");
    return sheet.rows.map((row) => ({
      row,
      name: { bare: sheet.words(row, name) },
      category: [],
      priceColumn,
      // A spreadsheet that has rounded an id has made it useless.
      id: /^\d+$/.test(sheet.code(row, id)) ? sheet.code(row, id) : undefined,
      description: bare(sheet.text(row, description)),
      hidden: sheet.flag(row, archived),
      notSold:
        (sheet.flag(row, modifier) && "modifier") ||
        (sheet.flag(row, archived) ? "hidden" : undefined),
    }));
  },
};
