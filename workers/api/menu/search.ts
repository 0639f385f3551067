import { matcherFor, searchable } from "~/domain/search";
import type { Text } from "~/v5/venue-file/values";
import type { CatalogItem } from "../venues/catalog";

const indexed = new WeakMap<CatalogItem, { name: string; everything: string }>();

/** Looks in every language. An item whose name matches comes before one whose other text does. */
export function searchItems(items: readonly CatalogItem[], query: string): CatalogItem[] {
  const matches = matcherFor(query);
  const found = items.filter((item) => matches(textsOf(item).everything));
  const isNamed = (item: CatalogItem): boolean => matches(textsOf(item).name);
  return [...found.filter(isNamed), ...found.filter((item) => !isNamed(item))];
}

function textsOf(item: CatalogItem): { name: string; everything: string } {
  const { name, description = "", tags, ingredients, category } = item;
  const texts = indexed.get(item) ?? {
    name: joined([name]),
    everything: joined([name, description, category.name, ...tags, ...ingredients]),
  };
  indexed.set(item, texts);
  return texts;
}

function joined(texts: readonly Text[]): string {
  return searchable(
    texts.flatMap((text) => (typeof text === "string" ? text : Object.values(text))).join(" "),
  );
}
