import type { Item } from "~/domain/menu";
import type { OfferedCategory } from "~/domain/offer";
import { itemAnchor } from "~/kit/paths";
import type { Shop } from "./shop.server";

/** A longer menu is shown one category at a time, and a longer category in pages. */
export const ITEMS_PER_PAGE = 250;

export function isPaged(categories: readonly OfferedCategory[]): boolean {
  const homes = categories.filter(({ kind }) => kind !== "smart");
  return homes.reduce((total, { items }) => total + items.length, 0) > ITEMS_PER_PAGE;
}

export function categoryPath({ paths }: Shop, key: string, page = 1): string {
  return `${paths.menu}/${key}${page > 1 ? `?page=${page}` : ""}`;
}

/** The address at which an item's card is in view. */
export function placeInMenu(shop: Shop, { id }: Item): string {
  const { categories } = shop.offer;
  const anchor = `#${itemAnchor(id)}`;
  for (const { key, kind, items } of isPaged(categories) ? categories : []) {
    const index = kind === "smart" ? -1 : items.findIndex((item) => item.id === id);
    if (index >= 0) return categoryPath(shop, key, Math.floor(index / ITEMS_PER_PAGE) + 1) + anchor;
  }
  return shop.paths.menu + anchor;
}
