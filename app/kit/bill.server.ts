import type { Translate } from "~/domain/messages";
import type { Money } from "~/domain/money";
import { formatMoney, formatPercent, type MoneyFormat } from "~/domain/money-format";
import type { Bill } from "~/domain/order";
import type { Totals } from "~/domain/pricing/price-order";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import type { BillView } from "./bill";
import { describeOptions } from "./line-details";
import type { TotalsRow } from "./totals-table";

/** Cart, checkout and receipt all show their figures through these rows. */
export function totalsRows(
  t: Translate,
  totals: Totals,
  couponCode: string,
  money: MoneyFormat,
): TotalsRow[] {
  const row = (label: string, amount: Money, followsTotal = false): TotalsRow[] =>
    amount === 0 ? [] : [{ label, amount: formatMoney(amount, money), followsTotal }];
  return [
    ...row(t("bill.coupon", { code: couponCode }), -totals.coupon),
    ...totals.taxes.flatMap(({ name, rate, inclusive, amount }) => {
      const values = { name, rate: formatPercent(rate, money) };
      return row(t(inclusive ? "bill.includedTax" : "bill.tax", values), amount, inclusive);
    }),
    ...row(t("bill.deliveryFee"), totals.deliveryFee),
    ...row(t("bill.tip"), totals.tip),
    ...row(t("bill.rounding"), totals.rounding),
    ...row(t("bill.wallet"), -totals.wallet, true),
    ...(totals.wallet > 0
      ? [{ label: t("bill.due"), amount: formatMoney(totals.due, money), followsTotal: true }]
      : []),
  ];
}

export function billView(
  { t, language }: RequestContext,
  { currency, lines, totals, couponCode }: Bill,
): BillView {
  const money = moneyFormat(currency, language);
  return {
    lines: lines.map(({ name, size, modifiers, note, count, total }) => ({
      name,
      details: describeOptions(t, size, modifiers),
      note,
      count,
      total: formatMoney(total, money),
    })),
    subtotal: formatMoney(totals.subtotal, money),
    rows: totalsRows(t, totals, couponCode, money),
    total: formatMoney(totals.total, money),
  };
}
