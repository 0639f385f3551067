import type { Cart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { apiFor } from "../auth/session.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { confirmationPath } from "../order/confirmation";
import { recentOrders, rememberOrder } from "../order/recent-orders.server";
import { settleCart } from "../order/settle-cart.server";
import { pageAfter } from "../payment/flow.server";
import { ifAnswered } from "../venue/api-errors.server";
import { venuePath } from "../venue/paths";

export interface LostOrder {
  readonly order: Order;
  /** The cart's id, and its revision when it was ordered. */
  readonly source: Cart;
  readonly hasCartChanged: boolean;
}

/** An order from this cart whose answer never reached the browser, so that no cookie knows of it. */
export async function findLostOrder(
  context: RequestContext,
  venue: Venue,
): Promise<LostOrder | undefined> {
  const cart = context.cookies.read(CART_COOKIE);
  if (!venue.ordersAreIdempotent || cart?.businessId !== venue.businessId) return undefined;
  const found = await ifAnswered(apiFor(context, venue).latestOrder(venue, cart.id));
  if (!found || isCalledOff(found.order.status)) return undefined;
  if (recentOrders(context, venue).some(({ id }) => id === found.order.id)) return undefined;
  const revision = Number(found.step);
  return {
    order: found.order,
    source: { ...cart, revision },
    hasCartChanged: revision !== cart.revision,
  };
}

/** Does what the lost answer would have. Lines that were added since stay in the cart. */
export async function goToLostOrder(
  context: RequestContext,
  venue: Venue,
  { order, source, hasCartChanged }: LostOrder,
): Promise<Response> {
  rememberOrder(context, order, source);
  if (order.transaction && isPayable(order.transaction.state))
    return replaceWith(await pageAfter(context, venue, order.transaction));
  settleCart(context, venue, order);
  return replaceWith(
    hasCartChanged
      ? `${venuePath(venue.referenceId, "order", order.id)}?earlier`
      : confirmationPath(venue, order),
  );
}
