import { isReserveType } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { returningTo } from "~/kit/paths";
import { type PricedCart, readCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";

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
