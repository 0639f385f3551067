import { type LoaderFunctionArgs, redirect } from "@remix-run/cloudflare";
import { looksLikeReferenceId } from "~/domain/reference-id";
import { isReserveType, sellingTypeNamed, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { errorScreen, seeOther } from "~/edge/responses";
import { ApiRefusal } from "~/v5/client/failures";
import { SUSPENDED_STATUS } from "~/v5/contract/suspended";
import { orErrorScreen } from "./api-errors.server";
import { requireNotMoved } from "./moved.server";
import { reservePath, venuePath } from "./paths";
import { type Shop, shopOf } from "./shop.server";
import { onlyWayOf } from "./ways.server";

interface RouteArgs extends Pick<LoaderFunctionArgs, "params"> {
  readonly context: RequestContext;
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

/** check-one-type: with nothing to choose, the home page is the menu. */
export function requireChoiceOfTypes(venue: Venue, request: Request): void {
  const only = onlyWayOf(venue);
  if (only) throw redirect(venuePath(venue.referenceId, only) + new URL(request.url).search);
}

export async function requireShop(args: RouteArgs): Promise<Shop> {
  const { context } = args;
  const venue = await requireVenue(args);
  const way = requireSellingType(args, venue);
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
