import type { Cart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ApiRefusal } from "~/v5/client/failures";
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
  const cart = context.cookies.read(CART_COOKIE);
  if (!venue.ordersAreIdempotent || cart?.businessId !== venue.businessId) return undefined;
  const found = await apiFor(context, venue)
    .latestOrder(venue, cart.id)
    .catch((error: unknown) => {
      if (error instanceof ApiRefusal) return undefined;
      throw error;
    });
  if (!found || recentOrders(context, venue).some(({ id }) => id === found.order.id))
    return undefined;
  const revision = Number(found.step);
  return {
    order: found.order,
    source: { ...cart, revision },
    hasCartChanged: revision !== cart.revision,
  };
}
