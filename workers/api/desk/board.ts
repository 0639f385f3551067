import {
  and,
  asc,
  desc,
  eq,
  gt,
  inArray,
  isNull,
  lt,
  lte,
  min,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import type { Language } from "~/domain/language";
import { OPEN_STATUSES, ORDER_STATUS } from "~/domain/order-codes";
import { REQUEST_STATUS } from "~/domain/reservation";
import { fingerprint } from "~/domain/text";
import { type boardAnswer, type boardQuery, DESK_FEATURES } from "~/v5/contract/desk";
import { orders } from "../db/tables/orders";
import { parties } from "../db/tables/parties";
import { reservations } from "../db/tables/reservations";
import { isPractising } from "../gateways/accounts";
import { findTabs } from "../ledger/tabs";
import { findOrders, hasReachedKitchen, NO_LIMIT } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { paymentProblemsAt } from "../payments/problems";
import { findReservations, standsAfter } from "../reservations/find-reservation";
import { wireReservation } from "../reservations/wire-reservation";
import type { Services } from "../runtime/services";
import { wireCalls } from "../tabs/bill";
import { devicesOfKey } from "../updates/subscriptions";
import { presenterFor } from "../venues/presenter";
import { pauseOf } from "../venues/selling";
import type { Desk } from "./key";

type Board = z.output<typeof boardAnswer>;

const ENDED_SHOWN = 10;
/** A confirmed reservation joins the live board this long before it starts. */
const RESERVATION_NOTICE_MS = 3 * HOUR_MS;
/** What depends on the clock alone, such as a mark that lapses or the word "Today", is at most this old. */
const CLOCK_STEP_MS = HOUR_MS / 4;

/** Accepted, and not yet due in the kitchen. */
export function isForLater(branchId: number, now: number): SQL | undefined {
  return and(
    eq(orders.branchId, branchId),
    eq(orders.status, ORDER_STATUS.accepted),
    gt(orders.prepareAt, now),
  );
}

/** A poll that finds nothing new reads no order, so its cost does not grow with the board. */
export async function boardOf(
  services: Services,
  desk: Desk,
  { live = false, head: isHeadOnly, seen }: z.output<typeof boardQuery>,
  language: Language | undefined,
): Promise<Board> {
  const now = Date.now();
  const [nextDue, devices, practising] = await Promise.all([
    services.db
      .select({ at: min(orders.prepareAt) })
      .from(orders)
      .where(isForLater(desk.id, now))
      .get(),
    devicesOfKey(services.db, desk.keyId),
    isPractising(services, desk.businessId),
  ]);
  const head = {
    reference_id: desk.settings.id,
    paused_until: pauseOf(desk),
    push_devices: devices,
    practising,
  };
  // The branch was read before the lists are, so a change in between shows again on the next poll.
  const others = [
    head,
    desk.version,
    desk.stock,
    nextDue?.at,
    Math.floor(now / CLOCK_STEP_MS),
    language,
  ];
  const version = `${desk.revision}.${fingerprint(JSON.stringify(others))}`;
  const unchanged = seen === version;
  const lists =
    unchanged || isHeadOnly ? NO_LISTS : await listsOf(services.db, desk, live, now, language);
  return { ...head, ...lists, version, unchanged, features: [...DESK_FEATURES] };
}

const NO_LISTS = {
  orders: [],
  reservations: [],
  ended_reservations: [],
  later_orders: 0,
  payment_problems: [],
  tabs: [],
} satisfies Partial<Board>;

async function listsOf(
  db: DrizzleD1Database,
  desk: Desk,
  isLive: boolean,
  now: number,
  language: Language | undefined,
): Promise<Pick<Board, keyof typeof NO_LISTS>> {
  const { id } = desk;
  const isHere = eq(orders.branchId, id);
  const isAccepted = eq(orders.status, ORDER_STATUS.accepted);
  const others = OPEN_STATUSES.filter((status) => status !== ORDER_STATUS.accepted);
  // Two ranges of the index, so that the orders for later are not walked through.
  const isOpen = sql`${orders.id} in (
    select id from orders where ${and(isHere, inArray(orders.status, others))}
    union all select id from orders where ${and(isHere, isAccepted, lte(orders.prepareAt, isLive ? now : NO_LIMIT))})`;
  const isReservedHere = and(eq(reservations.branchId, id), hasReachedKitchen);
  const isSoon = or(
    sql`${reservations.status} != ${REQUEST_STATUS.accepted}`,
    lt(reservations.startsAt, isLive ? now + RESERVATION_NOTICE_MS : NO_LIMIT),
  );
  const [open, ended, later, standing, over, problems, tabs] = await Promise.all([
    findOrders(db, and(isOpen, hasReachedKitchen), NO_LIMIT),
    findOrders(
      db,
      and(isHere, gt(orders.endedAt, 0), hasReachedKitchen),
      ENDED_SHOWN,
      0,
      desc(orders.endedAt),
    ),
    isLive ? db.$count(orders, isForLater(id, now)) : 0,
    findReservations(
      db,
      and(isReservedHere, standsAfter(now - DAY_MS / 2), isSoon),
      NO_LIMIT,
      0,
      asc(reservations.startsAt),
    ),
    findReservations(
      db,
      and(isReservedHere, gt(reservations.endedAt, 0)),
      ENDED_SHOWN,
      0,
      desc(reservations.endedAt),
    ),
    paymentProblemsAt(db, id),
    findTabs(db, and(eq(parties.branchId, id), eq(parties.kind, "tab"), isNull(parties.closedAt))),
  ]);
  return {
    orders: [...open, ...ended.filter((each) => !open.some((order) => order.id === each.id))].map(
      (order) => wireOrder(order, language),
    ),
    reservations: standing.map((each) => wireReservation(each, language)),
    ended_reservations: over.map((each) => wireReservation(each, language)),
    later_orders: later,
    payment_problems: problems,
    tabs: tabs.map((tab) => ({
      id: tab.id,
      table_name: presenterFor(desk, language).text(tab.table?.name),
      calls: wireCalls(tab),
      shares_to_collect: tab.shares.flatMap((share) =>
        share.state === "held" && !share.payment ? share.id : [],
      ),
    })),
  };
}
