import type { Allergen, Diet } from "~/domain/diet";
import type { Language } from "~/domain/language";
import type { MenuList } from "~/domain/selling-type";
import type { RemarkKey } from "../report";
import type { Column } from "./headers/columns";
import type { Row, Sheet } from "./sheet";

/** A text by language. The key `bare` is a column that names no language. */
export type Wording = Readonly<Partial<Record<Language | "bare", string>>>;

/** What a sheet says of an item. Whatever it does not mention is missing. */
export interface Details {
  readonly description?: Wording | undefined;
  /** A path or an address, and the cell that gave it. */
  readonly picture?: { readonly name: string; readonly place: string } | undefined;
  readonly tags?: readonly Wording[] | undefined;
  readonly allergens?: readonly Allergen[] | undefined;
  readonly diets?: readonly Diet[] | undefined;
  /** Groups of the file or of the venue, by key or name. */
  readonly modifiers?: readonly string[] | undefined;
  readonly hidden?: boolean | undefined;
  readonly soldOut?: boolean | undefined;
  readonly lists?: Readonly<Partial<Record<MenuList, boolean | undefined>>> | undefined;
  /** Whether it is sold at each location that the sheet names. */
  readonly locations?: ReadonlyMap<string, boolean> | undefined;
}

/** One row of any format: an item, or one of its sizes. */
export interface Line extends Details {
  readonly row: Row;
  readonly name: Wording;
  readonly size?: Wording | undefined;
  /** A category, and perhaps its subcategory. */
  readonly category: readonly Wording[];
  readonly calories?: number | undefined;
  readonly priceColumn: Column | undefined;
  readonly id?: string | undefined;
  /** Why it is not sold. A modifier's row says nothing about an item of the same name. */
  readonly notSold?: "hidden" | "notItem" | "modifier" | undefined;
  /** Why its price cannot be used, whatever the cell says. */
  readonly held?: Extract<RemarkKey, `sheet.held${string}`> | undefined;
  /** An option may cost nothing, or take something off. */
  readonly isOption?: boolean;
}

export interface FormatOptions {
  /** The till's location whose prices and items are wanted. */
  readonly location?: string | undefined;
}

export interface Format {
  recognises(columns: readonly Column[]): boolean;
  read(sheet: Sheet, options: FormatOptions): Line[];
}

export function hasColumns(columns: readonly Column[], ...names: string[]): boolean {
  return names.every((name) => columns.some((column) => column.name === name));
}

export function bare(text: string): Wording | undefined {
  return text ? { bare: text } : undefined;
}

export function shown(wording: Wording | undefined): string {
  return Object.values(wording ?? {})[0] ?? "";
}

export function describeLine({ row, name, size }: Pick<Line, "row" | "name" | "size">): string {
  return `${row.label()}: ${shown(name)}${shown(size) && ` (${shown(size)})`}`;
}

export function pictureIn(sheet: Sheet, row: Row, column: Column | undefined): Details["picture"] {
  const name = sheet.text(row, column);
  return name ? { name, place: sheet.placeOf(row, column) } : undefined;
}
