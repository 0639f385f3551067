import { ALLERGENS, DIETS, type DietFilter } from "~/domain/diet";
import type { Translate } from "~/domain/messages";
import type { Offer } from "~/domain/offer";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import type { Shop } from "~/shop/shop.server";

export interface FilterOption {
  readonly value: string;
  readonly label: string;
  readonly isOn: boolean;
}

export interface FiltersView {
  readonly diets: readonly FilterOption[];
  readonly allergens: readonly FilterOption[];
}

const declared = new WeakMap<Offer, ReadonlySet<string>>();

/** Offers the diets that the menu has, and the allergens once it declares any item's. */
export function filtersView(
  t: Translate,
  { offer }: Shop,
  filter: DietFilter,
): FiltersView | undefined {
  const known =
    declared.get(offer) ??
    new Set(
      [...offer.items.values()].flatMap(({ diets, allergens }) => [
        ...diets,
        ...(allergens ? ALLERGENS : []),
      ]),
    );
  declared.set(offer, known);

  const options = <Name extends (typeof ALLERGENS | typeof DIETS)[number]>(
    all: readonly Name[],
    on: readonly Name[],
  ): FilterOption[] =>
    all
      .filter((name) => known.has(name) || on.includes(name))
      .map((name) => ({ value: name, label: t(`food.${name}`), isOn: on.includes(name) }));
  const view = {
    diets: options(DIETS, filter.diets),
    allergens: options(ALLERGENS, filter.without),
  };
  return view.diets.length + view.allergens.length > 0 ? view : undefined;
}

function filterIn(
  fields: FormData | URLSearchParams,
  kept: DietFilter = { without: [], diets: [] },
): DietFilter {
  return {
    without: ALLERGENS.filter((name) =>
      [...kept.without, ...fields.getAll("without")].includes(name),
    ),
    diets: DIETS.filter((name) => [...kept.diets, ...fields.getAll("diet")].includes(name)),
  };
}

/**
 * The visitor's filter, with what the address adds to it. An address that stays in the history can
 * only add, since a customer with an allergy may not notice that Back or a link has dropped it.
 */
export function currentFilter(context: RequestContext): DietFilter {
  const { visitor, pageUrl } = context;
  if (pageUrl.searchParams.has("filter")) {
    visitor.filter.change(filterIn(pageUrl.searchParams));
    throw replaceWith(addressWithout(pageUrl, "filter"));
  }
  const kept = visitor.filter.get();
  const filter = filterIn(pageUrl.searchParams, kept);
  if (filter.without.length + filter.diets.length > kept.without.length + kept.diets.length)
    visitor.filter.change(filter);
  return filter;
}

export function replaceFilter({ visitor, pageUrl }: RequestContext, form: FormData): Response {
  visitor.filter.change(filterIn(form));
  return replaceWith(addressWithout(pageUrl, "filter", "diet", "without", "page"));
}

function addressWithout(url: URL, ...names: string[]): string {
  const address = new URL(url);
  for (const name of names) address.searchParams.delete(name);
  return address.pathname + address.search;
}
