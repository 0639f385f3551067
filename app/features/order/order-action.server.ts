import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { EMPTY_CART, lineKey, withLineReplaced } from "~/domain/cart";
import { LIMITS } from "~/domain/limits";
import type { Order } from "~/domain/order";
import { RESERVE_TYPES, sellingTypeOf, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith, seeOther } from "~/edge/responses";
import { apiFor } from "../auth/session.server";
import { readCart } from "../cart/priced-cart.server";
import { saveCart } from "../cart/save-cart.server";
import { answerForm, type FormResult, Invalid } from "../forms/answer.server";
import { requireShopWithCart } from "../venue/guards.server";
import { requireOrder } from "./guards.server";

export async function orderAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { venue, order } = await requireOrder(args);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    if (form.get("intent") === "order-again") return orderAgain(context, venue, order);
    if (form.get("intent") !== "cancel-order") throw errorScreen(400);
    await apiFor(context, venue).cancelOrder(order);
    return replaceWith(context.pageUrl.pathname + context.pageUrl.search);
  });
}

/** Its lines join the cart, at today's prices. The cart names any that are no longer sold. */
async function orderAgain(context: RequestContext, venue: Venue, order: Order): Promise<Response> {
  const { referenceId } =
    venue.branches.find(({ branchId }) => branchId === order.branchId) ?? venue;
  const shop = await requireShopWithCart({
    context,
    params: { referenceId, type: wayOf(order) },
  });
  const { cart } = readCart(context, shop);
  // Replaced and not added to, so that a form sent twice has one effect.
  const lines = order.choices.reduce(
    (all, line) => withLineReplaced(all, lineKey(line), line),
    cart.lines,
  );
  const fits =
    lines.length <= LIMITS.cartLines &&
    saveCart(context, shop, { ...cart, lines, revision: cart.revision + 1 });
  if (!fits) throw new Invalid([{ message: context.t("problem.cartFull") }]);
  return seeOther(shop.paths.cart);
}

function wayOf({ sellingType, reservationId }: Order): Way {
  return (
    RESERVE_TYPES.find((type) => reservationId && sellingTypeOf(type) === sellingType) ??
    sellingType ??
    EMPTY_CART.sellingType
  );
}
