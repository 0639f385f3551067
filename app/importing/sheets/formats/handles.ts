import type { Column } from "../headers/columns";
import type { Row, Sheet } from "../sheet";

/** Finds a row's product: the named row with its handle or, with no handle, the named row above it. */
export function productsOf(
  sheet: Sheet,
  handle: Column | undefined,
  name: Column | undefined,
): (row: Row) => Row {
  const byHandle = new Map<string, Row>();
  const above = new Map<Row, Row | undefined>();
  let last: Row | undefined;
  for (const row of sheet.rows) {
    const key = sheet.text(row, handle).toLowerCase();
    if (sheet.text(row, name)) last = row;
    if (last === row && !byHandle.has(key)) byHandle.set(key, row);
    above.set(row, last);
  }
  return (row) => {
    const key = sheet.text(row, handle).toLowerCase();
    const product = key ? byHandle.get(key) : handle ? undefined : above.get(row);
    const isNamesake = product && [sheet.text(product, name), ""].includes(sheet.text(row, name));
    return isNamesake ? product : row;
  };
}

/** A variant's options, as the name of one size. */
export function sizeIn(sheet: Sheet, row: Row, values: readonly Column[]): string {
  return values
    .map((column) => sheet.words(row, column))
    .filter(Boolean)
    .join(" / ");
}
