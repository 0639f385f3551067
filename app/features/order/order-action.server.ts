import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { EMPTY_CART, lineKey, withLineAdded } from "~/domain/cart";
import type { Choice } from "~/domain/choice";
import { LIMITS } from "~/domain/limits";
import type { Order } from "~/domain/order";
import { RESERVE_TYPES, sellingTypeOf, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith, seeOther } from "~/edge/responses";
import { readablePhone } from "~/kit/customer-text.server";
import { answerForm, type FormResult, Invalid } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { billPath } from "~/kit/paths";
import { pushSubscriptionIn } from "~/kit/push-form.server";
import { saveCart } from "~/ordering/save-cart.server";
import { apiFor, refreshAccount } from "~/shop/account.server";
import { requireShopWithCart } from "~/shop/guards.server";
import { readCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { takePlaceOnTab } from "~/shop/tab.server";
import { isRefusal } from "~/v5/client/failures";
import { requireOrder } from "./guards.server";

export async function orderAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { venue, order } = await requireOrder(args);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    if (form.get("intent") === "order-again") return orderAgain(context, venue, order);
    if (form.get("intent") === "open-bill") return openBill(context, venue, order);
    if (form.get("intent") === "open-invitation") return openBill(context, venue, order, "#invite");
    await changeOrder(context, venue, order, form).catch((error: unknown) => {
      // The order has moved on, which the page will show. Only a cancellation that is too late needs saying.
      if (!isRefusal(error, "status_not_allowed") || form.get("intent") === "cancel-order")
        throw error;
    });
    return replaceWith(context.pageUrl.pathname + context.pageUrl.search);
  });
}

/** Whoever can open a round can open its bill, on a second device too. */
async function openBill(
  context: RequestContext,
  venue: Venue,
  { tab, branchId }: Order,
  anchor = "",
): Promise<Response> {
  const { referenceId } = venue.branches.find((each) => each.branchId === branchId) ?? venue;
  if (!(await takePlaceOnTab(context, venue, branchId, tab)))
    throw new Invalid([{ message: context.t("refusal.tab_closed") }]);
  return seeOther(billPath(referenceId) + anchor);
}

function changeOrder(
  context: RequestContext,
  venue: Venue,
  order: Order,
  form: FormData,
): Promise<unknown> {
  const api = apiFor(context, venue);
  switch (form.get("intent")) {
    case "cancel-order":
      return api.cancelOrder(order);
    case "arrive":
      return api.arrive(order);
    case "subscribe-push":
      return api.subscribe(order, { channel: "push", ...pushSubscriptionIn(context.t, form) });
    case "subscribe-sms":
      return api.subscribe(order, { channel: "sms" });
    case "subscribe-whatsapp":
      return api.subscribe(order, { channel: "whatsapp" });
    case "unsubscribe":
      return api.unsubscribe(order, String(form.get("endpoint") ?? ""));
    default:
      throw errorScreen(400);
  }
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
  // A form that is sent twice has one effect.
  const lastEditId = `again-${order.id}`;
  if (cart.lastEditId !== lastEditId) {
    const lines = order.choices.reduce((all, line) => withOrderedLine(shop, all, line), cart.lines);
    const unsaved = await saveCart(context, shop, {
      ...cart,
      lines,
      lastEditId,
      tipPercent: 0,
      revision: cart.revision + 1,
    });
    if (unsaved) throw new Invalid([unsaved]);
  }
  if (shop.group) return seeOther(shop.paths.cart);
  const hadTime = shop.timing.slot && context.visitor.at(venue).choices.get().slot;
  await startCheckoutFrom(context, shop, order);
  return seeOther(
    withNotice(shop.paths.cart, "orderedAgain", ...(hadTime ? (["timeCleared"] as const) : [])),
  );
}

/** A count that would pass the item's limit stops at it. */
function withOrderedLine({ menu }: Shop, lines: readonly Choice[], added: Choice): Choice[] {
  const label = menu.items.get(added.itemId)?.labels.find(({ id }) => id === added.labelId);
  const maximum = label?.maximum ?? LIMITS.lineCount;
  return withLineAdded(lines, added).map((line) =>
    lineKey(line) === lineKey(added) ? { ...line, count: Math.min(line.count, maximum) } : line,
  );
}

/** That order's details take the place of whatever was typed or chosen for another. */
async function startCheckoutFrom(
  context: RequestContext,
  { venue }: Shop,
  { name, phone, car, note, destination, gift }: Order,
): Promise<void> {
  const memory = context.visitor.at(venue);
  const { draft, places, plan, choices, details } = memory;
  memory.endDraft();
  choices.change({ slot: undefined });
  // A login's name and number are its account's.
  if (!memory.login) memory.rememberContact({ name, phone }, undefined);
  if (car) details.change({ car });
  const place = destination && {
    whereabouts: {
      areaId: destination.areaId,
      pin: destination.pin,
      country: destination.country || undefined,
    },
    address: destination.address,
  };
  const giftFields = gift && {
    isGift: "on",
    giftName: gift.name,
    giftPhone: readablePhone(gift.phone),
    giftMessage: gift.message,
  };
  draft.change({ fields: { note, ...giftFields }, giftPlace: gift && place });
  if (!place) return;
  plan.change({ linked: undefined });
  places.choose(place.whereabouts);
  if (gift) return;
  places.saveAddress(place);
  // If it is one of the account's, the browser keeps no copy.
  await refreshAccount(context, venue);
}

function wayOf({ sellingType, reservationId }: Order): Way {
  return (
    RESERVE_TYPES.find((type) => reservationId && sellingTypeOf(type) === sellingType) ??
    sellingType ??
    EMPTY_CART.sellingType
  );
}
