import { ALLERGENS, DIETS, type DietFilter } from "~/domain/diet";
import type { Offer } from "~/domain/offer";
import type { RequestContext } from "~/edge/context";
import type { Shop } from "./shop.server";

const NO_FILTER: DietFilter = { without: [], diets: [] };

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
export function sellsFood({ type, offer }: Shop): boolean {
  return type !== "product_service" || declaredIn(offer).size > 0;
}

export function filterIn(fields: FormData | URLSearchParams, kept = NO_FILTER): DietFilter {
  return {
    without: ALLERGENS.filter((name) =>
      [...kept.without, ...fields.getAll("without")].includes(name),
    ),
    diets: DIETS.filter((name) => [...kept.diets, ...fields.getAll("diet")].includes(name)),
  };
}

/** What the address adds counts at once, since the shell may load before the menu has saved it. */
export function filterAt({ visitor, pageUrl }: RequestContext, shop: Shop): DietFilter {
  return sellsFood(shop) ? filterIn(pageUrl.searchParams, visitor.filter.get()) : NO_FILTER;
}
