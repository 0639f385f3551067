import type { DayReport } from "~/domain/day-report";
import { currencyOf, fromSignedDecimal, type Money, mapAmounts } from "~/domain/money";
import type { Period } from "~/domain/open-state";
import { reportAnswer } from "../contract/report";
import { toPeriod } from "./shifts";

export interface ClosedDay extends Period {
  readonly day: string;
  readonly reports: readonly DayReport[];
}

export function readReport(answer: unknown): ClosedDay {
  const { day, totals, ...period } = reportAnswer.parse(answer);
  const reports = totals.map(({ counts, amounts, takings, taxes, best_sellers, ...rest }) => {
    const currency = currencyOf(rest.currency);
    const money = (amount: number): Money => fromSignedDecimal(amount, currency);
    return {
      currency,
      counts,
      amounts: mapAmounts(amounts, money),
      takings: mapAmounts(takings, money),
      taxes: taxes.map((tax) => ({ ...tax, amount: money(tax.amount) })),
      bestSellers: best_sellers.map((item) => ({ ...item, amount: money(item.amount) })),
      unpaidTabs: rest.unpaid_tabs.map(({ table, open, amount }) => ({
        table,
        isOpen: open,
        amount: money(amount),
      })),
    };
  });
  return { day, ...toPeriod(period), reports };
}
