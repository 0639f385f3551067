import type { Allergen } from "~/domain/diet";
import type { Glossary, Item } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { durationText } from "~/edge/language/duration-text";
import type { Fact } from "~/ui/fact-list";

/** Its tags and its diets. */
export function badgesOf(t: Translate, item: Item, glossary: Glossary | undefined): string[] {
  const diets = item.diets.filter((diet) => diet !== "vegetarian" || !item.diets.includes("vegan"));
  return [
    ...item.tagIds.flatMap((id) => glossary?.tags.get(id) ?? []),
    ...diets.map((diet) => t(`food.${diet}`)),
  ];
}

export function allergenNames(t: Translate, allergens: readonly Allergen[]): string {
  return allergens.map((name) => t(`food.${name}`)).join(t("common.listSeparator"));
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
        ? allergenNames(t, allergens) || t("food.noAllergens")
        : t("food.allergensUnknown"),
    },
    { label: t("food.preparation"), value: preparation.join("\n") },
  ];
}
