import type { SourceCategory, SourceItem } from "~/v5/venue-file/source";
import type { ImportReport } from "../report";
import { type Dish, identityOf } from "../sheets/dishes";
import { describeLine, type Wording } from "../sheets/line";
import type { MenuEditor } from "./menu-editor";

interface Shelved {
  readonly item: SourceItem;
  readonly category: SourceCategory;
}

interface Clue {
  ofItem(entry: Shelved): readonly string[];
  ofDish(dish: Dish): readonly string[];
}

const spellings = (wording: Wording | undefined): string[] =>
  Object.values(wording ?? {}).map(identityOf);
const pairs = (firsts: readonly string[], names: readonly string[]): string[] =>
  names.flatMap((name) => firsts.map((first) => `${first}\n${name}`));

/** Pairs a sheet's dishes with the menu's items: by another system's id, then by name and category, then by name. */
export function matchItems(
  editor: MenuEditor,
  shelved: readonly Shelved[],
  dishes: readonly Dish[],
  report: ImportReport,
): Map<Dish, Shelved> {
  const matches = new Map<Dish, Shelved>();
  const taken = new Set<Shelved>();
  // One that is for sale has the first claim, so that an archived namesake does not hide it.
  const claimants = [...dishes].sort(
    (a, b) => Number(a.hidden === true) - Number(b.hidden === true),
  );
  const pairBy = (
    clue: Clue,
    choose = (found: Shelved[], _dish: Dish): Shelved | undefined => found[0],
  ): void => {
    const index = new Map<string, Shelved[]>();
    for (const entry of shelved)
      for (const key of clue.ofItem(entry)) index.set(key, [...(index.get(key) ?? []), entry]);
    for (const dish of claimants.filter((each) => !matches.has(each))) {
      const free = clue
        .ofDish(dish)
        .flatMap((key) => index.get(key) ?? [])
        .filter((entry) => !taken.has(entry));
      const found = choose([...new Set(free)], dish);
      if (!found) continue;
      matches.set(dish, found);
      taken.add(found);
    }
  };

  const id: Clue = {
    ofItem: ({ item }) => (item.source_ids ?? []).map(String),
    ofDish: ({ ids }) => ids,
  };
  const name: Clue = {
    ofItem: ({ item }) => editor.namesOf(item.name),
    ofDish: (dish) => spellings(dish.name),
  };
  const category: Clue = {
    ofItem: (entry) => editor.namesOf(entry.category.name),
    ofDish: (dish) => spellings(dish.category.at(-1)),
  };
  const nameAnd = (other: Clue): Clue => ({
    ofItem: (entry) => pairs(other.ofItem(entry), name.ofItem(entry)),
    ofDish: (dish) => pairs(other.ofDish(dish), name.ofDish(dish)),
  });
  const [onMenu, inSheet] = [
    new Set(shelved.flatMap(name.ofItem)),
    new Set(dishes.flatMap(name.ofDish)),
  ];

  pairBy(nameAnd(id));
  // Where both names are still in use, the sheet was numbered afresh, and nothing was renamed.
  pairBy(id, (found, dish) =>
    found.find(
      (entry) =>
        !name.ofDish(dish).some((each) => onMenu.has(each)) ||
        !name.ofItem(entry).some((each) => inSheet.has(each)),
    ),
  );
  pairBy(nameAnd(category));
  pairBy(name, (found, dish) => {
    // With another id and another category, it is a namesake.
    const likely = found.filter((entry) =>
      [dish.category, dish.ids, id.ofItem(entry)].some(({ length }) => length === 0),
    );
    if (dish.category.length === 0 && likely.filter(({ item }) => !item.hidden).length > 1)
      report.error(`${describeLine(dish)}: ${report.t("sheet.namesake")}`, dish.row.number);
    return likely.find(({ item }) => !item.hidden) ?? likely[0];
  });
  return matches;
}
