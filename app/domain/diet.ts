import type { Item, Modifier } from "./menu";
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
  const follows = (diet: Diet): boolean =>
    dish.diets.includes(diet) || (diet === "vegetarian" && dish.diets.includes("vegan"));
  return diets.every(follows) && (without.length === 0 || canAvoid(dish, without));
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
  const isSafe = ({ allergens, dish }: Modifier): boolean =>
    canAvoid({ allergens, groups: dish?.groups ?? [] }, avoided);
  return isFreeOf({ allergens }, avoided) && groups.every((group) => canBeMet(group, isSafe));
}
