import { matchable } from "../headers/vocabulary";
import { bare, describeLine, type Format, hasColumns } from "../line";
import type { Row } from "../sheet";
import { categoryOf, splitOn, withoutMarkup } from "../shop-text";

/** WooCommerce's products. A variation is a row of its own, which names its parent. */
export const woocommerce: Format = {
  recognises: (columns) => hasColumns(columns, "name", "regular price"),
  read(sheet) {
    const id = sheet.column("id");
    const sku = sheet.column("sku");
    const type = sheet.column("type");
    const name = sheet.column("name");
    const published = sheet.column("published");
    const visibility = sheet.column("visibility in catalog");
    const inStock = sheet.column("in stock?");
    const priceColumn = sheet.column("regular price");
    const sale = sheet.column("sale price");
    const categories = sheet.column("categories");
    const tags = sheet.column("tags");
    const images = sheet.column("images");
    const parent = sheet.column("parent");
    const short = sheet.column("short description");
    const long = sheet.column("description");
    const attributes = sheet
      .matching(/^attribute \d+ /)
      .filter((column) => column.name.includes("value"));
    const products = new Map(
      sheet.rows.flatMap(
        (row) =>
          [
            [`id:${sheet.code(row, id)}`, row],
            [sheet.code(row, sku), row],
          ] as const,
      ),
    );
    const isOfType = (row: Row, ...kinds: string[]): boolean =>
      splitOn(matchable(sheet.text(row, type)), ",").some((kind) => kinds.includes(kind));
    const parentOf = (row: Row): Row | undefined =>
      sheet.code(row, parent) ? products.get(sheet.code(row, parent)) : undefined;
    const parents = new Set(sheet.rows.map(parentOf));
    const isOff = (row: Row): boolean =>
      !["", "1", "true"].includes(matchable(sheet.code(row, published).replace(/^'?-/, "draft"))) ||
      matchable(sheet.text(row, visibility)) === "hidden";
    const isOut = (row: Row): boolean =>
      ["0", "false"].includes(matchable(sheet.code(row, inStock)));
    const inStockSomewhere = new Set(
      sheet.rows.filter((row) => !isOut(row) && !isOff(row)).map(parentOf),
    );

    return sheet.rows
      .filter((row) => !parents.has(row))
      .map((row) => {
        const product = parentOf(row) ?? row;
        const isVariation = product !== row;
        const itemName = withoutMarkup(sheet.words(product, name));
        const values = attributes
          .map((column) => sheet.words(row, column).replaceAll("\\,", ","))
          .filter(Boolean);
        const line = {
          row,
          name: { bare: itemName },
          size: isVariation ? bare(values.join(" / ") || sheet.words(row, name)) : undefined,
        };
        const isItem =
          !isOfType(row, "grouped", "external") && (isVariation || !isOfType(row, "variation"));
        const isHidden =
          isOff(row) ||
          isOff(product) ||
          (isVariation && isOut(row) && inStockSomewhere.has(product));
        const notSold = (isHidden && "hidden") || (isItem ? undefined : "notItem");
        if (!notSold && sheet.text(row, sale))
          sheet.report.note("sheet.salePrices", describeLine(line));
        const [picture] = splitOn(sheet.text(product, images) || sheet.text(row, images), ",");
        const labels = splitOn(sheet.words(product, tags), ",").map((tag) => ({
          bare: tag.replaceAll("\\,", ","),
        }));
        return {
          ...line,
          category: categoryOf(sheet, product, categories, itemName),
          priceColumn,
          id: sheet.code(product, id) || undefined,
          description: bare(
            withoutMarkup(
              (sheet.text(product, short) || sheet.text(product, long)).replaceAll("\\n", "\n"),
            ),
          ),
          picture: picture ? { name: picture, place: sheet.placeOf(product, images) } : undefined,
          tags: labels.length > 0 ? labels : undefined,
          soldOut: sheet.text(row, inStock) ? isOut(row) : undefined,
          hidden: published ? notSold !== undefined : undefined,
          notSold,
        };
      });
  },
};
