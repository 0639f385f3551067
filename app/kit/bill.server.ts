import type { Translate } from "~/domain/messages";
import type { Money } from "~/domain/money";
import { formatMoney, formatPercent, type MoneyFormat } from "~/domain/money-format";
import { describeOptions } from "~/domain/option-text";
import type { Bill, Order } from "~/domain/order";
import type { Totals } from "~/domain/pricing/totals";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import type { BillView } from "./bill";
import type { TotalsRow } from "./totals-table";

/** Cart, checkout and receipt all show their figures through these rows. */
export function totalsRows(
  t: Translate,
  totals: Totals,
  couponCode: string,
  money: MoneyFormat,
  isSettled = false,
): TotalsRow[] {
  const row = (label: string, amount: Money, followsTotal = false): TotalsRow[] =>
    amount === 0 ? [] : [{ label, amount: formatMoney(amount, money), followsTotal }];
  return [
    ...row(t("bill.coupon", { code: couponCode }), -totals.coupon),
    ...row(t("bill.serviceCharge"), totals.serviceCharge),
    ...totals.taxes.flatMap(({ name, rate, inclusive, amount }) => {
      const values = { name, rate: formatPercent(rate, money) };
      return row(t(inclusive ? "bill.includedTax" : "bill.tax", values), amount, inclusive);
    }),
    ...row(t("bill.deliveryFee"), totals.deliveryFee),
    ...row(t("bill.tip"), totals.tip),
    ...row(t("bill.rounding"), totals.rounding),
    ...row(t("bill.goodwill"), -(totals.goodwill ?? 0), true),
    ...row(t("bill.wallet"), -totals.wallet, true),
    ...(totals.wallet > 0 || totals.goodwill
      ? [
          {
            label: t(isSettled ? "order.paid" : "bill.due"),
            amount: formatMoney(totals.due, money),
            followsTotal: true,
          },
        ]
      : []),
  ];
}

/** A placed order's bill also shows the units that have been removed from it. */
export function billView({ t, language }: RequestContext, bill: Bill | Order): BillView {
  const { currency, lines, totals, couponCode } = bill;
  const money = moneyFormat(currency, language);
  const order = "amendments" in bill ? bill : undefined;
  const removed = order?.amendments.flatMap((each) => each.removed) ?? [];
  const isSettled = order?.tab
    ? order.tab.unpaid === 0
    : order?.status === "delivered" || order?.transaction?.state === "paid";
  const all = [...lines, ...removed].sort((a, b) => (a.person?.id ?? 0) - (b.person?.id ?? 0));
  return {
    lines: all.map((line, index) => ({
      ...(line.person &&
        line.person.id !== all[index - 1]?.person?.id && {
          // Before the order is placed only its host can lack a name, and afterwards only someone who was erased.
          person: line.person.name || t(order ? "group.guest" : "group.host"),
        }),
      name: line.name,
      details: describeOptions(t, line),
      note: line.note,
      count: line.count,
      total: formatMoney(line.total, money),
      ...(removed.includes(line) && { removal: t("bill.removed") }),
    })),
    subtotal: formatMoney(totals.subtotal, money),
    rows: totalsRows(t, totals, couponCode, money, isSettled),
    total: formatMoney(totals.total, money),
  };
}
