import { eq, type SQL, sql } from "drizzle-orm";
import { DAY_MS } from "~/domain/duration";
import { isoInUtc } from "~/domain/hours";
import type { Period } from "~/domain/open-state";
import { type Timetables, tradingDay } from "~/domain/trading-day";
import { orders } from "../db/tables/orders";
import { branches } from "../db/tables/venues";
import { timetablesOf } from "../hours/branch-hours";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { type Branch, branchesOfBusiness } from "../venues/find-branch";

export interface TradingBranch {
  readonly id: number;
  readonly timetables: Timetables;
  readonly currency: string;
}

export type TradingBranches = readonly [TradingBranch, ...TradingBranch[]];

export function tradingBranch(branch: Branch): TradingBranch {
  return { id: branch.id, timetables: timetablesOf(branch), currency: branch.file.currency };
}

/** One branch of a business, or all that it has ever had. One that has closed for good goes by the first's hours. */
export async function branchesNamed(
  services: Services,
  businessId: number,
  referenceId: string | undefined,
): Promise<TradingBranches> {
  const [rows, listed] = await Promise.all([
    services.db
      .select()
      .from(branches)
      .where(eq(branches.businessId, businessId))
      .orderBy(branches.id),
    branchesOfBusiness(services, businessId),
  ]);
  const [first, ...others] = rows.flatMap(({ id, referenceId: name }) => {
    const branch = listed.find((each) => each.id === id) ?? listed[0];
    return branch && (referenceId ?? name) === name ? { ...tradingBranch(branch), id } : [];
  });
  if (!first) throw new Refused("not_found", `There is no branch "${referenceId ?? ""}"`);
  return [first, ...others];
}

export function periodsOn(all: TradingBranches, day: string): (Period & { id: number })[] {
  return all.map(({ id, timetables }) => ({ id, ...tradingDay(timetables, day) }));
}

/** An order belongs to the day that it is wanted on, since that is when it is made and its cash is taken. */
export function servedOn(all: TradingBranches, day: string): SQL {
  // An order keeps the day that it had under the hours of the time, which lies within a day of today's cut.
  const spans = periodsOn(all, day).map(({ id, from, to }) => [
    id,
    ...[from, to, from - DAY_MS, to + DAY_MS].map(isoInUtc),
  ]);
  return sql`${orders.id} in (
    select served.id from json_each(${JSON.stringify(spans)}) cross join orders as served
    where served.branch_id = value ->> 0 and served.served_at >= value ->> 3 and served.served_at < value ->> 4
      and coalesce(served.trading_day = ${day}, served.served_at >= value ->> 1 and served.served_at < value ->> 2))`;
}
