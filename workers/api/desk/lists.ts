import { and, asc, desc, eq, gt, gte, lt, lte, or, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { Language } from "~/domain/language";
import { OPEN_STATUSES } from "~/domain/order-codes";
import { withoutAccents } from "~/domain/search";
import { type Timetables, tradingDateAt, tradingDay } from "~/domain/trading-day";
import type { laterAnswer, reservationDayAnswer } from "~/v5/contract/desk";
import type { ordersAnswer } from "~/v5/contract/order";
import { pageOf } from "../db/page";
import { orders } from "../db/tables/orders";
import { reservations } from "../db/tables/reservations";
import { timetablesOf } from "../hours/branch-hours";
import { hasReachedKitchen } from "../orders/find-order";
import { pageOfOrders } from "../orders/list";
import { findReservations, standsAfter } from "../reservations/find-reservation";
import { wireReservation } from "../reservations/wire-reservation";
import type { Branch } from "../venues/find-branch";

interface DayQuery {
  readonly day?: string | undefined;
  readonly page: number;
}

const A_PAGE = 50;
const FOUND_A_PAGE = 20;
/** Fewer digits than this are an order's number, and would be in most phone numbers too. */
const PHONE_DIGITS = 4;

/** The orders whose preparation is not yet due, answered or not, on that day or else the first that has any. */
export async function laterOrders(
  db: DrizzleD1Database,
  branch: Branch,
  { day: asked, page }: DayQuery,
  language: Language | undefined,
): Promise<z.output<typeof laterAnswer>> {
  const [timetables, now] = [timetablesOf(branch), Date.now()];
  const isLater = and(
    eq(orders.branchId, branch.id),
    sql`${orders.status} in ${OPEN_STATUSES}`,
    gt(orders.prepareAt, now),
    hasReachedKitchen,
  );
  const rows = await db.select({ at: orders.servedAt }).from(orders).where(isLater);
  const days = countByDay(
    timetables,
    rows.map(({ at }) => Date.parse(at)),
  );
  const day = asked ?? days[0]?.day ?? tradingDateAt(timetables, now);
  const { from, to } = tradingDay(timetables, day);
  const isOfDay = and(
    gte(orders.servedAt, new Date(from).toISOString()),
    lt(orders.servedAt, new Date(to).toISOString()),
  );
  const soonestFirst = sql`${asc(orders.servedAt)}, ${asc(orders.id)}`;
  return {
    day,
    days,
    ...(await pageOfOrders(db, and(isLater, isOfDay), page, language, A_PAGE, soonestFirst)),
  };
}

/** All of a day's reservations, those that were called off included. */
export async function reservationsOn(
  db: DrizzleD1Database,
  branch: Branch,
  { day: asked, page }: DayQuery,
  language: Language | undefined,
): Promise<z.output<typeof reservationDayAnswer>> {
  const [timetables, now] = [timetablesOf(branch), Date.now()];
  const day = asked ?? tradingDateAt(timetables, now);
  const { from, to } = tradingDay(timetables, day);
  const isHere = and(eq(reservations.branchId, branch.id), hasReachedKitchen);
  // No stay is longer than a day, which lets the index bound the search at both ends.
  const isOfDay = and(
    gt(reservations.endsAt, from),
    lte(reservations.endsAt, to + DAY_MS),
    gte(reservations.startsAt, from),
    lt(reservations.startsAt, to),
  );
  const soonestFirst = sql`${asc(reservations.startsAt)}, ${asc(reservations.id)}`;
  const [ahead, { rows, hasMore }] = await Promise.all([
    db
      .select({ at: reservations.startsAt })
      .from(reservations)
      .leftJoin(orders, eq(orders.reservationId, reservations.id))
      .where(and(isHere, standsAfter(now))),
    pageOf(page, A_PAGE, (limit, offset) =>
      findReservations(db, and(isHere, isOfDay), limit, offset, soonestFirst),
    ),
  ]);
  return {
    day,
    days: countByDay(
      timetables,
      ahead.map(({ at }) => at),
    ),
    reservations: rows.map((each) => wireReservation(each, language)),
    has_more: hasMore,
  };
}

function countByDay(
  timetables: Timetables,
  instants: readonly number[],
): { day: string; count: number }[] {
  const days: { day: string; count: number }[] = [];
  let [current, endsAt] = [{ day: "", count: 0 }, 0];
  for (const instant of instants.toSorted((a, b) => a - b)) {
    if (instant >= endsAt) {
      current = { day: tradingDateAt(timetables, instant), count: 0 };
      endsAt = tradingDay(timetables, current.day).to;
      days.push(current);
    }
    current.count++;
  }
  return days;
}

/** The order with that number comes first, and then the newest. */
export function findAtDesk(
  db: DrizzleD1Database,
  { id }: Branch,
  { query, page }: { query: string; page: number },
  language: Language | undefined,
): Promise<z.output<typeof ordersAnswer>> {
  const plain = withoutAccents(query).trim();
  const digits = /^[#+\d\s().]+$/.test(plain) ? plain.replace(/\D/g, "") : "";
  // A whole number is typed with its country's trunk prefix, and stored without.
  const phone = digits.replace(/^0{1,2}(?=\d{6})/, "");
  const hasNumber = eq(orders.number, Number(digits) || 0);
  const hasPhone = sql`instr(${orders.phone} || coalesce(${orders.gift} ->> 'phone', ''), ${phone})`;
  const matches = digits
    ? or(hasNumber, digits.length >= PHONE_DIGITS && !plain.includes("#") ? hasPhone : undefined)
    : hasName(query.trim(), plain);
  const isFound = and(eq(orders.branchId, id), matches, hasReachedKitchen);
  return pageOfOrders(
    db,
    isFound,
    page,
    language,
    FOUND_A_PAGE,
    sql`${desc(hasNumber)}, ${desc(orders.id)}`,
  );
}

/** Every word, in any order. An order of format 1 has only its Latin letters folded, so the name as typed counts too. */
function hasName(typed: string, plain: string): SQL {
  const words = JSON.stringify(plain.split(/\s+/));
  return plain
    ? sql`(instr(${orders.name}, ${typed}) or not exists (
        select 1 from json_each(${words}) where not instr(${orders.searchName}, value)))`
    : sql`0`;
}
