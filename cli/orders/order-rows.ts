import Papa from "papaparse";
import { fieldsOf } from "~/domain/address";
import { isoInZone } from "~/domain/hours";
import { currencyOf, sum } from "~/domain/money";
import { isCalledOff, orderStatusOf } from "~/domain/order-codes";
import { paymentMethodOf } from "~/domain/payment";
import type { WireOrder } from "~/v5/contract/order";

interface Fields {
  readonly figures: Readonly<Record<string, string>>;
  /** What a customer or an owner typed. */
  readonly words: Readonly<Record<string, string>>;
}

/** One order on one line, with amounts in its currency's digits and times on the venue's clock. */
export function orderRow(order: WireOrder, timeZone: string): Fields {
  const { amounts, transaction, address, slot } = order;
  const { digits } = currencyOf(order.currency);
  const money = (amount: number): string => amount.toFixed(digits);
  const clock = (instant: string): string =>
    isoInZone(Date.parse(instant), timeZone).slice(0, 19).replace("T", " ");
  const status = orderStatusOf(order.status) ?? "pending";
  const lines = order.order_lines.map(({ quantity, name, label, modifiers_details, comment }) => {
    const details = [
      label,
      ...modifiers_details.map((each) =>
        each.quantity > 1 ? `${each.quantity} × ${each.name}` : each.name,
      ),
      comment,
    ].filter(Boolean);
    return `${quantity} × ${name}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  });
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
      payment_state: transaction?.state ?? "",
      refunded: money(transaction?.state === "refunded" ? transaction.amount : 0),
      wallet_returned: money(isCalledOff(status) ? amounts.wallet : 0),
    },
    words: {
      gateway_reference: transaction?.gateway_reference ?? "",
      refund_references: (transaction?.refunds ?? [])
        .map(({ gateway_reference, done }) =>
          done ? gateway_reference : `${gateway_reference} (pending)`,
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
      items: lines.join("; "),
      coupon_code: order.coupon_code,
      note: order.comment,
    },
  };
}

const DATE_WORDS =
  /(?<![a-z])((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m)\b/gi;

/** A spreadsheet would run `=…` as a formula, and turn `007`, `1-2` or `TRUE` into something else. */
function asText(text: string): string {
  const withoutDateWords = /\d/.test(text) ? text.replace(DATE_WORDS, " ") : text;
  return /^[\s\p{Cf}]*([=+\-@＝＋－＠]|[\d\s.,:/%$eE+-]+$|(true|false)$)/iu.test(withoutDateWords)
    ? `'${text}`
    : text;
}

/** With a byte order mark, without which Excel garbles Arabic. */
export function toCsv(orders: readonly WireOrder[], timeZone: string): string {
  const rows = orders.map((order) => {
    const { figures, words } = orderRow(order, timeZone);
    return {
      ...figures,
      ...Object.fromEntries(Object.entries(words).map(([name, text]) => [name, asText(text)])),
    };
  });
  // Every cell is quoted, so that a spreadsheet set to semicolons cannot split one.
  return `\ufeff${Papa.unparse({ fields: COLUMNS, data: rows }, { quotes: true }).trimEnd()}\r\n`;
}

const COLUMNS =
  `id number placed wanted_for branch status type name phone table address items note currency subtotal coupon coupon_code tax
  delivery_fee tip rounding total wallet due payment payment_state gateway_reference refunded refund_references wallet_returned`.split(
    /\s+/,
  );
