import type { Cart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ApiOutage, isApiFailure } from "~/v5/client/failures";
import { apiFor } from "../auth/session.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { isRecentOrder } from "./recent-orders.server";

export interface LostOrder {
  readonly order: Order;
  /** The cart's id, and its revision when it was ordered. */
  readonly source: Cart;
  readonly hasCartChanged: boolean;
}

interface LostOrderSearch {
  readonly lost?: LostOrder;
  /** The API did not say, so there may be one. */
  readonly hasFailed?: boolean;
}

/** Looks for an order from this cart whose answer never reached the browser, so that no cookie knows of it. */
export async function searchForLostOrder(
  context: RequestContext,
  venue: Venue,
): Promise<LostOrderSearch> {
  const cart = context.cookies.readAt(venue, CART_COOKIE);
  if (!venue.ordersAreIdempotent || !cart) return {};
  try {
    const { order, step } = await apiFor(context, venue).latestOrder(venue, cart.id);
    if (isRecentOrder(context, venue, order)) return {};
    const revision = Number(step);
    return {
      lost: { order, source: { ...cart, revision }, hasCartChanged: revision !== cart.revision },
    };
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    return { hasFailed: error instanceof ApiOutage };
  }
}
