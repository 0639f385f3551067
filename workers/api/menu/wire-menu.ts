import type { MenuAnswer, WireCategory } from "~/v5/contract/menu";
import { type CatalogCategory, isVisibleAt, visibleItems } from "../venues/catalog";
import type { Presenter } from "../venues/presenter";
import { wireAvailability, wireSchedule } from "./wire-availability";
import { wireCompactItems } from "./wire-compact-items";
import { wireItem } from "./wire-item";

const ITEMS_PER_PAGE = 1000;

export function wireMenu(
  present: Presenter,
  page: number,
  form: "full" | "compact",
): Omit<MenuAnswer, "error" | "message"> {
  const { catalog, file, settings } = present.branch;
  const items = visibleItems(catalog, settings.id);
  const onPage = items.slice((page - 1) * ITEMS_PER_PAGE, page * ITEMS_PER_PAGE);
  const categories = catalog.categories.filter((category) => isVisibleAt(category, settings.id));
  const under = (parent: CatalogCategory | undefined): CatalogCategory[] =>
    categories.filter((category) => category.parent === parent);
  return {
    menu: {
      categories: under(undefined).map((category) => ({
        ...wireCategory(category, present),
        subcategories: under(category).map((child) => wireCategory(child, present)),
      })),
      ...(form === "compact"
        ? wireCompactItems(onPage, present)
        : { items: onPage.map((item) => wireItem(item, present)) }),
      pagination: { current_page: page, last_page: Math.ceil(items.length / ITEMS_PER_PAGE) || 1 },
    },
    smart_categories: file.smart_categories.map((smart, index) => ({
      id: index + 1,
      name: present.text(smart.name),
      description: present.text(smart.description),
      item_ids: smart.items.map(catalog.itemId),
      random: smart.shuffled,
    })),
    highlightedCat: categories.find((category) => category.highlighted)?.id ?? null,
    suggested_item_ids: file.suggestions.map(catalog.itemId),
    showStandardSubCats: file.nest_subcategories,
  };
}

function wireCategory(
  category: CatalogCategory,
  present: Presenter,
): Omit<WireCategory, "subcategories"> {
  return {
    id: category.id,
    name: present.text(category.name),
    description: present.text(category.description),
    pin: wireSchedule(category.pinned),
    ...wireAvailability(category, present.branch.settings.id),
  };
}
