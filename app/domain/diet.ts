import type { Item, Modifier, ModifierGroup } from "./menu";
import { canBeMet } from "./options";

/** The fourteen that food law in the EU and the Gulf makes a venue declare. */
// biome-ignore format: one line each would bury the file
export const ALLERGENS = [
  "gluten", "milk", "eggs", "nuts", "peanuts", "sesame", "soy", "fish", "crustaceans", "molluscs",
  "celery", "mustard", "lupin", "sulphites",
] as const;

export const DIETS = ["vegetarian", "vegan", "halal", "kosher"] as const;

export type Allergen = (typeof ALLERGENS)[number];
export type Diet = (typeof DIETS)[number];

export interface DietFilter {
  readonly without: readonly Allergen[];
  readonly diets: readonly Diet[];
}

type Dish = Pick<Item, "allergens" | "diets" | "groups">;

export function suits(dish: Dish, { without, diets }: DietFilter): boolean {
  return (
    diets.every((diet) => follows(dish, diet)) && (without.length === 0 || canAvoid(dish, without))
  );
}

export function follows({ diets }: Dish, diet: Diet): boolean {
  return diets.includes(diet) || (diet === "vegetarian" && diets.includes("vegan"));
}

/** Whether an option is known to have none of these allergens itself. */
export function isFreeOf(
  { allergens }: Pick<Dish, "allergens">,
  avoided: readonly Allergen[],
): boolean {
  return avoided.every((name) => allergens?.includes(name) === false);
}

/** A dish with no allergen data is never taken to be free of one. */
function canAvoid(
  { allergens, groups }: Omit<Dish, "diets">,
  avoided: readonly Allergen[],
): boolean {
  return (
    isFreeOf({ allergens }, avoided) && groups.every((group) => canBeMetWithout(group, avoided))
  );
}

function canBeMetWithout(group: ModifierGroup, avoided: readonly Allergen[]): boolean {
  return canBeMet(group, ({ allergens, dish }) =>
    canAvoid({ allergens, groups: dish?.groups ?? [] }, avoided),
  );
}

/** The options of each required choice that cannot be made without these allergens. */
export function unavoidableOptions(
  groups: readonly ModifierGroup[],
  avoided: readonly Allergen[],
): Modifier[] {
  return groups
    .filter((group) => !canBeMetWithout(group, avoided))
    .flatMap(({ modifiers }) => modifiers.filter(({ isSoldOut }) => !isSoldOut))
    .flatMap((option) => [option, ...unavoidableOptions(option.dish?.groups ?? [], avoided)]);
}
