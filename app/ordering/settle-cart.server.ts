import { linesLess, resetCart } from "~/domain/cart";
import type { Order, OrderAccess } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { apiFor } from "~/shop/account.server";
import { joinTab } from "~/shop/tab.server";
import { trackPurchase } from "~/shop/tracking.server";

/**
 * A cart is kept until its order is paid, and then loses what was ordered. If the order is called
 * off, the cart is free to be ordered anew. True if lines that were added later are left.
 */
export function settleCart(context: RequestContext, venue: Venue, order: Order): boolean {
  const memory = context.visitor.at(venue);
  const { cart } = memory;
  const source = memory.orders.get().find(({ id }) => id === order.id);
  if (!cart || source?.cartId !== cart.id || isPayable(order.transaction?.state)) return false;
  if (isCalledOff(order.status)) {
    memory.renewCart();
    return false;
  }
  const lines = source.cartRevision === cart.revision ? [] : linesLess(cart.lines, order.choices);
  memory.renewCart({ ...resetCart(cart), lines });
  memory.endOrder();
  // The next order starts the same way, less any reservation.
  context.visitor.chooseWay(venue, order.sellingType);
  if (memory.visit.get()?.branchId !== order.branchId) memory.visit.clear();
  const [group, { tab, branchId }] = [memory.group.get(), order];
  if (group && group.partyId === order.groupId) memory.group.set({ ...group, isFollowing: true });
  if (tab?.isOpen && tab.membership)
    joinTab(context, venue, { ...tab.membership, branchId, partyId: tab.id });
  // If its answer was lost, the draft may never have heard that it was a gift.
  if (order.gift) memory.places.returnToOwn();
  trackPurchase(context, venue, order);
  return lines.length > 0;
}

/** For a page that can do without the order. */
export function findOrder(
  context: RequestContext,
  venue: Venue,
  { id, secret }: OrderAccess,
): Promise<Order | undefined> {
  return ifAnswered(apiFor(context, venue).order(id, secret));
}
