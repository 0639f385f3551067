import { isCurrencySign } from "../currency-signs";
import { bestColumn } from "../headers/best-columns";
import { type Column, columnFor } from "../headers/columns";
import { isSizeName, isWordFor } from "../headers/vocabulary";
import { bare, type Format, hasColumns, type Line } from "../line";
import type { Sheet } from "../sheet";
import { withoutMarkup } from "../shop-text";
import { productsOf, sizeIn } from "./handles";
import { agreedPrice, chosenLocations, type Location, sellersOf } from "./locations";

const DEFAULT_PRICE = [
  "default price",
  "precio por defecto",
  "precio predeterminado",
  "preco padrao",
  "prix par defaut",
];
const BY_WEIGHT = /\b(weight|peso|poids|gewicht)\b|вес/;
const STOCK = /stock|inventa|existencia|estoque|bestand/;
/** A tax's column looks the same, and ends in its rate. */
const MODIFIER = /^[^"]+ - "(.+)"$/;

/** Of a header such as `Price [Main St]`. */
function partsOf({ title }: Column): { field: string; store: string } {
  const [, field = "", store = ""] = /^([^[]+)\[(.+)\]$/.exec(title) ?? [];
  return { field, store };
}

function isStorePrice(column: Column): boolean {
  const { field, store } = partsOf(column);
  return isWordFor("price", field) && !isCurrencySign(store) && !isSizeName(store);
}

/** Loyverse's items. Its headers follow the owner's language, so most columns are known by their shape. */
export const loyverse: Format = {
  recognises: (columns) =>
    Boolean(columnFor(columns, "name")) &&
    (columns.some(isStorePrice) ||
      (hasColumns(columns, "handle") &&
        columns.some(
          ({ name, meaning }) => DEFAULT_PRICE.includes(name) || meaning?.heading === "price",
        ))),
  read(sheet, options) {
    const handle = sheet.column("handle");
    const sku = sheet.column("sku", "ref");
    const name = bestColumn(sheet, "name");
    const category = bestColumn(sheet, "category");
    const description = bestColumn(sheet, "description");
    const all = storesOf(sheet);
    const stores = chosenLocations(sheet, all, options.location);
    const general =
      sheet.column(...DEFAULT_PRICE) ??
      (all.some(({ price }) => price) ? undefined : bestColumn(sheet, "price"));
    const forSale = sheet.column("available for sale", "disponibles para la venta");
    const [byWeight] = sheet.matching(BY_WEIGHT).filter(({ title }) => !title.includes('"'));
    // Each of the three options has a column for its name, and then one for its value.
    const values = [1, 2, 3].flatMap(
      (number) => sheet.matching(new RegExp(`^[^\\d"[]*${number}[^\\d"[]*$`)).at(-1) ?? [],
    );
    const modifiers = sheet.columns
      .filter(({ title }) => MODIFIER.test(title))
      .map((column) => sheet.read(column));
    const productOf = productsOf(sheet, handle, name);
    return sheet.rows.flatMap((row): Line[] => {
      const product = productOf(row);
      const size = sizeIn(sheet, row, values);
      const sellers = sellersOf(sheet, row, stores);
      const price = agreedPrice(sheet, row, general, sellers);
      // Each further part of a composite item has a row too.
      if (!sheet.text(row, name) && !size && price !== "differs" && !sheet.text(row, price))
        return [];
      const isOff =
        (stores.length > 0 && sellers.length === 0) || sheet.flag(row, forSale) === false;
      const groups = modifiers
        .filter((column) => sheet.yesOrNo(product, column))
        .map(({ title }) => title.replace(MODIFIER, "$1"));
      const section = sheet.words(product, category);
      return [
        {
          row,
          name: { bare: sheet.words(product, name) },
          size: bare(size),
          category: section ? [{ bare: section }] : [],
          priceColumn: price === "differs" ? undefined : price,
          held:
            (price === "differs" && "sheet.heldByLocation") ||
            (sheet.yesOrNo(product, byWeight) ? "sheet.heldByWeight" : undefined),
          id: sheet.code(row, sku) || undefined,
          description: bare(withoutMarkup(sheet.text(row, description))),
          modifiers: groups.length > 0 ? groups : undefined,
          locations: new Map(
            options.location ? [] : stores.map((store) => [store.name, sellers.includes(store)]),
          ),
          hidden: forSale || stores.some(({ enabled }) => enabled) ? isOff : undefined,
          notSold: isOff ? "hidden" : undefined,
        },
      ];
    });
  },
};

/** A store's columns say whether it sells an item, then its price, and then its stock. */
function storesOf(sheet: Sheet): Location[] {
  const names = new Set(
    sheet.columns
      .map((column) => partsOf(column).store)
      .filter((store) => store && !isCurrencySign(store)),
  );
  return [...names].map((name) => {
    const own = sheet.columns.filter((column) => partsOf(column).store === name);
    const price = own.find(isStorePrice);
    const enabled = own.find(
      (column) =>
        column !== price &&
        !STOCK.test(partsOf(column).field.toLowerCase()) &&
        (column === own[0] || sheet.rows.some((row) => /^[YN]$/i.test(sheet.text(row, column)))),
    );
    return { name, price: price && sheet.read(price), enabled: enabled && sheet.read(enabled) };
  });
}
