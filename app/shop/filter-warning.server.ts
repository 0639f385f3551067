import { type DietFilter, follows } from "~/domain/diet";
import type { Item, Modifier } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { joinedApart } from "~/domain/text-direction";

/** Why a dish with these options does not suit the visitor's filter. It is empty if the dish does. */
export function filterWarning(
  t: Translate,
  { without, diets }: DietFilter,
  item: Item,
  options: readonly Modifier[],
): string {
  const named = (names: readonly (typeof without | typeof diets)[number][]): string =>
    names.map((name) => t(`food.${name}`)).join(t("common.listSeparator"));
  const riskIn = ({ allergens }: Item | Modifier): string[] => {
    if (without.length === 0) return [];
    if (!allergens)
      return [t("line.group", { group: t("food.allergens"), options: t("food.allergensUnknown") })];
    const found = without.filter((name) => allergens.includes(name));
    return found.length > 0 ? [t("food.contains", { names: named(found) })] : [];
  };
  const unmet = diets.filter((diet) => !follows(item, diet));
  const reasons = [
    ...riskIn(item),
    ...options.flatMap((option) =>
      riskIn(option).map((risk) => joinedApart([option.name, risk], " – ")),
    ),
    ...(unmet.length > 0 ? [t("food.notMarked", { names: named(unmet) })] : []),
  ];
  if (reasons.length === 0) return "";
  return [t("menu.unsuited", { name: item.name }), ...new Set(reasons)].join("\n");
}
