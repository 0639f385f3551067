import { z } from "zod";
import type { TimeRule } from "~/domain/availability";
import type { Category, Glossary, Item, Menu, ModifierGroup } from "~/domain/menu";
import {
  category,
  glossaryAnswer,
  item,
  menuFields,
  modifierGroup,
  pagination,
  smartCategory,
  type WireCategory,
  type WireGroup,
} from "../contract/menu";
import { list } from "../contract/values";
import { toRules, toWeeklyHours } from "./availability";
import { type Intern, interner } from "./intern";
import { type ItemSettings, toGroup, toItem } from "./item";
import { wellFormed } from "./well-formed";

const menuPage = z.object({
  ...menuFields,
  menu: z.object({
    categories: list(z.unknown()),
    items: list(z.unknown()),
    shared_groups: list(z.unknown()),
    pagination,
  }),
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
  const intern = interner();
  for (const own of pages.flatMap((page) => itemsOn(page, settings, intern))) {
    const home = categories.get(own.categoryId);
    if (!home || items.has(own.id)) continue;
    const entry = {
      ...own,
      rules: intern([...own.rules, ...home.rules]),
      lists: intern(own.lists),
      taxes: intern(own.taxes),
      tagIds: intern(own.tagIds),
      ingredientIds: intern(own.ingredientIds),
      allergens: own.allergens && intern(own.allergens),
      diets: intern(own.diets),
    };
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

/** Items with the same group share one copy of it, whether the server has sent it once or on each. */
function itemsOn(
  page: z.output<typeof menuPage>["menu"],
  settings: ItemSettings,
  intern: Intern,
): Item[] {
  const groupOf = (wire: WireGroup): ModifierGroup => intern(toGroup(wire, settings.currency));
  const shared = page.shared_groups.map((entry) => {
    const wire = modifierGroup.safeParse(entry).data;
    return wire && groupOf(wire);
  });
  // Without one of its groups, an item could be ordered without a choice that it needs.
  const wholeItem = item.refine(
    ({ shared_group_indexes }) => (shared_group_indexes ?? []).every((index) => shared[index]),
    { path: ["shared_group_indexes"] },
  );
  return wellFormed("menu entry", wholeItem, page.items).flatMap((wire) => {
    const groups =
      wire.shared_group_indexes?.flatMap((index) => shared[index] ?? []) ??
      wire.modifier_groups.map(groupOf);
    return toItem(wire, settings, groups) ?? [];
  });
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
