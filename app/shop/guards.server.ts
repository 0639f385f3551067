import { type LoaderFunctionArgs, redirect, redirectDocument } from "@remix-run/cloudflare";
import { looksLikeReferenceId } from "~/domain/reference-id";
import type { SellingType } from "~/domain/selling-type";
import { isReserveType, sellingTypeNamed, type Way } from "~/domain/selling-type";
import { isWebAddress } from "~/domain/social";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { errorScreen, seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { withNotice } from "~/kit/notices.server";
import { reservePath, venuePath } from "~/kit/paths";
import { ApiRefusal } from "~/v5/client/failures";
import { SUSPENDED_STATUS } from "~/v5/contract/suspended";
import type { Delivery } from "./delivery.server";
import { joinedGroupAt } from "./group.server";
import { type Shop, shopOf } from "./shop.server";
import { prolongVisit } from "./table.server";

interface RouteArgs extends Pick<LoaderFunctionArgs, "params"> {
  readonly context: RequestContext;
  readonly request?: Pick<Request, "method">;
}

/** fetchBusiness: the venue in the address, or the one whose own domain this is. */
export async function requireVenue({ context, params }: RouteArgs): Promise<Venue> {
  const { domainOwner, publicApi } = context;
  const referenceId = params.referenceId ?? domainOwner?.referenceId ?? "";
  if (!looksLikeReferenceId(referenceId)) throw errorScreen(404);
  const venue = await orErrorScreen(
    context,
    publicApi.venue(referenceId).catch((error: unknown) => {
      if (error instanceof ApiRefusal) requireNotMoved(context, referenceId, error.facts.movedTo);
      throw error;
    }),
  );
  if (domainOwner && domainOwner.businessId !== venue.businessId) throw errorScreen(404);
  requireNotMoved(context, referenceId, venue.movedTo);
  return venue;
}

/** check-selling-type: an unknown type is not found, and one that is not offered leads home. */
function requireSellingType({ context, params }: RouteArgs, venue: Venue): Way {
  const name = params.type?.toLowerCase() ?? "";
  if (isReserveType(name) && venue.reservations?.types.includes(name)) {
    if (venue.reservations.ordersAhead) return name;
    throw seeOther(reservePath(venue.referenceId, name));
  }
  const type = sellingTypeNamed(name);
  if (!type) throw errorScreen(404);
  if (!venue.sellingTypes.includes(type)) throw seeOther(homePath(context, venue));
  return type;
}

/** A group has one way to order. A form that was sent from another way's page is still taken. */
async function requireGroupsWay(
  { context, request }: RouteArgs,
  venue: Venue,
  asked: Way,
): Promise<Way> {
  if (isReserveType(asked)) return asked;
  // Without the group, an addition would go to the customer's own cart.
  const group = await orErrorScreen(context, joinedGroupAt(context, venue));
  const way = venue.sellingTypes.find((each) => each === group?.current.sellingType) ?? asked;
  if (way === asked || request?.method !== "GET") return way;
  const { pathname, search } = context.pageUrl;
  const path = pathname.replace(/^\/[^/]+\/[^/]+/, venuePath(venue.referenceId, way));
  throw seeOther(withNotice(path + search, "groupWay"));
}

/** check-one-type: with nothing to choose, the home page is the menu. */
export function requireChoiceOfTypes(venue: Venue, request: Request): void {
  const only = onlyWayOf(venue);
  if (only) throw redirect(venuePath(venue.referenceId, only) + new URL(request.url).search);
}

export async function requireShop(args: RouteArgs): Promise<Shop> {
  const { context } = args;
  const venue = await requireVenue(args);
  const way = await requireGroupsWay(args, venue, requireSellingType(args, venue));
  // Opening any page of a way chooses it. A visitor who stays with the usual one needs no cookie.
  if (way !== usualWay(context, venue)) context.visitor.chooseWay(venue, way);
  prolongVisit(context, venue);
  const whenDown = "problem.menuUnavailable";
  const menu = await orErrorScreen(
    context,
    context.publicApi.menu(venue).catch((error: unknown) => {
      if (!(error instanceof ApiRefusal) || error.facts.status === SUSPENDED_STATUS) throw error;
      requireNotMoved(context, venue.referenceId, error.facts.movedTo);
      throw errorScreen(502, { message: error.facts.message || context.t(whenDown) });
    }),
    whenDown,
  );
  return shopOf(context, venue, way, menu);
}

/** A menu that is only for browsing has no cart and no checkout. */
export async function requireShopWithCart(args: RouteArgs): Promise<Shop> {
  const shop = await requireShop(args);
  if (!shop.venue.hasCart) throw seeOther(shop.paths.menu);
  return shop;
}

export function homePath({ domainOwner }: RequestContext, { referenceId }: Venue): string {
  return domainOwner?.referenceId === referenceId ? "/" : venuePath(referenceId);
}

/** Follows the API's `redirect` to a web address. One within the venue leads only from its home, or it would never end. */
function requireNotMoved(
  { pageUrl, domainOwner }: RequestContext,
  referenceId: string,
  address: string | undefined,
): void {
  if (!address || !URL.canParse(address, pageUrl)) return;
  const target = new URL(address, pageUrl);
  const segmentsOf = ({ pathname }: URL): string[] =>
    pathname.toLowerCase().split("/").filter(Boolean);
  const [here, there] = [segmentsOf(pageUrl), segmentsOf(target)];
  const isWithin =
    target.host === pageUrl.host &&
    (domainOwner || [referenceId.toLowerCase(), here[0]].includes(there[0]));
  if (isWebAddress(target.href) && (!isWithin || (here.length <= 1 && there.length > 1)))
    throw redirectDocument(target.href);
}

/** The way in the address, else the one that was last chosen. */
export function wayInUse({ context, params, request }: LoaderFunctionArgs, venue: Venue): Way {
  const named = params.type ?? new URL(request.url).searchParams.get("type") ?? "";
  return (
    firstOffered(venue, [named.toLowerCase(), sellingTypeNamed(named)]) ?? usualWay(context, venue)
  );
}

/** The chosen way, else the cart's, else the last order's, else the venue's first. */
function usualWay({ visitor }: RequestContext, venue: Venue): Way {
  const { cart, orders } = visitor.at(venue);
  const wanted = [visitor.wayAt(venue), cart?.sellingType, orders.get()[0]?.sellingType];
  return firstOffered(venue, wanted) ?? venue.sellingTypes[0] ?? "car_pickup";
}

function firstOffered(venue: Venue, wanted: readonly (string | undefined)[]): Way | undefined {
  const offered: readonly Way[] = [
    ...venue.sellingTypes,
    ...(venue.reservations?.ordersAhead ? venue.reservations.types : []),
  ];
  return wanted.flatMap((name) => offered.filter((way) => way === name))[0];
}

/** Nothing, where the home page has a choice to offer. */
export function onlyWayOf({ sellingTypes, reservations }: Venue): SellingType | undefined {
  return sellingTypes.length === 1 && !reservations ? sellingTypes[0] : undefined;
}

export type DeliveryShop = Shop & { readonly delivery: Delivery };

export async function requireDeliveryShop(args: LoaderFunctionArgs): Promise<DeliveryShop> {
  const { delivery, ...shop } = await requireShopWithCart(args);
  if (!delivery) throw errorScreen(404);
  return { ...shop, delivery };
}
