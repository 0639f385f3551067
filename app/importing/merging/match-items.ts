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

/** Pairs a sheet's dishes with the menu's items: by another system's id, then by name and category, then by name. A former name comes after a current one. */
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
  const former: Clue = { ...name, ofItem: ({ item }) => editor.formerNamesOf(item) };
  const category: Clue = {
    ofItem: (entry) => [
      ...editor.namesOf(entry.category.name),
      ...editor.formerNamesOf(entry.category),
    ],
    ofDish: (dish) => spellings(dish.category.at(-1)),
  };
  const both = (own: Clue, other: Clue): Clue => ({
    ofItem: (entry) => pairs(other.ofItem(entry), own.ofItem(entry)),
    ofDish: (dish) => pairs(other.ofDish(dish), own.ofDish(dish)),
  });
  const [onMenu, inSheet] = [
    new Set(shelved.flatMap(name.ofItem)),
    new Set(dishes.flatMap(name.ofDish)),
  ];

  // With another id, or beside a row that has the item's new name, it is a new dish that takes up the old one.
  const renamed = (found: Shelved[], dish: Dish): Shelved | undefined =>
    found.find(
      (entry) =>
        (dish.ids.length === 0 || id.ofItem(entry).length === 0) &&
        !dishes.some(
          (other) =>
            other !== dish &&
            !matches.has(other) &&
            editor.find([entry.item], other.name) &&
            !editor.wasCalled(entry.item, other.name),
        ),
    );

  pairBy(both(name, id));
  pairBy(both(former, id));
  // Where both names are still in use, the sheet was numbered afresh, and nothing was renamed.
  pairBy(id, (found, dish) =>
    found.find(
      (entry) =>
        !name.ofDish(dish).some((each) => onMenu.has(each)) ||
        !name.ofItem(entry).some((each) => inSheet.has(each)),
    ),
  );
  pairBy(both(name, category));
  pairBy(both(former, category), renamed);
  pairBy(name, (found, dish) => {
    // With another id and another category, it is a namesake.
    const likely = found.filter((entry) =>
      [dish.category, dish.ids, id.ofItem(entry)].some(({ length }) => length === 0),
    );
    if (dish.category.length === 0 && likely.filter(({ item }) => !item.hidden).length > 1)
      report.error(`${describeLine(dish)}: ${report.t("sheet.namesake")}`, dish.row.number);
    return likely.find(({ item }) => !item.hidden) ?? likely[0];
  });
  // A key such as `Iced/Tea` was a namesake's, so it is not looked for outside its category.
  pairBy({ ...name, ofItem: ({ item }) => [identityOf(editor.keyOf(item))] }, (found, dish) =>
    renamed(
      found.filter(({ item }) => editor.wasCalled(item, dish.name)),
      dish,
    ),
  );
  return matches;
}
