import {
  integer,
  type SQLiteColumn,
  type SQLiteIntegerBuilderInitial,
} from "drizzle-orm/sqlite-core";

/** A column that holds the id of a row of `table`. */
export function foreignKey<Name extends string>(
  name: Name,
  table: { readonly id: SQLiteColumn },
): SQLiteIntegerBuilderInitial<Name> {
  return integer(name).references(() => table.id);
}
