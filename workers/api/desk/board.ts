import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { Language } from "~/domain/language";
import { ENDED_STATUSES, ORDER_STATUS } from "~/domain/order-codes";
import type { boardAnswer } from "~/v5/contract/desk";
import { orders } from "../db/tables/orders";
import { reservations } from "../db/tables/reservations";
import { isPractising } from "../gateways/accounts";
import { findOrders, hasReachedKitchen } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { paymentProblemsAt } from "../payments/problems";
import { findReservations, standsAfter } from "../reservations/find-reservation";
import { wireReservation } from "../reservations/wire-reservation";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";
import { pauseOf } from "../venues/selling";

const MOST_SHOWN = 200;
const ENDED_SHOWN = 10;

export async function boardOf(
  services: Services,
  branch: Branch,
  language: Language | undefined,
): Promise<z.output<typeof boardAnswer>> {
  const { db } = services;
  const isHere = and(eq(orders.branchId, branch.id), hasReachedKitchen);
  const inProgress = Object.values(ORDER_STATUS).filter(
    (status) => !ENDED_STATUSES.includes(status),
  );
  // Among the branch's last hundred, so that the search does not grow with its history.
  const isRecent = sql`${orders.number} > (select max(number) - 100 from orders where branch_id = ${branch.id})`;
  const isAhead = and(
    eq(reservations.branchId, branch.id),
    standsAfter(Date.now() - DAY_MS / 2),
    hasReachedKitchen,
  );
  const [open, ended, standing, problems, practising] = await Promise.all([
    findOrders(db, and(isHere, inArray(orders.status, inProgress)), MOST_SHOWN),
    findOrders(db, and(isHere, isRecent, sql`+${orders.status} in ${ENDED_STATUSES}`), ENDED_SHOWN),
    // Unanswered ones first, so that none falls off the end.
    findReservations(
      db,
      isAhead,
      MOST_SHOWN,
      0,
      sql`${asc(reservations.status)}, ${asc(reservations.startsAt)}`,
    ),
    paymentProblemsAt(db, branch.id),
    isPractising(services, branch.businessId),
  ]);
  return {
    reference_id: branch.settings.id,
    payment_problems: problems,
    practising,
    paused_until: pauseOf(branch),
    orders: [...open, ...ended.filter(({ id }) => !open.some((order) => order.id === id))].map(
      (order) => wireOrder(order, language),
    ),
    reservations: standing
      .sort((a, b) => a.startsAt - b.startsAt)
      .map((each) => wireReservation(each, language)),
  };
}
