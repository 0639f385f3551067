import { fieldsOf } from "~/domain/address";
import { checkoutKey } from "~/domain/cart";
import type { MessageKey } from "~/domain/messages";
import type { Order } from "~/domain/order";
import { isPayable, paymentMethodOf } from "~/domain/payment";
import { isOrderFor } from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { idFrom } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { Invalid } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { confirmationPath, placedEarlierPath } from "~/kit/paths";
import { REFUSALS, type RefusalMessages, refusalProblem } from "~/kit/refusals.server";
import { apiFor, refreshAccount } from "~/shop/account.server";
import { type PricedCart, readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { refreshShop } from "~/shop/shop.server";
import { openTabMembership, reloadTab } from "~/shop/tab.server";
import { tablesOf } from "~/shop/table.server";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import type { Basket, OrderDraft } from "~/v5/client/order-body";
import { askForPasscode, phoneProofFor } from "./guest-phone.server";
import { beginPayment } from "./payment.server";
import { basketOf, dropRefusedCoupon } from "./quote.server";
import { settleCart } from "./settle-cart.server";
import { readShownOrder, shownOrderOf } from "./shown-order.server";

/** What the order form gives. */
export type OrderDetails = Omit<
  OrderDraft,
  keyof Basket | keyof Amounts | "phoneProof" | "idempotencyKey"
> &
  Pick<OrderDraft, "paymentType">;

type Amounts = Pick<OrderDraft, "expectedTotal" | "expectedDue" | "useWallet">;

/**
 * Places the order and leads on to it, or to its payment. It throws why it could not. `placed` is
 * the order that this cart has already become, if its answer was lost.
 */
export async function placeOrder(
  context: RequestContext,
  shop: Shop,
  details: OrderDetails,
  form: FormData,
  placed?: Order,
): Promise<Response> {
  const { venue } = shop;
  const api = apiFor(context, venue);
  const priced = readWholeOrder(context, shop);
  const phone = details.phone?.e164 ?? "";
  // That order may have taken the last of a dish, which the cart then leaves out.
  const cart = placed ? { ...priced.cart, lines: placed.choices } : priced.cart;
  const draft = {
    ...basketOf(shop, priced),
    ...details,
    ...amountsShown(context, shop, { ...priced, cart }, form),
    phoneProof: await phoneProofFor(context, venue, phone, form),
    idempotencyKey: checkoutKey(priced.cart),
  };
  const order =
    placed ??
    (await api.placeOrder(draft).catch(async (error: unknown) => {
      if (!(error instanceof ApiRefusal)) throw error;
      throw await (error.facts.code === "phone_unverified"
        ? askForPasscode(context, venue, phone)
        : refusedOrder(context, shop, error));
    }));
  context.visitor.at(venue).rememberOrder(order, priced.cart);
  settleCart(context, venue, order);
  const { address, whereabouts, gift } = draft;
  if (address && !gift && form.has("saveAddress") && context.visitor.at(venue).login) {
    await ifAnswered(api.accounts.saveLocation({ label: "", whereabouts, address, phone }));
    await refreshAccount(context, venue);
  }

  const isDrafted = isAsDrafted(order, draft);
  const { transaction } = order;
  if (transaction && isPayable(transaction.state) && isDrafted)
    return beginPayment(context, venue, transaction, draft.paymentType);
  return replaceWith(isDrafted ? confirmationPath(venue, order) : placedEarlierPath(venue, order));
}

/** The amounts on the customer's page, if the rest of it still holds. A program may send none. */
function amountsShown(
  context: RequestContext,
  shop: Shop,
  priced: PricedCart,
  form: FormData,
): Amounts {
  const current = shownOrderOf(shop, priced.cart, priced.total);
  const shown = readShownOrder(form.get("seen")) ?? current;
  const wallet = Math.min(shown.total, idFrom(form.get("seenWallet")) ?? 0);
  const useWallet = form.has("useWallet");
  const changes: [hasChanged: boolean, MessageKey][] = [
    [
      shown.cartId !== current.cartId || shown.lines !== current.lines,
      shop.group ? "refusal.group_changed" : "problem.cartChanged",
    ],
    [
      shown.place !== current.place,
      shop.booking ? "problem.bookingChanged" : "problem.placeChanged",
    ],
    [shown.tipPercent !== current.tipPercent, "problem.tipChanged"],
    [useWallet !== wallet > 0, "problem.walletChanged"],
  ];
  const [, key] = changes.find(([hasChanged]) => hasChanged) ?? [];
  if (key) throw new Invalid([{ message: context.t(key) }]);
  return { expectedTotal: shown.total, expectedDue: shown.total - wallet, useWallet };
}

/** False when an earlier try, whose answer was lost, placed the order with other details. */
function isAsDrafted(order: Order, draft: OrderDraft): boolean {
  // The tab gave it its name, its phone and its table.
  if (typeof draft.tab === "object")
    return order.note === draft.note && order.totals.total === draft.expectedTotal;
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
    totals.due > 0 && !order.tab && payment,
    destination?.areaId,
    destination?.country || undefined,
    fieldsOf(destination?.address ?? {}),
  ];
  const asked = [
    essentials(draft),
    draft.phone?.e164,
    draft.expectedTotal,
    draft.booking ? table?.id : draft.tableId,
    draft.scheduledAt,
    draft.expectedDue > 0 &&
      !draft.tab &&
      (draft.useWallet ? "cash" : paymentMethodOf(draft.paymentType)),
    draft.whereabouts.areaId,
    draft.whereabouts.country,
    fieldsOf(draft.address ?? {}),
  ];
  const isSameBooking = !draft.booking || isOrderFor(order, draft.venue.branchId, draft.booking);
  return isSameBooking && JSON.stringify(placed) === JSON.stringify(asked);
}

