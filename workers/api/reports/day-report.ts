import { and, lt, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type DayReport, DayTally } from "~/domain/day-report";
import { isoInUtc } from "~/domain/hours";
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
  const tallyOf = ({ currency: code }: { currency: string }): DayTally => {
    const tally = tallies.get(code) ?? new DayTally(currencyOf(code));
    tallies.set(code, tally);
    return tally;
  };
  for (let before: number | undefined = NO_LIMIT; before; ) {
    const page = await findOrders(db, and(isOfDay, lt(orders.id, before)), ORDERS_AT_ONCE);
    for (const stored of page) tallyOf(stored).add(toOrder(wireOrder(stored, language)));
    before = page[ORDERS_AT_ONCE - 1]?.id;
  }
  const periods = periodsOn(branches, day);
  for (const topUp of await topUpsIn(db, periods)) tallyOf(topUp).addTopUp(topUp.amount);
  return {
    day,
    from: isoInUtc(Math.min(...periods.map(({ from }) => from))),
    to: isoInUtc(Math.max(...periods.map(({ to }) => to))),
    totals: [...tallies.values()].map((tally) => wireTotals(tally.report())),
  };
}

/** The wallet packages that were paid for with real money in these branches' periods. */
function topUpsIn(
  db: DrizzleD1Database,
  periods: ReturnType<typeof periodsOn>,
): Promise<{ currency: string; amount: Money }[]> {
  const spans = periods.map(({ id, from, to }) => [id, isoInUtc(from), isoInUtc(to)]);
  return db.all(sql`
    select currency, payments.amount from payments
    cross join wallet_entries on wallet_entries.payment_id = payments.id
    cross join json_each(${JSON.stringify(spans)})
    where payments.order_id is null and +branch_id = value ->> 0
      and created_at >= value ->> 1 and created_at < value ->> 2
      and not exists (select 1 from payment_attempts
        where payment_attempts.payment_id = payments.id and +gateway = 'practice' and state = 'kept')`);
}

function wireTotals({
  currency,
  counts,
  amounts,
  takings,
  taxes,
  bestSellers,
  unpaidTabs,
}: DayReport): ReportAnswer["totals"][number] {
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  return {
    currency: currency.code,
    counts,
    amounts: mapAmounts(amounts, decimal),
    takings: mapAmounts(takings, decimal),
    taxes: taxes.map((tax) => ({ ...tax, amount: decimal(tax.amount) })),
    best_sellers: bestSellers.map((item) => ({ ...item, amount: decimal(item.amount) })),
    unpaid_tabs: unpaidTabs.map(({ table, isOpen, amount }) => ({
      table,
      open: isOpen,
      amount: decimal(amount),
    })),
  };
}
