import { caloriesOf, defaultOptions } from "~/domain/choice";
import { ALLERGENS, type Allergen } from "~/domain/diet";
import type { Glossary, Item } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { allGroups } from "~/domain/options";
import { durationText } from "~/edge/language/duration-text";
import type { Fact } from "~/ui/fact-list";

/** Its tags, its diets and its calories. */
export function badgesOf(t: Translate, item: Item, glossary: Glossary | undefined): string[] {
  const diets = item.diets.filter((diet) => diet !== "vegetarian" || !item.diets.includes("vegan"));
  return [
    ...item.tagIds.flatMap((id) => glossary?.tags.get(id) ?? []),
    ...diets.map((diet) => t(`food.${diet}`)),
    caloriesText(t, item),
  ].filter(Boolean);
}

function allergenNames(t: Translate, allergens: readonly Allergen[]): string {
  return allergens.map((name) => t(`food.${name}`)).join(t("common.listSeparator"));
}

/** By option. A dish whose allergens are not stated says so, since silence would pass for none. */
export function allergenNotesOf(t: Translate, item: Item, isFood: boolean): Record<number, string> {
  const notes = allGroups(item.groups)
    .flatMap((group) => group.modifiers)
    .filter(({ allergens }) => (allergens ? allergens.length > 0 : isFood))
    .map(({ id, allergens }) => [
      id,
      allergens
        ? t("food.contains", { names: allergenNames(t, allergens) })
        : t("line.group", { group: t("food.allergens"), options: t("food.allergensUnknown") }),
    ]);
  return Object.fromEntries(notes);
}

/** As it comes, for its one size or from its least to its greatest. A meal has them only if each course has a default. */
function caloriesText(t: Translate, item: Item): string {
  const hasOpenCourse = item.groups.some(
    ({ minimum, modifiers }) =>
      minimum > 0 &&
      modifiers.some(({ dish }) => dish) &&
      !modifiers.some(({ isDefault }) => isDefault),
  );
  const stated = item.labels.flatMap((label) => {
    const modifiers = hasOpenCourse ? [] : defaultOptions(item, label.id);
    return caloriesOf({ label, modifiers }) ?? [];
  });
  const amount = [...new Set([Math.min(...stated), Math.max(...stated)])].join("–");
  return stated.length > 0 ? t("food.calories", { amount }) : "";
}

/** An offer's lists of items outlive a request, so each is walked once. */
const statesCalories = new WeakMap<readonly Item[], boolean>();

/** England and Saudi Arabia ask for an adult's daily need wherever calories are shown. */
export function calorieNoteOf(t: Translate, items: readonly Item[]): string {
  const states = ({ labels, groups }: Item): boolean =>
    [...labels, ...groups.flatMap(({ modifiers }) => modifiers)].some(
      ({ calories }) => calories !== undefined,
    );
  const isStated = statesCalories.get(items) ?? items.some(states);
  statesCalories.set(items, isStated);
  return isStated ? t("food.dailyCalories") : "";
}

/** Its own allergens, those of its default options and those that no required choice can avoid. */
function allergensAsItComes({ allergens = [], groups }: Item): Allergen[] {
  const comesWith = (name: Allergen): boolean =>
    groups.some(({ minimum, modifiers }) => {
      const having = modifiers.filter((each) => each.allergens?.includes(name));
      const isUnavoidable = minimum > 0 && having.length === modifiers.length;
      return isUnavoidable || having.some(({ isDefault, dish }) => isDefault && !dish);
    });
  return [...new Set([...allergens, ...ALLERGENS.filter(comesWith)])];
}

/** It does not say "none" of a dish whose options have some, which stand beside each of them. */
export function allergenStatement(t: Translate, item: Item): string {
  if (!item.allergens) return t("food.allergensUnknown");
  const hasSomeInOptions = allGroups(item.groups).some(({ modifiers }) =>
    modifiers.some((each) => each.allergens?.length !== 0),
  );
  return (
    allergenNames(t, allergensAsItComes(item)) || (hasSomeInOptions ? "" : t("food.noAllergens"))
  );
}

/** What its options may add to that statement, for a page that does not list them. */
export function optionAllergenStatement(t: Translate, item: Item): string {
  const stated = item.allergens ? allergensAsItComes(item) : [];
  const inOptions = allGroups(item.groups).flatMap(({ modifiers }) =>
    modifiers.flatMap(({ allergens }) => allergens ?? []),
  );
  const others = ALLERGENS.filter((name) => inOptions.includes(name) && !stated.includes(name));
  return others.length > 0 ? t("food.inOptions", { names: allergenNames(t, others) }) : "";
}

export function factsOf(
  t: Translate,
  item: Item,
  glossary: Glossary | undefined,
  isFood: boolean,
): Fact[] {
  const { ingredientIds, labels } = item;
  const ingredients = ingredientIds.flatMap((id) => glossary?.ingredients.get(id) ?? []);
  const times = new Set(labels.map(({ preparationMinutes }) => preparationMinutes));
  const preparation = labels
    .filter((label, index) => label.preparationMinutes > 0 && (times.size > 1 || index === 0))
    .map((label) =>
      [times.size > 1 && label.name, durationText(t, label.preparationMinutes)]
        .filter(Boolean)
        .join(": "),
    );
  // Names in Latin letters take a Latin comma, whatever the page's language.
  return [
    {
      label: t("food.ingredients"),
      value: ingredients.join(
        /^[ -ɏ]*$/.test(ingredients.join("")) ? ", " : t("common.listSeparator"),
      ),
    },
    {
      label: t("food.allergens"),
      value: isFood || item.allergens ? allergenStatement(t, item) : "",
    },
    { label: t("food.preparation"), value: preparation.join("\n") },
  ];
}
