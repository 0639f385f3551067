import { z } from "zod";
import type { TimeRule } from "~/domain/availability";
import type { Category, Glossary, Item, Menu } from "~/domain/menu";
import {
  category,
  glossaryAnswer,
  item,
  menuFields,
  pagination,
  smartCategory,
  type WireCategory,
} from "../contract/menu";
import { list } from "../contract/values";
import { toRules, toWeeklyHours } from "./availability";
import { type ItemSettings, toItem } from "./item";
import { wellFormed } from "./well-formed";

const menuPage = z.object({
  ...menuFields,
  menu: z.object({ categories: list(z.unknown()), items: list(z.unknown()), pagination }),
  smart_categories: list(z.unknown()),
});

export function lastPageOf(answer: unknown): number {
  return menuPage.parse(answer).menu.pagination.last_page;
}

export function readMenu(answers: readonly unknown[], settings: ItemSettings): Menu {
  const first = menuPage.parse(answers[0]);
  const pages = answers.map((answer) => menuPage.parse(answer).menu);
  const listed = pages.flatMap((page) => wellFormed("menu entry", category, page.categories));
  const categories = new Map(
    listed.flatMap((wire) => shelvesOf(wire)).map((shelf) => [shelf.id, shelf]),
  );

  const items = new Map<number, Item>();
  for (const wire of pages.flatMap((page) => wellFormed("menu entry", item, page.items))) {
    const own = toItem(wire, settings);
    const home = categories.get(wire.category_id);
    if (!own || !home || items.has(own.id)) continue;
    const entry = { ...own, rules: [...own.rules, ...home.rules] };
    items.set(entry.id, entry);
    home.items.push(entry);
  }
  return {
    categories: [...categories.values()],
    smartCategories: wellFormed("menu entry", smartCategory, first.smart_categories).map(
      ({ id, name, description, item_ids, random }) => ({
        id,
        name,
        description,
        itemIds: item_ids,
        isShuffled: random,
      }),
    ),
    highlightedId: first.highlightedCat ?? undefined,
    nestsSubcategories: first.showStandardSubCats,
    items,
    suggestedIds: first.suggested_item_ids,
  };
}

/** A category while it is being filled. */
type Shelf = Category & { items: Item[]; rules: readonly TimeRule[] };

function shelvesOf(
  wire: Omit<WireCategory, "subcategories"> & Partial<WireCategory>,
  parent?: Shelf,
): Shelf[] {
  if (!wire.branch.visible) return [];
  const { id, name, description, subcategories = [] } = wire;
  const rules = [...toRules(wire), ...(parent?.rules ?? [])];
  const shelf = {
    id,
    parentId: parent?.id,
    name,
    description,
    pin: toWeeklyHours(wire.pin),
    rules,
    items: [],
  };
  return [shelf, ...subcategories.flatMap((child) => shelvesOf(child, shelf))];
}

export function readGlossary(answer: unknown): Glossary {
  const { tags, ingredients } = glossaryAnswer.parse(answer);
  const byId = (entries: typeof tags): Map<number, string> =>
    new Map(entries.map(({ id, name }) => [id, name]));
  return { tags: byId(tags), ingredients: byId(ingredients) };
}
