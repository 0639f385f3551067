import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { EMPTY_MENU } from "~/domain/menu";
import { thumbnailStem } from "~/domain/picture";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { openStatusOf } from "~/kit/open-status.server";
import { venuePath } from "~/kit/paths";
import type { Screen } from "~/kit/screen";
import { reserveChoices, type TypeChoice, typeChoice } from "~/kit/type-names.server";
import { requireChoiceOfTypes, requireVenue, wayInUse } from "~/shop/guards.server";
import { categoryPath } from "~/shop/paging.server";
import { type Shop, shopOf } from "~/shop/shop.server";
import { visitTally } from "~/v5/client/tallies.server";
import { type BannerList, loadBanners } from "../banners/banners.server";
import { type HeroView, heroOf } from "../hero/hero.server";
import { currentFilter } from "../menu/filters.server";
import { type LiveOrder, liveOrders } from "../order/live-orders.server";
import { sharingOf } from "../seo/sharing.server";
import { addStructuredData } from "../seo/structured-data.server";

export interface HomeView extends Screen {
  readonly hero: HeroView;
  readonly liveOrders: readonly LiveOrder[];
  readonly types: readonly TypeChoice[];
  readonly banners: BannerList;
  readonly categories: readonly { name: string; href: string; picture: string }[];
}

const SHOWN_CATEGORIES = 6;

export async function loadHome(args: LoaderFunctionArgs): Promise<HomeView> {
  const { context } = args;
  const venue = await requireVenue(args);
  requireChoiceOfTypes(venue, args.request);
  const [menu, live] = await Promise.all([
    venue.sellingTypes.length > 0 && ifAnswered(context.publicApi.menu(venue)),
    liveOrders(context, venue),
  ]);
  const shop = await shopOf(context, venue, wayInUse(args, venue), menu || EMPTY_MENU);

  context.page.markPublic();
  if (!context.isDataRequest) context.tally(visitTally(venue));
  addStructuredData(args, shop);
  return {
    title: venue.name,
    description: venue.description,
    sharing: sharingOf(args, venue, venuePath(venue.referenceId)),
    hero: heroOf(context, venue),
    liveOrders: live,
    types: [...(await typeChoices(context, venue)), ...reserveChoices(context.t, venue)],
    categories: picturedCategories(shop),
    ...(await loadBanners(context, shop, currentFilter(context, shop))),
  };
}

/** Each type may have hours of its own, so one that is closed says so. */
async function typeChoices(context: RequestContext, venue: Venue): Promise<TypeChoice[]> {
  const hours = await ifAnswered(context.publicApi.hours(venue));
  return venue.sellingTypes.map((type) => {
    const { isOpen, label } = openStatusOf(context, venue, hours?.[type]);
    return { ...typeChoice(context.t, venue, type), ...(!isOpen && { hint: label }) };
  });
}

function picturedCategories(shop: Shop): HomeView["categories"] {
  const homes = shop.offer.categories.filter(({ kind }) => kind !== "smart");
  const pictured = homes.flatMap(({ key, name, items }) => {
    const item = items.find((each) => each.picture);
    const picture = item && thumbnailStem(shop.venue.referenceId, shop.menu, item);
    return picture ? { name, href: categoryPath(shop, key), picture } : [];
  });
  return pictured.slice(0, SHOWN_CATEGORIES);
}
