import { type Cart, EMPTY_CART } from "~/domain/cart";
import { HOUR_MS } from "~/domain/duration";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { ignoreRedirect } from "~/edge/responses";
import { searchForLostOrder } from "../order/lost-order.server";
import { orderOfCart } from "../order/recent-orders.server";
import type { Shop } from "../venue/shop.server";
import { CART_COOKIE } from "./cookie.server";

/** Long enough for a customer who has given up on a lost answer to start again. */
const EMPTIED_CART_COOKIE = { ...CART_COOKIE, lastsMs: 3 * HOUR_MS };

/** The edit waits for it, and no answer only means that the cookie stays. */
const SEARCH_TIMEOUT_MS = 1000;

/** False, with the stored cart unchanged, if this one does not fit in its cookies. */
export function saveCart(context: RequestContext, { venue, way }: Shop, cart: Cart): boolean {
  const { cookies } = context;
  const { id, revision, lastEditId, lines } = cart;
  const place = { businessId: venue.businessId, branchId: venue.branchId, sellingType: way };
  if (lines.length > 0)
    return cookies.write(CART_COOKIE, { ...cart, ...place, id: id || randomId() });

  // An order whose answer was lost is found by its cart's id, so that stays until `dropEmptiedCart` has looked.
  const mayBeOrdered = id !== "" && !orderOfCart(context, venue, id);
  if (mayBeOrdered)
    cookies.write(EMPTIED_CART_COOKIE, { ...EMPTY_CART, ...place, id, revision, lastEditId });
  else cookies.clear(CART_COOKIE);
  return true;
}

/** With no cookie left, the visitor's pages can come from the page cache again. */
export async function dropEmptiedCart(context: RequestContext, { venue }: Shop): Promise<void> {
  if (context.cookies.readAt(venue, CART_COOKIE)?.lines.length !== 0) return;
  // A lapsed login would lead to the login page, which an edit has no need of.
  const search = await searchForLostOrder(context, venue, SEARCH_TIMEOUT_MS).catch(ignoreRedirect);
  if (search && !search.lost && search.doubt !== "noAnswer") context.cookies.clear(CART_COOKIE);
}
