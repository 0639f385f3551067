import { rulesJudge } from "./availability";
import { HOUR_MS } from "./duration";
import type { Item, Menu } from "./menu";
import { onSale } from "./options";
import type { MenuList } from "./selling-type";
import { fingerprint } from "./text";

export interface OfferedCategory {
  /** Its name in an address: a category's id, or `smart-` and a smart category's. */
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly kind: "highlighted" | "pinned" | "smart" | "plain";
  /** Its own items, and then those of its subcategories. */
  readonly items: readonly Item[];
  readonly subcategories: readonly OfferedCategory[];
}

/** What one selling type offers at one moment, in the order in which it is shown. */
export interface Offer {
  readonly categories: readonly OfferedCategory[];
  readonly items: ReadonlyMap<number, Item>;
}

const ORDER = ["highlighted", "pinned", "smart", "plain"];

export function offerAt(menu: Menu, list: MenuList, timeZone: string, now: number): Offer {
  const allows = rulesJudge(timeZone, now);
  const offered = [...menu.items.values()].flatMap(
    (item) => (item.lists.includes(list) && onSale(item, allows)) || [],
  );
  const items = new Map(offered.map((item) => [item.id, item]));

  const below = (parentId: number | undefined): OfferedCategory[] =>
    menu.categories
      .filter((category) => category.parentId === parentId)
      .flatMap(({ id, name, description, pin, items: own }) => {
        const isPinned = pin !== undefined && allows([{ hours: pin }]);
        const kind =
          (id === menu.highlightedId && "highlighted") || (isPinned && "pinned") || "plain";
        const category = { key: String(id), name, description, kind, subcategories: [] } as const;
        const ownItems = own.flatMap((item) => items.get(item.id) ?? []);
        const children = parentId === undefined ? below(id) : [];
        if (!menu.nestsSubcategories) return [{ ...category, items: ownItems }, ...children];
        // One that is pinned or highlighted leaves its parent, to go to the top.
        const nested = children.filter((child) => child.kind === "plain");
        const lifted = children.filter((child) => child.kind !== "plain");
        const all = [...ownItems, ...nested.flatMap((child) => child.items)];
        return [{ ...category, items: all, subcategories: nested }, ...lifted];
      })
      .filter((category) => category.items.length > 0);

  const categories = [...below(undefined), ...smartCategories(menu, items, now)];
  return {
    items,
    categories: categories.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)),
  };
}

function smartCategories(menu: Menu, offered: Offer["items"], now: number): OfferedCategory[] {
  // A new order each hour, not each visit, so that cards stay put while a customer taps them.
  const lot = ({ id }: Item): string =>
    fingerprint(fingerprint(`${id} ${Math.floor(now / HOUR_MS)}`));
  return menu.smartCategories.flatMap(({ id, name, description, itemIds, isShuffled }) => {
    const items = [...new Set(itemIds)].flatMap((itemId) => offered.get(itemId) ?? []);
    if (isShuffled) items.sort((a, b) => (lot(a) < lot(b) ? -1 : 1));
    const category = {
      key: `smart-${id}`,
      name,
      description,
      kind: "smart",
      items,
      subcategories: [],
    } as const;
    return items.length > 0 ? [category] : [];
  });
}

export function narrowed(
  categories: readonly OfferedCategory[],
  keeps: (item: Item) => boolean,
): OfferedCategory[] {
  return categories
    .map((category) => ({
      ...category,
      items: category.items.filter(keeps),
      subcategories: narrowed(category.subcategories, keeps),
    }))
    .filter((category) => category.items.length > 0);
}
