import { and, lt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type DayReport, DayTally } from "~/domain/day-report";
import type { Language } from "~/domain/language";
import { currencyOf, type Money, mapAmounts, toDecimal } from "~/domain/money";
import { tradingDateAt } from "~/domain/trading-day";
import type { ReportAnswer } from "~/v5/contract/report";
import { toOrder } from "~/v5/read/order";
import { orders } from "../db/tables/orders";
import { findOrders, hasReachedKitchen, NO_LIMIT } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { periodsOn, servedOn, type TradingBranches } from "./trading-days";

const ORDERS_AT_ONCE = 500;

/** It adds up the very orders that the export is written from, so the two cannot differ. */
export async function dayReport(
  db: DrizzleD1Database,
  branches: TradingBranches,
  date: string | undefined,
  language: Language | undefined,
): Promise<ReportAnswer> {
  const [{ timetables, currency }] = branches;
  const day = date ?? tradingDateAt(timetables, Date.now());
  const isOfDay = and(servedOn(branches, day), hasReachedKitchen);
  const tallies = new Map([[currency, new DayTally(currencyOf(currency))]]);
  for (let before: number | undefined = NO_LIMIT; before; ) {
    const page = await findOrders(db, and(isOfDay, lt(orders.id, before)), ORDERS_AT_ONCE);
    for (const stored of page) {
      const tally = tallies.get(stored.currency) ?? new DayTally(currencyOf(stored.currency));
      tallies.set(stored.currency, tally);
      tally.add(toOrder(wireOrder(stored, language)));
    }
    before = page[ORDERS_AT_ONCE - 1]?.id;
  }
  const periods = periodsOn(branches, day);
  return {
    day,
    from: new Date(Math.min(...periods.map(({ from }) => from))).toISOString(),
    to: new Date(Math.max(...periods.map(({ to }) => to))).toISOString(),
    totals: [...tallies.values()].map((tally) => wireTotals(tally.report())),
  };
}

function wireTotals({
  currency,
  counts,
  amounts,
  takings,
  taxes,
  bestSellers,
}: DayReport): ReportAnswer["totals"][number] {
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  return {
    currency: currency.code,
    counts,
    amounts: mapAmounts(amounts, decimal),
    takings: mapAmounts(takings, decimal),
    taxes: taxes.map((tax) => ({ ...tax, amount: decimal(tax.amount) })),
    best_sellers: bestSellers.map((item) => ({ ...item, amount: decimal(item.amount) })),
  };
}