/** Checkout has no field for the place or the reservation, which are chosen on other pages. */
const AT_CHECKOUT: RefusalMessages = {
  ...REFUSALS,
  total_changed: ["problem.totalChanged"],
  out_of_zone: ["delivery.gone"],
  party_too_large: ["refusal.party_too_large"],
  time_not_offered: ["refusal.time_not_offered"],
  time_taken: ["refusal.time_taken"],
  table_taken: ["refusal.table_taken"],
};

/** The reason to bring the form back with. */
async function refusedOrder(
  context: RequestContext,
  shop: Shop,
  refusal: ApiRefusal,
): Promise<Error | Response> {
  const { t } = context;
  const { code } = refusal.facts;
  if (code === "group_ordered") return replaceWith(shop.paths.cart);
  if (code === "tab_closed" || code === "not_found") {
    const wasOnTab = openTabMembership(context, shop.venue);
    await ifAnswered(reloadTab(context, shop.venue));
    if (wasOnTab && !openTabMembership(context, shop.venue)) return afterTabClosed(shop);
  }
  // The limit on orders has the code of the one on coupon guesses, and says nothing of the coupon or the cache.
  if (code === "too_many_tries") return new Invalid([refusalProblem(t, refusal)]);
  const couponMessage = dropRefusedCoupon(context, shop.venue, refusal);
  if (couponMessage) return new Invalid([{ message: couponMessage }]);
  // A refusal shows that something cached is behind.
  const { venue } = (await ifAnswered(refreshShop(context, shop))) ?? shop;
  if (code === "table_required" && (await tablesOf(context, venue)).length === 0)
    return new ApiOutage("The form had no tables to choose from");
  return new Invalid([refusalProblem(t, refusal, AT_CHECKOUT, "problem.orderRefused")]);
}

/** A round's one button has no form to come back to. The cart now leads to a first order again. */
export function afterTabClosed({ paths }: Shop): Response {
  return replaceWith(withNotice(paths.cart, "tabClosed"));
}
