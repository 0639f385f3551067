import type { Language } from "~/domain/language";
import type { MenuList } from "~/domain/selling-type";
import { keyOf } from "./keys";
import type { Text } from "./values";

/** An entry of a venue file as it is written, before any default is filled in. */
export interface Entry {
  key?: string;
  name: Text;
  [setting: string]: unknown;
}

export interface SourceItem extends Entry {
  description?: Text;
  picture?: string;
  price?: string;
  sizes?: Entry[];
  tags?: Text[];
  modifiers?: string[];
  lists?: MenuList[];
  branches?: string[];
  sold_out?: boolean | string[];
  source_ids?: string[];
}

export interface SourceCategory extends Entry {
  items?: SourceItem[];
  subcategories?: SourceCategory[];
}

/** A venue file whose shape has been checked. */
export interface Source {
  id: string;
  name: Text;
  currency: string;
  languages: [Language, ...Language[]];
  branches: (Entry & { id: string })[];
  menu: SourceCategory[];
  modifiers?: Record<string, unknown>;
  [setting: string]: unknown;
}

export function categoriesOf({ menu }: Source): SourceCategory[] {
  return menu.flatMap((category) => [category, ...(category.subcategories ?? [])]);
}

export function itemsOf(source: Source): SourceItem[] {
  return categoriesOf(source).flatMap(({ items = [] }) => items);
}

/** A text by language. A file may have a number where it means a name. */
export function wordingsOf(
  text: Text | undefined,
  firstLanguage: Language,
): Partial<Record<Language, string>> {
  const entries = Object.entries(typeof text === "object" ? text : { [firstLanguage]: text ?? "" });
  return Object.fromEntries(
    entries
      .map(([language, wording]) => [language, textOf(wording).trim()])
      .filter(([, wording]) => wording),
  );
}

/** In its plainest form. */
export function textFrom(
  wordings: Partial<Record<Language, string>>,
  firstLanguage: Language,
): Text {
  return Object.keys(wordings).every((language) => language === firstLanguage)
    ? (wordings[firstLanguage] ?? "")
    : wordings;
}

export function keyIn({ key, name }: Entry, firstLanguage: Language): string {
  return keyOf(
    {
      key: key === undefined ? undefined : textOf(key).trim(),
      name: wordingsOf(name, firstLanguage),
    },
    firstLanguage,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** As `String`, which would throw for an object that has a setting called `toString`. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join();
  return isRecord(value) ? JSON.stringify(value) : String(value);
}

/** The entries of a list that a file may leave out. */
export function recordsIn<Found extends Record<string, unknown> = Entry>(
  owner: Record<string, unknown>,
  list: string,
): Found[] {
  return (owner[list] ?? []) as Found[];
}
