import { type Cart, EMPTY_CART } from "~/domain/cart";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { ignoreRedirect } from "~/edge/responses";
import type { Shop } from "~/shop/shop.server";
import { searchForLostOrder } from "./lost-order.server";

/** The edit waits for it, and no answer only means that the cart stays. */
const SEARCH_TIMEOUT_MS = 1000;

/** False, with the stored cart unchanged, if this one does not fit. */
export function saveCart(context: RequestContext, { venue, way }: Shop, cart: Cart): boolean {
  const memory = context.visitor.at(venue);
  const { id, revision, lastEditId, lines } = cart;
  const place = { branchId: venue.branchId, sellingType: way };
  const isNew = !memory.cart?.lines.length;
  if (isNew && (memory.choices.get().slot?.start ?? context.now) < context.now)
    memory.choices.change({ slot: undefined });
  if (lines.length > 0) return memory.saveCart({ ...cart, ...place, id: id || randomId() });

  // An order whose answer was lost is found by its cart's id, so that stays until `dropEmptiedCart` has looked.
  const mayBeOrdered = id !== "" && !memory.orderOfCart(id);
  if (mayBeOrdered) memory.saveCart({ ...EMPTY_CART, ...place, id, revision, lastEditId });
  else memory.clearCart();
  return true;
}

/** With no cart left, the visitor's pages can come from the page cache again. */
export async function dropEmptiedCart(context: RequestContext, shop: Shop): Promise<void> {
  const memory = context.visitor.at(shop.venue);
  if (memory.cart?.lines.length !== 0) return;
  // A lapsed login would lead to the login page, which an edit has no need of.
  const search = await searchForLostOrder(context, shop, SEARCH_TIMEOUT_MS).catch(ignoreRedirect);
  if (search?.step === "send" || search?.step === "log-in") memory.clearCart();
}
