import type { Dish } from "../sheets/dishes";
import { identityOf } from "../sheets/dishes";
import type { Wording } from "../sheets/line";
import type { MenuEditor } from "./menu-editor";
import type { SourceCategory, SourceItem } from "./source";

export interface Shelved {
  readonly item: SourceItem;
  readonly category: SourceCategory;
}

/** Pairs a sheet's dishes with the menu's items: by name and category, then by name, then by another system's id. */
export function matchItems(
  editor: MenuEditor,
  shelved: readonly Shelved[],
  dishes: readonly Dish[],
): Map<Dish, Shelved> {
  const matches = new Map<Dish, Shelved>();
  const taken = new Set<Shelved>();
  const pairBy = (
    keysOfItem: (entry: Shelved) => readonly string[],
    keysOfDish: (dish: Dish) => readonly string[],
  ): void => {
    const index = new Map<string, Shelved[]>();
    for (const entry of shelved)
      for (const key of keysOfItem(entry)) index.set(key, [...(index.get(key) ?? []), entry]);
    // One that is for sale has the first claim, so that an archived namesake does not hide it.
    for (const dish of [...dishes].sort(
      (a, b) => Number(a.hidden === true) - Number(b.hidden === true),
    )) {
      const found =
        !matches.has(dish) &&
        keysOfDish(dish)
          .flatMap((key) => index.get(key) ?? [])
          .find((entry) => !taken.has(entry));
      if (!found) continue;
      matches.set(dish, found);
      taken.add(found);
    }
  };
  const pairs = (categories: readonly string[], names: readonly string[]): string[] =>
    names.flatMap((name) => categories.map((category) => `${category}\n${name}`));
  const spellings = (wording: Wording | undefined): string[] =>
    Object.values(wording ?? {}).map(identityOf);
  pairBy(
    ({ item, category }) => pairs(editor.namesOf(category.name), editor.namesOf(item.name)),
    ({ name, category }) => pairs(spellings(category.at(-1)), spellings(name)),
  );
  pairBy(
    ({ item }) => editor.namesOf(item.name),
    ({ name }) => spellings(name),
  );
  pairBy(
    ({ item }) => (item.source_ids ?? []).map(String),
    ({ ids }) => ids,
  );
  return matches;
}
