import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { suits } from "~/domain/diet";
import { narrowed, type OfferedCategory } from "~/domain/offer";
import { isReserveType } from "~/domain/selling-type";
import { idFrom } from "~/edge/parameters";
import { errorScreen, seeOther } from "~/edge/responses";
import { pageTitle, type Screen } from "~/kit/screen";
import { type TypeChoice, typeChoice } from "~/kit/type-names.server";
import { categoryPath, ITEMS_PER_PAGE, isPaged } from "~/shop/paging.server";
import type { Shop } from "~/shop/shop.server";
import { visitTally } from "~/v5/client/tallies.server";
import { type BannerList, loadBanners } from "../banners/banners.server";
import { type Introduction, introductionOf } from "../hero/hero.server";
import { calorieNoteOf } from "../item/facts.server";
import { type LiveOrder, liveOrders } from "../order/live-orders.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { sharingOf } from "../seo/sharing.server";
import { addStructuredData } from "../seo/structured-data.server";
import { allHidden, currentFilter, type FiltersView, filtersView } from "./filters.server";
import { type SectionView, sectionsOf } from "./sections.server";

interface MenuLink {
  readonly label: string;
  readonly href: string;
}

export interface MenuView extends Screen {
  readonly introduction: Introduction;
  readonly liveOrders: readonly LiveOrder[];
  readonly types: readonly TypeChoice[];
  readonly banners: BannerList;
  readonly planLinks: readonly PlanLink[];
  readonly filters: FiltersView | undefined;
  /** Given when the page shows one category, and the others are pages of their own. */
  readonly categoryLinks: readonly (MenuLink & { key: string })[] | undefined;
  readonly sections: readonly SectionView[];
  /** What to say when there are no sections. */
  readonly empty: { title: string; text: string } | undefined;
  readonly pageLinks: readonly MenuLink[];
  readonly calorieNote: string | undefined;
}

export interface Page extends Pick<MenuView, "categoryLinks" | "pageLinks"> {
  readonly shown: readonly OfferedCategory[];
  readonly path: string;
}

export async function menuView(args: LoaderFunctionArgs, shop: Shop): Promise<MenuView> {
  const { context, params, request } = args;
  const { t } = context;
  const { venue, offer, paths } = shop;
  const { pathname, search } = new URL(request.url);
  const filter = currentFilter(context, shop);
  const isFiltered = filter.without.length + filter.diets.length > 0;
  const categories = isFiltered
    ? narrowed(offer.categories, (item) => suits(item, filter))
    : offer.categories;
  const { shown, path, ...links } =
    params.categoryId === undefined && !isPaged(categories)
      ? { shown: categories, path: paths.menu, categoryLinks: undefined, pageLinks: [] }
      : oneCategory(args, shop, categories);

  if (!context.isDataRequest) context.tally(visitTally(venue));
  addStructuredData(args, shop, shown);
  const [sections, { banners }, planLinks, live] = await Promise.all([
    sectionsOf(context, shop, shown, isFiltered ? pathname + search : undefined),
    loadBanners(context, shop, filter),
    planLinksOf(context, shop, path),
    liveOrders(context, venue),
  ]);
  return {
    title: pageTitle((params.categoryId && shown[0]?.name) || t("tab.menu"), venue.name),
    description: venue.description,
    sharing: sharingOf(args, venue, params.categoryId ? path : paths.menu),
    // Where there is a home page, that has the description, and the dishes start higher here.
    introduction: {
      ...introductionOf(venue),
      ...(venue.sellingTypes.length > 1 && { description: "" }),
    },
    // A reservation's menu is a step in reserving, and not a way among the others.
    types:
      isReserveType(shop.way) || shop.group || venue.sellingTypes.length < 2
        ? []
        : venue.sellingTypes.map((type) => typeChoice(t, venue, type)),
    liveOrders: live,
    banners,
    planLinks,
    filters: filtersView(t, shop, filter),
    sections,
    calorieNote: shown.map(({ items }) => calorieNoteOf(t, items)).find(Boolean),
    empty:
      sections.length > 0
        ? undefined
        : isFiltered
          ? allHidden(t, [...offer.items.values()], filter)
          : { title: t("menu.emptyTitle"), text: t("menu.emptyText") },
    ...links,
  };
}

export function oneCategory(
  { context: { t }, params, request }: LoaderFunctionArgs,
  shop: Shop,
  categories: readonly OfferedCategory[],
): Page {
  const key = params.categoryId ?? categories[0]?.key;
  const category = categories
    .flatMap((each) => [each, ...each.subcategories])
    .find((each) => each.key === key);
  // It exists, but has nothing to show at this hour or under these filters.
  const { categories: plain, smartCategories: smart } = shop.menu;
  const exists =
    plain.some(({ id }) => `${id}` === key) || smart.some(({ id }) => `smart-${id}` === key);
  if (!category && exists) throw seeOther(shop.paths.menu);
  const page = idFrom(new URL(request.url).searchParams.get("page")) || 1;
  const onPage = new Set(category?.items.slice((page - 1) * ITEMS_PER_PAGE, page * ITEMS_PER_PAGE));
  if (!category || onPage.size === 0) throw errorScreen(404);

  const link = (label: string, to: OfferedCategory, number = 1): MenuLink => ({
    label,
    href: categoryPath(shop, to.key, number),
  });
  const following = categories.includes(category) && categories[categories.indexOf(category) + 1];
  const pageLinks = page > 1 ? [link(t("menu.previousPage"), category, page - 1)] : [];
  if (category.items.length > page * ITEMS_PER_PAGE)
    pageLinks.push(link(t("menu.nextPage"), category, page + 1));
  else if (following)
    pageLinks.push(link(t("menu.nextCategory", { name: following.name }), following));
  return {
    shown: narrowed([category], (item) => onPage.has(item)),
    path: categoryPath(shop, category.key, page),
    categoryLinks: categories.map((each) => ({ key: each.key, ...link(each.name, each) })),
    pageLinks,
  };
}
