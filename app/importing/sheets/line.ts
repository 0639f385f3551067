import type { Allergen, Diet } from "~/domain/diet";
import type { Language } from "~/domain/language";
import type { MenuList } from "~/domain/selling-type";
import type { Column, Row, Sheet } from "./sheet";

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
  /** The keys of the venue's own groups. */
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
  /** Why it is not sold. */
  readonly notSold?: string | undefined;
}

export interface FormatOptions {
  /** The Square location whose prices and items are wanted. */
  readonly location?: string | undefined;
}

export interface Format {
  readonly name: string;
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
  return `row ${row.number}: ${shown(name)}${shown(size) && ` (${shown(size)})`}`;
}

/** Such a row says nothing about an item of the same name. */
export const MODIFIER_ROW = "a modifier";
