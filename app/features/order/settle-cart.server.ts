import { linesLess, resetCart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { CART_COOKIE, renewCart } from "../cart/cookie.server";
import { COUPON_COOKIE } from "../coupon/cookie.server";
import { leavePlace, settleAt } from "../delivery/cookie.server";
import { PLAN_COOKIE } from "../plan/cookie.server";
import { trackPurchase } from "../tracking/steps.server";
import { recentOrders } from "./recent-orders.server";

/**
 * A cart is kept until its order is paid, and then loses what was ordered. If the order is called
 * off, the cart is free to be ordered anew. True if lines that were added later are left.
 */
export function settleCart(context: RequestContext, venue: Venue, order: Order): boolean {
  const { cookies } = context;
  const cart = cookies.read(CART_COOKIE);
  const source = recentOrders(context, venue).find(({ id }) => id === order.id);
  if (!cart || source?.cartId !== cart.id || isPayable(order.transaction?.state)) return false;
  if (isCalledOff(order.status)) {
    renewCart(cookies, cart);
    return false;
  }
  const lines = source.cartRevision === cart.revision ? [] : linesLess(cart.lines, order.choices);
  if (lines.length > 0) cookies.write(CART_COOKIE, { ...resetCart(cart), id: randomId(), lines });
  else cookies.clear(CART_COOKIE);
  cookies.clear(COUPON_COOKIE);
  cookies.clear(PLAN_COOKIE);
  trackPurchase(context, venue, order);
  rememberDestination(context, venue, order);
  return lines.length > 0;
}

function rememberDestination(
  context: RequestContext,
  venue: Venue,
  { destination, gift }: Order,
): void {
  if (!destination) return;
  const { areaId, pin, country, address } = destination;
  if (gift) leavePlace(context, venue);
  else
    settleAt(context, venue, {
      whereabouts: { areaId, pin, country: country || undefined },
      address,
    });
}
