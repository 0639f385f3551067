import { ALLERGENS, DIETS, type DietFilter } from "~/domain/diet";
import { LIMITS } from "~/domain/limits";
import type { Item } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { tidyText } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { replaceWith, seeOther } from "~/edge/responses";
import { declaredIn, filterAt, filterIn } from "~/shop/filter.server";
import type { Shop } from "~/shop/shop.server";

export interface FilterOption {
  readonly value: string;
  readonly label: string;
  readonly isOn: boolean;
}

export interface FiltersView {
  readonly diets: readonly FilterOption[];
  readonly allergens: readonly FilterOption[];
  /** The names of those that are on. The form sends them back as `seen`. */
  readonly seen: string;
}

export function filtersView(
  t: Translate,
  { offer }: Shop,
  filter: DietFilter,
): FiltersView | undefined {
  const known = declaredIn(offer);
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
    seen: namesIn(filter).join(" "),
  };
  return view.diets.length + view.allergens.length > 0 ? view : undefined;
}

export function namesIn({ diets, without }: DietFilter): string[] {
  return [...diets, ...without];
}

/**
 * The visitor's filter, with what the address adds to it. An address that stays in the history can
 * only add, since a customer with an allergy may not notice that Back or a link has dropped it.
 */
export function currentFilter(context: RequestContext, shop: Shop): DietFilter {
  const { visitor, pageUrl } = context;
  if (pageUrl.searchParams.has("filter")) {
    visitor.filter.change(filterIn(pageUrl.searchParams));
    throw replaceWith(addressWithout(pageUrl, "filter"));
  }
  const kept = visitor.filter.get();
  const filter = filterIn(pageUrl.searchParams, kept);
  if (namesIn(filter).length > namesIn(kept).length) visitor.filter.change(filter);
  return filterAt(context, shop);
}

/**
 * A form takes off only what it showed as on, since another tab or a later page may have added to
 * the filter. A program that sends no `seen` replaces the whole of it.
 */
export function changeFilter(context: RequestContext, form: FormData): Response {
  const { visitor, pageUrl, isDataRequest } = context;
  const before = visitor.filter.get();
  const seen = form.has("seen") ? String(form.get("seen")).split(" ") : namesIn(before);
  const isUnseen = (name: string): boolean => !seen.includes(name);
  const unseen = { without: before.without.filter(isUnseen), diets: before.diets.filter(isUnseen) };
  const intent = form.get("intent");
  const filter = intent === "clear-filter" ? unseen : filterIn(form, unseen);
  visitor.filter.change(filter);

  const next = new URL(pageUrl);
  // One character over the limit is enough for the search to say that it is too long.
  if (form.has("q"))
    next.searchParams.set("q", tidyText(String(form.get("q"))).slice(0, LIMITS.searchQuery + 1));
  const address = addressWithout(next, "filter", "diet", "without", "page");
  // Back from the search leads to the menu that opened it.
  const response = intent === "search" ? seeOther(address) : replaceWith(address);
  const isStricter = namesIn(filter).some((name) => !namesIn(before).includes(name));
  // With no script to check them, the pages that Back would restore have to be thrown away.
  if (isStricter && !isDataRequest) response.headers.set("Clear-Site-Data", '"cache"');
  return response;
}

function addressWithout(url: URL, ...names: string[]): string {
  const address = new URL(url);
  for (const name of names) address.searchParams.delete(name);
  return address.pathname + address.search;
}

/** What to say when the filter has hidden every one of these items. */
export function allHidden(
  t: Translate,
  items: readonly Item[],
  { without }: DietFilter,
): { title: string; text: string } {
  const isUnstated = without.length > 0 && items.every(({ allergens }) => !allergens);
  return {
    title: t("menu.noResultsTitle"),
    text: t(isUnstated ? "menu.allergenCaution" : "menu.noMatchText"),
  };
}
