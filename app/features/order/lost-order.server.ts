import type { Cart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { unlessRefused } from "~/v5/client/failures";
import { apiFor } from "../auth/session.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { recentOrders } from "./recent-orders.server";

export interface LostOrder {
  readonly order: Order;
  /** The cart's id, and its revision when it was ordered. */
  readonly source: Cart;
  readonly hasCartChanged: boolean;
}

/** An order from this cart whose answer never reached the browser, so that no cookie knows of it. It throws an outage. */
export async function findLostOrder(
  context: RequestContext,
  venue: Venue,
): Promise<LostOrder | undefined> {
  const cart = context.cookies.readAt(venue, CART_COOKIE);
  if (!venue.ordersAreIdempotent || !cart) return undefined;
  const found = await unlessRefused(apiFor(context, venue).latestOrder(venue, cart.id));
  if (!found || recentOrders(context, venue).some(({ id }) => id === found.order.id))
    return undefined;
  const revision = Number(found.step);
  return {
    order: found.order,
    source: { ...cart, revision },
    hasCartChanged: revision !== cart.revision,
  };
}
