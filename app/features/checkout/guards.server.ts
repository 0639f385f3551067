import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { isOrderFor } from "~/domain/reservation";
import { isReserveType } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { apiFor } from "../auth/session.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { type PricedCart, readCart } from "../cart/priced-cart.server";
import { confirmationPath } from "../order/confirmation";
import { findOrder } from "../order/find-order.server";
import { findLostOrder, type LostOrder } from "../order/lost-order.server";
import { recentOrders, rememberOrder } from "../order/recent-orders.server";
import { settleCart } from "../order/settle-cart.server";
import { pageAfter } from "../payment/flow.server";
import { ifAnswered, orErrorScreen } from "../venue/api-errors.server";
import { returningTo, venuePath } from "../venue/paths";
import type { Shop } from "../venue/shop.server";

export function hasFastCheckout({ way, venue }: Shop): boolean {
  return way === "dinein" && venue.hasFastCheckout;
}

/** fast-checkout: the cart carries the order form. */
export function requireOwnCheckoutPage(shop: Shop): void {
  if (hasFastCheckout(shop)) throw replaceWith(shop.paths.cart);
}

/** can-checkout: on to the page that shows the reason, unless an order could be placed. */
export function requireCanCheckout(context: RequestContext, shop: Shop): PricedCart {
  const priced = readCart(context, shop);
  if (priced.lines.length > 0) requireDestination(shop);
  if (priced.lines.length === 0 || shop.timing.obstacle || priced.shortOfMinimum > 0)
    throw replaceWith(shop.paths.cart);
  return priced;
}

/** A delivery needs its place, and an order ahead its reservation's time. */
export function requireDestination({ way, booking, delivery, paths }: Shop): void {
  if (isReserveType(way) && !booking) throw replaceWith(paths.time);
  if (delivery && !delivery.destination) throw replaceWith(returningTo(paths.area, paths.checkout));
}

/** A cart whose order is waiting to be paid leads to that, so that it is not ordered a second time. */
export async function requireNoOrderYet(
  context: RequestContext,
  { venue, booking }: Shop,
): Promise<void> {
  const cartId = context.cookies.read(CART_COOKIE)?.id;
  const recent = recentOrders(context, venue).find((each) => each.cartId === cartId);
  let order = recent && (await findOrder(context, venue, recent));
  if (
    order?.transaction &&
    isPayable(order.transaction.state) &&
    booking &&
    !isOrderFor(order, venue.branchId, booking)
  ) {
    // They have chosen another time since, and must not be led to pay for the old one.
    await orErrorScreen(
      apiFor(context, venue).payments.abandon(order.transaction),
      context.t("payment.unconfirmedText"),
    );
    order = await findOrder(context, venue, order);
  }
  if (!order) return;
  if (order.transaction && !isCalledOff(order.status))
    throw replaceWith(await pageAfter(context, venue, order.transaction));
  settleCart(context, venue, order);
}

export async function requireNoLostOrder(context: RequestContext, shop: Shop): Promise<void> {
  const lost = await ifAnswered(findLostOrder(context, shop.venue));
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
    hasIgnoredChanges && !isCalledOff(order.status)
      ? `${venuePath(venue.referenceId, "order", order.id)}?earlier`
      : confirmationPath(venue, order),
  );
}
