import { EMPTY_CART } from "~/domain/cart";
import { isOrdered } from "~/domain/group";
import { isReserveType } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { replaceWith } from "~/edge/responses";
import { returningTo } from "~/kit/paths";
import { type PricedCart, readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { openTabMembership } from "~/shop/tab.server";

/** A further round on a tab has nothing to ask, so it needs no page of its own either. */
export function hasFastCheckout(context: RequestContext, { way, venue, group }: Shop): boolean {
  return (
    way === "dinein" &&
    !group &&
    (venue.hasFastCheckout || openTabMembership(context, venue) !== undefined)
  );
}

/** fast-checkout: the cart carries the order form. */
export function requireOwnCheckoutPage(context: RequestContext, shop: Shop): void {
  if (hasFastCheckout(context, shop)) throw replaceWith(shop.paths.cart);
}

/** Only a group's host checks out. Their cart's id names the order, so they need one even with no lines. */
export function requireHostOfAnyGroup(
  { visitor }: RequestContext,
  { group, venue, paths }: Shop,
): void {
  if (!group) return;
  if (!group.current.self.isHost) throw replaceWith(paths.cart);
  const memory = visitor.at(venue);
  if (!memory.cart)
    memory.saveCart({
      ...EMPTY_CART,
      id: randomId(),
      branchId: venue.branchId,
      sellingType: group.current.sellingType,
    });
}

/** can-checkout: on to the page that shows the reason, unless an order could be placed. */
export function requireCanCheckout(context: RequestContext, shop: Shop): PricedCart {
  requireHostOfAnyGroup(context, shop);
  if (shop.group && isOrdered(shop.group.current)) throw replaceWith(shop.paths.cart);
  const priced = readWholeOrder(context, shop);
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
