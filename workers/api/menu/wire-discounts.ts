import { MENU_LISTS, type MenuList } from "~/domain/selling-type";
import type { WireDiscounts } from "~/v5/contract/restaurant";
import type { Catalog } from "../venues/catalog";
import type { PublishedVenue } from "../venues/published";
import { wireSchedule } from "./wire-availability";

export function wireDiscounts(venue: PublishedVenue): Record<string, WireDiscounts> {
  return Object.fromEntries(MENU_LISTS.map((list) => [list, discountsOnList(venue, list)]));
}

/** Where two name the same thing, the later one holds. A subcategory's own beats its parent's. */
export function discountsOnList({ file, catalog }: PublishedVenue, list: MenuList): WireDiscounts {
  const discounts: WireDiscounts = {
    allMenuDiscount: null,
    itemsDiscounts: {},
    categoriesDiscounts: {},
    timed: [],
  };
  for (const [index, entry] of file.discounts.entries()) {
    const { percent, amount = 0, item, category, lists, hours, from = "", to = "" } = entry;
    if (!lists.includes(list)) continue;
    const discount = {
      id: index + 1,
      type: percent === undefined ? "fixed" : "percent",
      value: percent ?? amount,
    } as const;
    if (hours || from || to)
      discounts.timed.push({
        ...discount,
        item_id: item ? catalog.itemId(item) : null,
        category_ids: category ? [catalog.categoryId(category)] : null,
        hours: wireSchedule(hours),
        from,
        to,
      });
    else if (item) discounts.itemsDiscounts[catalog.itemId(item)] = discount;
    else if (category) discounts.categoriesDiscounts[catalog.categoryId(category)] = discount;
    else discounts.allMenuDiscount = discount;
  }
  return withSubcategories(discounts, catalog);
}

/** What a subcategory inherits goes first among the timed discounts, so that its own replace it. */
function withSubcategories(discounts: WireDiscounts, { categories }: Catalog): WireDiscounts {
  const standing = { ...discounts.categoriesDiscounts };
  const heirs = categories.filter(({ id, parent }) => parent && !standing[id]);
  for (const { id, parent } of heirs) {
    const inherited = parent && standing[parent.id];
    if (inherited) standing[id] = inherited;
  }
  const inherited = discounts.timed.flatMap((discount) => {
    const below = heirs.filter(({ parent }) => parent?.id === discount.category_ids?.[0]);
    return below.length > 0 ? { ...discount, category_ids: below.map(({ id }) => id) } : [];
  });
  return { ...discounts, categoriesDiscounts: standing, timed: [...inherited, ...discounts.timed] };
}
