import { fieldsOf } from "~/domain/address";
import { isoInZone } from "~/domain/hours";
import { currencyOf, type Money, sum, toDecimal } from "~/domain/money";
import { refundsOf } from "~/domain/order";
import { orderStatusOf } from "~/domain/order-codes";
import { paymentMethodOf } from "~/domain/payment";
import type { WireOrder } from "~/v5/contract/order";
import { toOrder } from "~/v5/read/order";

interface Fields {
  readonly figures: Readonly<Record<string, string>>;
  /** What a customer or an owner typed. */
  readonly words: Readonly<Record<string, string>>;
}

/** One order on one line, with amounts in its currency's digits and times on the venue's clock. */
export function orderRow(order: WireOrder, timeZone: string): Fields {
  const { amounts, transaction, address, slot } = order;
  const currency = currencyOf(order.currency);
  const money = (amount: number): string => amount.toFixed(currency.digits);
  const minor = (amount: Money): string => money(toDecimal(amount, currency));
  const refunds = refundsOf(toOrder(order));
  const clock = (instant: string): string =>
    isoInZone(Date.parse(instant), timeZone).slice(0, 19).replace("T", " ");
  const status = orderStatusOf(order.status) ?? "pending";
  const isPractice = order.practice_amount > 0;
  return {
    figures: {
      id: String(order.id),
      number: String(order.number),
      placed: clock(order.created_at),
      wanted_for: slot ? clock(slot.from) : "",
      status,
      type: order.selling_types,
      currency: order.currency,
      subtotal: money(amounts.subtotal),
      coupon: money(amounts.coupon),
      tax: money(sum(amounts.taxes.map(({ amount }) => amount))),
      delivery_fee: money(amounts.fees),
      tip: money(amounts.tip),
      rounding: money(amounts.rounding),
      total: money(amounts.total),
      wallet: money(amounts.wallet),
      due: money(amounts.due),
      payment: paymentMethodOf(transaction?.payment_type ?? order.payment_type) ?? "",
      // No money moved, so a sum of what is "paid" must not take it in.
      payment_state: isPractice ? "practice" : (transaction?.state ?? ""),
      practice_money: money(order.practice_amount),
      refunded: minor(refunds.online),
      refund_pending: minor(refunds.onlinePending),
      wallet_returned: minor(refunds.wallet),
      cash_returned: minor(refunds.cash),
      promised_for: order.promised_at ? clock(order.promised_at) : "",
      menu_discount: money(sum(order.order_lines.map(({ discount }) => discount))),
      goodwill: money(amounts.goodwill),
      placed_total: money((order.as_placed ?? order).amounts.total),
    },
    words: {
      gateway_reference: transaction?.gateway_reference ?? "",
      refund_references: (transaction?.refunds ?? [])
        .map(({ gateway_reference, done, failed }) =>
          done ? gateway_reference : `${gateway_reference} (${failed ? "failed" : "pending"})`,
        )
        .join("; "),
      branch: order.branch_name,
      name: order.name,
      phone: order.phone,
      table: order.table?.name ?? "",
      address: [
        order.shipping_country,
        order.area_name,
        ...Object.entries(fieldsOf(address ?? {})).map(([field, value]) => `${field} ${value}`),
      ]
        .filter(Boolean)
        .join(", "),
      items: order.order_lines.map(describeLine).join("; "),
      removed_items: order.amendments
        .flatMap(({ removed }) => removed.map(describeLine))
        .join("; "),
      reasons: [...order.amendments, order]
        .map(({ reason, reason_note }) => [reason, reason_note].filter(Boolean).join(": "))
        .filter(Boolean)
        .join("; "),
      coupon_code: order.coupon_code,
      note: order.comment,
    },
  };
}

function describeLine({
  quantity,
  name,
  label,
  modifiers_details,
  comment,
}: WireOrder["order_lines"][number]): string {
  const options = modifiers_details.map((each) =>
    each.quantity > 1 ? `${each.quantity} × ${each.name}` : each.name,
  );
  const details = [label, ...options, comment].filter(Boolean).join(", ");
  return `${quantity} × ${name}${details && ` (${details})`}`;
}
