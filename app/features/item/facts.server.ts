import type { Allergen } from "~/domain/diet";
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
export function allergenNotesOf(t: Translate, item: Item): Record<number, string> {
  const notes = allGroups(item.groups)
    .flatMap((group) => group.modifiers)
    .filter(({ allergens }) => allergens?.length !== 0)
    .map(({ id, allergens }) => [
      id,
      allergens
        ? t("food.contains", { names: allergenNames(t, allergens) })
        : t("line.group", { group: t("food.allergens"), options: t("food.allergensUnknown") }),
    ]);
  return Object.fromEntries(notes);
}

/** Of its one size, or from its least to its greatest. */
function caloriesText(t: Translate, { labels }: Item): string {
  const stated = labels.flatMap(({ calories }) => calories ?? []);
  const amount = [...new Set([Math.min(...stated), Math.max(...stated)])].join("–");
  return stated.length > 0 ? t("food.calories", { amount }) : "";
}

/** England and Saudi Arabia ask for an adult's daily need wherever calories are shown. */
export function calorieNoteOf(t: Translate, items: readonly Item[]): string {
  const states = ({ labels, groups }: Item): boolean =>
    [...labels, ...groups.flatMap(({ modifiers }) => modifiers)].some(
      ({ calories }) => calories !== undefined,
    );
  return items.some(states) ? t("food.dailyCalories") : "";
}

export function factsOf(t: Translate, item: Item, glossary: Glossary | undefined): Fact[] {
  const { allergens, ingredientIds, labels } = item;
  const ingredients = ingredientIds.flatMap((id) => glossary?.ingredients.get(id) ?? []);
  const times = new Set(labels.map(({ preparationMinutes }) => preparationMinutes));
  const preparation = labels
    .filter((label, index) => label.preparationMinutes > 0 && (times.size > 1 || index === 0))
    .map((label) =>
      [times.size > 1 && label.name, durationText(t, label.preparationMinutes)]
        .filter(Boolean)
        .join(": "),
    );
  // A meal has the allergens of its dishes, which stand beside each of them.
  const isMeal = item.groups.some(({ modifiers }) => modifiers.some(({ dish }) => dish));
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
      value: allergens
        ? allergenNames(t, allergens) || (isMeal ? "" : t("food.noAllergens"))
        : t("food.allergensUnknown"),
    },
    { label: t("food.preparation"), value: preparation.join("\n") },
  ];
}
