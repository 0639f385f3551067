import { ALLERGENS, type DietFilter } from "~/domain/diet";
import type { Offer } from "~/domain/offer";
import type { RequestContext } from "~/edge/context";
import type { Shop } from "./shop.server";

export const NO_FILTER: DietFilter = { without: [], diets: [] };

const declared = new WeakMap<Offer, ReadonlySet<string>>();

/** The diets that the menu has, and the allergens once it declares any item's. */
export function declaredIn(offer: Offer): ReadonlySet<string> {
  const known =
    declared.get(offer) ??
    new Set(
      [...offer.items.values()].flatMap(({ diets, allergens }) => [
        ...diets,
        ...(allergens ? ALLERGENS : []),
      ]),
    );
  declared.set(offer, known);
  return known;
}

/** Products and services are not taken for food, unless one of them declares a diet or its allergens. */
export function filterAt({ visitor }: RequestContext, { type, offer }: Shop): DietFilter {
  const isFood = type !== "product_service" || declaredIn(offer).size > 0;
  return isFood ? visitor.filter.get() : NO_FILTER;
}
