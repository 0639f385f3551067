import { fieldsOf } from "~/domain/address";
import { checkoutKey } from "~/domain/cart";
import type { MessageKey } from "~/domain/messages";
import type { Order } from "~/domain/order";
import { isPayable, paymentMethodOf } from "~/domain/payment";
import { isOrderFor } from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { idFrom } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { ApiRefusal } from "~/v5/client/failures";
import type { OrderDraft } from "~/v5/client/order-body";
import { apiFor, sessionAt } from "../auth/session.server";
import { type PricedCart, readCart } from "../cart/priced-cart.server";
import { Invalid } from "../forms/answer.server";
import { confirmationPath, placedEarlierPath } from "../order/confirmation";
import { rememberOrder } from "../order/recent-orders.server";
import { settleCart } from "../order/settle-cart.server";
import { beginPayment } from "../payment/flow.server";
import { ifAnswered } from "../venue/api-errors.server";
import type { Shop } from "../venue/shop.server";
import { basketOf } from "./basket.server";
import type { OrderDetails } from "./form.server";
import { askForPasscode, phoneProofFor } from "./guest-phone.server";
import { refusedOrder } from "./refusals.server";
import { readSeen, seenOf } from "./seen.server";
/** Places the order and leads on to it, or to its payment. It throws why it could not. */
export async function placeOrder(
  context: RequestContext,
  shop: Shop,
  details: OrderDetails,
  form: FormData,
): Promise<Response> {
  const { venue } = shop;
  const api = apiFor(context, venue);
  const priced = readCart(context, shop);
  const phone = details.phone.e164;
  const draft = {
    ...basketOf(shop, priced),
    ...details,
    ...amountsSeen(context, shop, priced, form),
    phoneProof: await phoneProofFor(context, venue, phone, form),
    idempotencyKey: checkoutKey(priced.cart),
  };
  const order = await api.placeOrder(draft).catch(async (error: unknown) => {
    if (!(error instanceof ApiRefusal)) throw error;
    throw await (error.facts.code === "phone_unverified"
      ? askForPasscode(context, venue, phone)
      : refusedOrder(context, shop, error));
  });
  rememberOrder(context, order, priced.cart);
  settleCart(context, venue, order);
  const { address, whereabouts } = draft;
  if (address && form.has("saveAddress") && sessionAt(context, venue))
    await ifAnswered(api.accounts.saveLocation({ label: "", whereabouts, address, phone }));

  const isDrafted = isAsDrafted(order, draft);
  const { transaction } = order;
  if (transaction && isPayable(transaction.state) && isDrafted)
    return beginPayment(context, venue, transaction, draft.paymentType);
  return replaceWith(isDrafted ? confirmationPath(venue, order) : placedEarlierPath(venue, order));
}

/** The amounts on the customer's page, if the rest of it still holds. A program may send none. */
function amountsSeen(
  context: RequestContext,
  shop: Shop,
  priced: PricedCart,
  form: FormData,
): Pick<OrderDraft, "expectedTotal" | "expectedDue" | "useWallet"> {
  const current = seenOf(shop, priced.cart, priced.total);
  const seen = readSeen(form.get("seen")) ?? current;
  const wallet = Math.min(seen.total, idFrom(form.get("seenWallet")) ?? 0);
  const useWallet = form.has("useWallet");
  const changes: [hasChanged: boolean, MessageKey][] = [
    [seen.cartId !== current.cartId || seen.lines !== current.lines, "problem.cartChanged"],
    [
      seen.place !== current.place,
      shop.booking ? "problem.bookingChanged" : "problem.placeChanged",
    ],
    [seen.tipPercent !== current.tipPercent, "problem.tipChanged"],
    [useWallet !== wallet > 0, "problem.walletChanged"],
  ];
  const [, key] = changes.find(([hasChanged]) => hasChanged) ?? [];
  if (key) throw new Invalid([{ message: context.t(key) }]);
  return { expectedTotal: seen.total, expectedDue: seen.total - wallet, useWallet };
}

/** False when an earlier try, whose answer was lost, placed the order with other details. */
function isAsDrafted(order: Order, draft: OrderDraft): boolean {
  const essentials = ({ name, note, sellingType, car, gift }: Order | OrderDraft): unknown[] => [
    name,
    note,
    sellingType,
    Object.values(car ?? {}),
    Object.values(gift ?? {}),
  ];
  const { phone, totals, table, slot, payment, destination } = order;
  const placed = [
    essentials(order),
    phone,
    totals.total,
    table?.id,
    slot?.from,
    totals.due > 0 && payment,
    destination?.areaId,
    destination?.country || undefined,
    fieldsOf(destination?.address ?? {}),
  ];
  const asked = [
    essentials(draft),
    draft.phone.e164,
    draft.expectedTotal,
    draft.booking ? table?.id : draft.tableId,
    draft.scheduledAt,
    draft.expectedDue > 0 && (draft.useWallet ? "cash" : paymentMethodOf(draft.paymentType)),
    draft.whereabouts.areaId,
    draft.whereabouts.country,
    fieldsOf(draft.address ?? {}),
  ];
  const isSameBooking = !draft.booking || isOrderFor(order, draft.venue.branchId, draft.booking);
  return isSameBooking && JSON.stringify(placed) === JSON.stringify(asked);
}
