import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { isOrderFor } from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { apiFor } from "../auth/session.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { readCart } from "../cart/priced-cart.server";
import { confirmationPath, placedEarlierPath } from "../order/confirmation";
import { findOrder } from "../order/find-order.server";
import { type LostOrder, searchForLostOrder } from "../order/lost-order.server";
import { orderOfCart, rememberOrder } from "../order/recent-orders.server";
import { settleCart } from "../order/settle-cart.server";
import { pageAfter } from "../payment/flow.server";
import { orErrorScreen } from "../venue/api-errors.server";
import { orderPath } from "../venue/paths";
import type { Shop } from "../venue/shop.server";
import type { Seen } from "./seen.server";

// A cart may already have become an order: one that waits to be paid, or whose answer was lost.

/** A cart whose order is waiting to be paid leads to that, so that it is not ordered a second time. */
export async function requireNoOrderYet(
  context: RequestContext,
  { venue, booking }: Shop,
): Promise<void> {
  const recent = orderOfCart(context, venue, context.cookies.read(CART_COOKIE)?.id);
  let order = recent && (await findOrder(context, venue, recent));
  if (
    order?.transaction &&
    isPayable(order.transaction.state) &&
    booking &&
    !isOrderFor(order, venue.branchId, booking)
  ) {
    // They have chosen another time since, and must not be led to pay for the old one.
    await orErrorScreen(
      context,
      apiFor(context, venue).payments.abandon(order.transaction),
      "payment.unconfirmedText",
    );
    order = await findOrder(context, venue, order);
  }
  if (!order) return;
  if (order.transaction && !isCalledOff(order.status))
    throw replaceWith(await pageAfter(context, venue, order.transaction));
  settleCart(context, venue, order);
}

/** A form sent again after Back still names its cart, which has become an order, unless that was called off. */
export async function requireUnorderedCart(
  context: RequestContext,
  shop: Shop,
  seen: Seen | undefined,
): Promise<void> {
  const { venue } = shop;
  const { cart, lines } = readCart(context, shop);
  const earlier = orderOfCart(context, venue, seen?.cartId);
  if (earlier && earlier.cartId !== cart.id) {
    const order = lines.length > 0 && (await findOrder(context, venue, earlier));
    if (!order || !isCalledOff(order.status))
      throw replaceWith(orderPath(venue.referenceId, earlier.id));
  }
  if (lines.length === 0) throw replaceWith(shop.paths.cart);
}

export async function requireNoLostOrder(context: RequestContext, shop: Shop): Promise<void> {
  const { lost } = await searchForLostOrder(context, shop.venue);
  if (lost) throw await goToLostOrder(context, shop, lost, differsFrom(shop, lost));
}

/** Whether the customer is now asking for something else than that order. */
export function differsFrom(
  { venue, type, booking }: Shop,
  { order, hasCartChanged }: LostOrder,
): boolean {
  return (
    hasCartChanged ||
    order.sellingType !== type ||
    (!!booking && !isOrderFor(order, venue.branchId, booking))
  );
}

/** Does what the lost answer would have. Lines that were added since stay in the cart. */
export async function goToLostOrder(
  context: RequestContext,
  shop: Shop,
  { order, source }: LostOrder,
  hasIgnoredChanges: boolean,
): Promise<Response> {
  const { venue, paths } = shop;
  rememberOrder(context, order, source);
  if (isPayable(order.transaction?.state)) {
    // It leads on to the payment, or gives the order up if its reservation has been changed.
    await requireNoOrderYet(context, shop);
    return replaceWith(paths.checkout);
  }
  settleCart(context, venue, order);
  return replaceWith(
    hasIgnoredChanges ? placedEarlierPath(venue, order) : confirmationPath(venue, order),
  );
}
