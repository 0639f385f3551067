import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { type SellingType, sellingTypeNamed, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import { CART_COOKIE } from "../cart/cookie.server";
import { recentOrders } from "../order/recent-orders.server";

/** The selling type in the address, else the cart's, else the last order's, else the venue's first. */
export function wayInUse({ context, params, request }: LoaderFunctionArgs, venue: Venue): Way {
  const named = params.type ?? new URL(request.url).searchParams.get("type") ?? "";
  const wanted = [
    named.toLowerCase(),
    sellingTypeNamed(named),
    context.cookies.read(CART_COOKIE)?.sellingType,
    recentOrders(context, venue)[0]?.sellingType,
  ];
  const offered: readonly Way[] = [
    ...venue.sellingTypes,
    ...(venue.reservations?.ordersAhead ? venue.reservations.types : []),
  ];
  return (
    wanted.flatMap((name) => offered.filter((way) => way === name))[0] ??
    venue.sellingTypes[0] ??
    "car_pickup"
  );
}

/** Nothing, where the home page has a choice to offer. */
export function onlyWayOf({ sellingTypes, reservations }: Venue): SellingType | undefined {
  return sellingTypes.length === 1 && !reservations ? sellingTypes[0] : undefined;
}
