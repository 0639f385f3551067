import { fieldsOf } from "~/domain/address";
import { isoInZone } from "~/domain/hours";
import type { Translate } from "~/domain/messages";
import { currencyOf, type Money, sum, toDecimal } from "~/domain/money";
import { describeOptions } from "~/domain/option-text";
import {
  type BillLine,
  hasEarnedCashback,
  type Order,
  realRefundsOf,
  withTabPayments,
} from "~/domain/order";
import { isCalledOff, orderStatusOf } from "~/domain/order-codes";
import { paymentMethodOf } from "~/domain/payment";
import type { WireOrder } from "~/v5/contract/order";
import { toOrder } from "~/v5/read/order";

export interface RowSettings {
  readonly timeZone: string;
  /** An export is in English, like its columns' names. */
  readonly inEnglish: Translate;
}

interface Fields {
  readonly figures: Readonly<Record<string, string>>;
  /** What a customer or an owner typed. */
  readonly words: Readonly<Record<string, string>>;
}

/** One order on one line, with amounts in its currency's digits and times on the venue's clock. */
export function orderRow(order: WireOrder, { timeZone, inEnglish }: RowSettings): Fields {
  const { amounts, transaction, address, slot } = order;
  const currency = currencyOf(order.currency);
  const money = (amount: number): string => amount.toFixed(currency.digits);
  const minor = (amount: Money): string => money(toDecimal(amount, currency));
  const read = withTabPayments(toOrder(order));
  const { tab, totals } = read;
  const refunds = realRefundsOf(read);
  const creditNotes = order.invoice?.credit_notes ?? [];
  const clock = (instant: string): string =>
    isoInZone(Date.parse(instant), timeZone).slice(0, 19).replace("T", " ");
  const describeLines = (lines: readonly BillLine[]): string =>
    lines.map((line) => describeLine(inEnglish, line)).join("; ");
  const status = orderStatusOf(order.status) ?? "pending";
  const isPractice = read.practiceAmount > 0;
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
      tip: minor(totals.tip),
      rounding: money(amounts.rounding),
      total: minor(totals.total),
      wallet: minor(totals.wallet),
      due: minor(totals.due),
      payment: tab
        ? "tab"
        : (paymentMethodOf(transaction?.payment_type ?? order.payment_type) ?? ""),
      // No money moved, so a sum of what is "paid" must not take it in.
      payment_state: isPractice ? "practice" : (transaction?.state ?? tabStateOf(read)),
      practice_money: minor(read.practiceAmount),
      refunded: minor(refunds.online),
      refund_pending: minor(refunds.onlinePending),
      wallet_returned: minor(refunds.wallet),
      cash_returned: minor(refunds.cash),
      promised_for: order.promised_at ? clock(order.promised_at) : "",
      menu_discount: money(sum(order.order_lines.map(({ discount }) => discount))),
      goodwill: money(amounts.goodwill),
      placed_total: minor(read.placedTotal),
      service_charge: money(amounts.service_charge),
      cashback: money(hasEarnedCashback(read) ? order.cashback : 0),
      invoice: String(order.invoice?.number ?? ""),
      credit_notes: creditNotes.map(({ number }) => number).join(" "),
      credited_tax: money(
        sum(creditNotes.flatMap(({ rates }) => rates.map(({ amount }) => amount))),
      ),
      tab: String(tab?.id ?? ""),
      tab_unpaid: minor(tab?.unpaid ?? 0),
      tab_payments: Object.entries(tab?.payments ?? {})
        .map(([method, amount]) => `${method} ${minor(amount)}`)
        .join("; "),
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
      items: describeLines(read.lines),
      removed_items: describeLines(read.amendments.flatMap(({ removed }) => removed)),
      reasons: [...order.amendments, order]
        .map(({ reason, reason_note }) => [reason, reason_note].filter(Boolean).join(": "))
        .filter(Boolean)
        .join("; "),
      coupon_code: order.coupon_code,
      note: order.comment,
    },
  };
}

function tabStateOf({ tab, status }: Order): string {
  if (!tab || isCalledOff(status)) return "";
  if (tab.unpaid === 0) return "paid";
  return tab.isOpen ? "awaiting" : "unpaid";
}

function describeLine(t: Translate, line: BillLine): string {
  const options = describeOptions(t, line, ", ").replace(/[\u2068\u2069]/g, "");
  const details = [options, line.note].filter(Boolean).join(", ");
  return `${line.count} × ${line.name}${details && ` (${details})`}${line.person ? ` for ${line.person.name}` : ""}`;
}
