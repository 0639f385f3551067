import { z } from "zod";
import type { Cart } from "~/domain/cart";
import { DAY_MS } from "~/domain/duration";
import type { Order } from "~/domain/order";
import { SELLING_TYPES } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ListCookie } from "~/edge/cookies/list-cookie.server";

const recentOrder = z.object({
  businessId: z.int(),
  id: z.int(),
  secret: z.string(),
  number: z.int(),
  placedAt: z.number(),
  sellingType: z.enum(SELLING_TYPES).optional(),
  /** The cart that it came from, which a checkout form sent again will name. */
  cartId: z.string(),
  cartRevision: z.int().optional(),
  customerId: z.int().optional(),
});

type RecentOrder = z.output<typeof recentOrder>;

/** The orders that this browser may open. */
const ORDERS_COOKIE = new ListCookie(recentOrder, {
  name: "sufra_orders",
  lastsMs: 90 * DAY_MS,
  limit: 10,
});

/** Newest first. */
export function recentOrders({ cookies }: RequestContext, venue: Venue): RecentOrder[] {
  return ORDERS_COOKIE.readAt(cookies, venue);
}

/** The order that this browser knows that cart to have become. */
export function orderOfCart(
  context: RequestContext,
  venue: Venue,
  cartId: string | undefined,
): RecentOrder | undefined {
  return cartId ? recentOrders(context, venue).find((order) => order.cartId === cartId) : undefined;
}

export function isRecentOrder(context: RequestContext, venue: Venue, order: Order): boolean {
  return recentOrders(context, venue).some(({ id }) => id === order.id);
}

/** `cart` is given when the order is known to have come from it. */
export function rememberOrder({ cookies }: RequestContext, order: Order, cart?: Cart): void {
  const { businessId, id, secret, number, placedAt, sellingType, customerId } = order;
  const isSame = (known: RecentOrder): boolean => known.secret === secret;
  if (!cart && ORDERS_COOKIE.readAt(cookies, order).some(isSame)) return;
  const entry = { businessId, id, secret, number, placedAt, sellingType, customerId };
  ORDERS_COOKIE.add(
    cookies,
    { ...entry, cartId: cart?.id ?? "", cartRevision: cart?.revision },
    isSame,
  );
}

export function forgetOrdersOf({ cookies }: RequestContext, customerId: number): void {
  ORDERS_COOKIE.remove(cookies, (order) => order.customerId === customerId);
}
