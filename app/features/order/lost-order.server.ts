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

export interface LostOrderSearch {
  readonly lost?: LostOrder;
  /** Why the cart must not be ordered, though no order can be shown. */
  readonly doubt?: "noAnswer" | "needsLogin" | undefined;
}

/** Looks for an order from this cart whose answer never reached the browser, so that no cookie knows of it. */
export async function searchForLostOrder(
  context: RequestContext,
  venue: Venue,
  timeoutMs?: number,
): Promise<LostOrderSearch> {
  const cart = context.cookies.readAt(venue, CART_COOKIE);
  if (!venue.ordersAreIdempotent || !cart) return {};
  try {
    const { order, step } = await apiFor(context, venue).latestOrder(venue, cart.id, timeoutMs);
    if (isRecentOrder(context, venue, order)) return {};
    const revision = Number(step);
    return {
      lost: { order, source: { ...cart, revision }, hasCartChanged: revision !== cart.revision },
    };
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    if (error instanceof ApiOutage) return { doubt: "noAnswer" };
    // The outage that loses an answer may also log its customer out.
    return { doubt: error.facts.needsLogin ? "needsLogin" : undefined };
  }
}
