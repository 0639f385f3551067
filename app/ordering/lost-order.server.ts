import type { Cart } from "~/domain/cart";
import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { isOrderFor } from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { confirmationPath, orderPath, placedEarlierPath } from "~/kit/paths";
import { apiFor } from "~/shop/account.server";
import { readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { ApiOutage, isApiFailure } from "~/v5/client/failures";
import type { EarlierAttempt, NextStep } from "./earlier-attempt";
import { nextStep } from "./earlier-attempt";
import { pageAfter } from "./payment.server";
import { findOrder, settleCart } from "./settle-cart.server";
import type { ShownOrder } from "./shown-order.server";

// A cart may already have become an order: one that waits to be paid, or whose answer was lost.

interface LostOrder {
  readonly order: Order;
  /** The cart's id, and its revision when it was ordered. */
  readonly source: Cart;
}

interface Search {
  readonly step: NextStep;
  /** Given when the step is to show it. */
  readonly lost?: LostOrder;
}

/** Looks for an order from this cart whose answer never reached the browser. */
export async function searchForLostOrder(
  context: RequestContext,
  { venue, type, booking }: Pick<Shop, "venue"> & Partial<Pick<Shop, "type" | "booking">>,
  timeoutMs?: number,
): Promise<Search> {
  const { cart, orders } = context.visitor.at(venue);
  const after = (earlier: EarlierAttempt): Search => ({ step: nextStep(earlier) });
  if (!venue.ordersAreIdempotent || !cart) return after({ state: "none" });
  try {
    const { order, step } = await apiFor(context, venue).latestOrder(venue, cart.id, timeoutMs);
    // `requireNoOrderYet` deals with one that the browser knows of.
    if (orders.get().some(({ id }) => id === order.id)) return after({ state: "none" });
    const revision = Number(step);
    const isSame =
      revision === cart.revision &&
      order.sellingType === type &&
      (!booking || isOrderFor(order, venue.branchId, booking));
    return {
      ...after({ state: "found", isKnown: false, isSame, isCalledOff: isCalledOff(order.status) }),
      lost: { order, source: { ...cart, revision } },
    };
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    if (error instanceof ApiOutage) return after({ state: "unreachable" });
    // The outage that loses an answer may also log its customer out.
    return after(error.facts.needsLogin ? { state: "hidden", isKnown: false } : { state: "none" });
  }
}

/** A cart whose order is waiting to be paid leads to that, so that it is not ordered a second time. */
export async function requireNoOrderYet(
  context: RequestContext,
  { venue, booking }: Shop,
): Promise<void> {
  const recent = context.visitor.at(venue).orderOfCart(context.visitor.at(venue).cart?.id);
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
  shown: ShownOrder | undefined,
): Promise<void> {
  const { venue } = shop;
  const { cart, lines } = readWholeOrder(context, shop);
  const earlier = context.visitor.at(venue).orderOfCart(shown?.cartId);
  if (earlier && earlier.cartId !== cart.id) {
    const order = lines.length > 0 && (await findOrder(context, venue, earlier));
    if (!order || !isCalledOff(order.status))
      throw replaceWith(orderPath(venue.referenceId, earlier.id));
  }
  if (lines.length === 0) throw replaceWith(shop.paths.cart);
}

export async function requireNoLostOrder(context: RequestContext, shop: Shop): Promise<void> {
  const { step, lost } = await searchForLostOrder(context, shop);
  if (lost) throw await goToLostOrder(context, shop, lost, step === "show-unchanged");
}

/** Does what the lost answer would have. Lines that were added since stay in the cart. */
export async function goToLostOrder(
  context: RequestContext,
  shop: Shop,
  { order, source }: LostOrder,
  hasIgnoredChanges: boolean,
): Promise<Response> {
  const { venue, paths } = shop;
  context.visitor.at(venue).rememberOrder(order, source);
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
