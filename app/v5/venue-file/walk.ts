import type { FileCategory, FileItem } from "./menu";
import type { VenueFile } from "./venue";

export type Path = readonly PropertyKey[];

/** An entry, and where it stands in the file. */
export type Located<Entry> = readonly [Entry, Path];

export function located<Entry>(entries: readonly Entry[], path: Path): Located<Entry>[] {
  return entries.map((entry, index) => [entry, [...path, index]]);
}

export function categoriesIn({ menu }: Pick<VenueFile, "menu">): Located<FileCategory>[] {
  return located(menu, ["menu"]).flatMap(([category, path]) => [
    [category, path] as const,
    ...located(category.subcategories, [...path, "subcategories"]),
  ]);
}

export function itemsIn(venue: Pick<VenueFile, "menu">): Located<FileItem>[] {
  return categoriesIn(venue).flatMap(([{ items }, path]) => located(items, [...path, "items"]));
}
