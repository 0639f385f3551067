import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { suits } from "~/domain/diet";
import { LIMITS } from "~/domain/limits";
import type { Item } from "~/domain/menu";
import { matcherFor, searchable } from "~/domain/search";
import { menuListOf } from "~/domain/selling-type";
import { tidyText } from "~/domain/text";
import { joinedApart } from "~/domain/text-direction";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { apiFor } from "~/shop/account.server";
import { requireShop } from "~/shop/guards.server";
import { whyNotOffered } from "~/shop/left-out.server";
import type { Shop } from "~/shop/shop.server";
import { allHidden, currentFilter, type FiltersView, filtersView } from "../menu/filters.server";
import { type SectionView, sectionsOf } from "../menu/sections.server";

export interface SearchView extends Screen {
  readonly query: string;
  readonly filters: FiltersView | undefined;
  readonly sections: readonly SectionView[];
  readonly summary: string;
  /** Only when a search shows nothing: why, or what to try. */
  readonly empty: { readonly title: string; readonly text: string } | undefined;
}

const MOST_NAMED = 5;

export async function loadSearch(args: LoaderFunctionArgs): Promise<SearchView> {
  const { context, request } = args;
  const { t } = context;
  const shop = await requireShop(args);
  const { pathname, search, searchParams } = new URL(request.url);
  const query = tidyText(searchParams.get("q") ?? "");
  const isTooLong = query.length > LIMITS.searchQuery;
  const filter = currentFilter(context, shop);

  const inMenu = query && !isTooLong ? await findItems(context, shop, query) : [];
  const listed = inMenu.filter(({ lists }) => lists.includes(menuListOf(shop.way)));
  const matching = listed.flatMap(({ id }) => shop.offer.items.get(id) ?? []);
  const found = matching.filter((item) => suits(item, filter));
  const hidden = matching.length - found.length;
  const items = found.slice(0, LIMITS.searchResults);
  const name = t("menu.results");
  const results = {
    key: "results",
    name,
    description: "",
    kind: "plain",
    items,
    subcategories: [],
  } as const;
  const summary = isTooLong
    ? t("problem.tooLong", { name: t("menu.search"), limit: LIMITS.searchQuery })
    : t(found.length > items.length ? "menu.firstResults" : "common.itemCount", {
        count: items.length,
      });
  const whyEmpty = (): SearchView["empty"] =>
    hidden > 0 ? allHidden(t, matching, filter) : noneOffered(context, shop, listed);
  return {
    title: pageTitle(t("menu.search"), shop.venue.name),
    query,
    filters: filtersView(t, shop, filter),
    sections: items.length > 0 ? await sectionsOf(context, shop, [results], pathname + search) : [],
    summary:
      query &&
      (hidden > 0 ? `${summary} · ${t("menu.hiddenResults", { number: hidden })}` : summary),
    empty: query && items.length === 0 ? whyEmpty() : undefined,
  };
}

function noneOffered(
  context: RequestContext,
  shop: Shop,
  listed: readonly Item[],
): SearchView["empty"] {
  const { t } = context;
  if (listed.length === 0)
    return { title: t("menu.noResultsTitle"), text: t("menu.noResultsText") };
  const reasons = listed
    .slice(0, MOST_NAMED)
    .map((item) => joinedApart([item.name, whyNotOffered(context, shop, item)], " – "));
  return { title: t("group.unavailable"), text: reasons.join("\n") };
}

/** While the API is down, the names in the language on screen are searched here. */
async function findItems(
  context: RequestContext,
  { venue, menu }: Shop,
  query: string,
): Promise<Item[]> {
  const ids = await ifAnswered(apiFor(context, venue).search(venue, query));
  if (ids) return ids.flatMap((id) => menu.items.get(id) ?? []);
  const matches = matcherFor(query);
  return [...menu.items.values()].filter((item) => matches(searchable(item.name)));
}
