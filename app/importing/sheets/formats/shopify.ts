import { clipped } from "~/domain/text";
import { matchable } from "../headers/vocabulary";
import { bare, type Format, hasColumns, type Line, pictureIn } from "../line";
import { splitOn, withoutMarkup } from "../shop-text";
import { productsOf, sizeIn } from "./handles";

const HANDLE = ["handle", "url handle"];
const PRICE = ["variant price", "price"];
/** What Shopify calls the only variant of a product that has none. */
const ONLY_VARIANT = /^default( title)?$/i;

/** Shopify's products, under its older headers or its newer. Only a product's first row has its title and details. */
export const shopify: Format = {
  recognises: (columns) =>
    [HANDLE, PRICE, ["title"]].every((names) => names.some((name) => hasColumns(columns, name))),
  read(sheet) {
    const handle = sheet.column(...HANDLE);
    const title = sheet.column("title");
    const priceColumn = sheet.column(...PRICE);
    const body = sheet.column("body (html)", "description");
    const type = sheet.column("type", "custom product type");
    const taxonomy = sheet.column("product category", "standardized product type", "category");
    const tags = sheet.column("tags");
    const published = sheet.column("published", "published on online store");
    const status = sheet.column("status");
    const giftCard = sheet.column("gift card");
    const image = sheet.column("image src", "product image url");
    const values = sheet
      .matching(/^option ?\d (name|value)$/)
      .filter(({ name }) => name.endsWith("value"));
    const productOf = productsOf(sheet, handle, title);
    return sheet.rows.flatMap((row): Line[] => {
      const product = productOf(row);
      const size = sizeIn(sheet, row, values);
      // Each further picture has a row too.
      if (product !== row && !size && !sheet.text(row, priceColumn)) return [];
      const isOff =
        sheet.flag(product, published) === false ||
        !["", "active"].includes(matchable(sheet.text(product, status)));
      const category =
        sheet.words(product, type) || splitOn(sheet.words(product, taxonomy), ">").at(-1);
      const labels = splitOn(sheet.words(product, tags), ",").map((tag) => ({ bare: tag }));
      return [
        {
          row,
          name: { bare: sheet.words(product, title) },
          size: ONLY_VARIANT.test(size) ? undefined : bare(size),
          category: category && category !== "Uncategorized" ? [{ bare: category }] : [],
          priceColumn,
          id: clipped(sheet.text(row, handle), 200) || undefined,
          description: bare(withoutMarkup(sheet.text(row, body))),
          picture: pictureIn(sheet, row, image),
          tags: labels.length > 0 ? labels : undefined,
          hidden: published || status ? isOff : undefined,
          notSold: (isOff && "hidden") || (sheet.flag(product, giftCard) ? "notItem" : undefined),
        },
      ];
    });
  },
};
