import { desc, eq, getTableColumns, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import type { Language } from "~/domain/language";
import type { PaymentState } from "~/domain/payment";
import type { reservationsAnswer } from "~/v5/contract/reservation";
import { orders } from "../db/tables/orders";
import { payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { Refused } from "../http/refusals";
import { wireReservation } from "./wire-reservation";

export type ReservationRow = typeof reservations.$inferSelect;

export interface StoredReservation extends Readonly<ReservationRow> {
  readonly orderId: number | null;
  readonly orderStatus: number | null;
  readonly paymentState: PaymentState | null;
}

const A_PAGE = 10;

export function findReservations(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  limit: number,
  offset = 0,
  order: SQL = desc(reservations.id),
): Promise<StoredReservation[]> {
  return db
    .select({
      ...getTableColumns(reservations),
      orderId: orders.id,
      orderStatus: orders.status,
      paymentState: payments.state,
    })
    .from(reservations)
    .leftJoin(orders, eq(orders.reservationId, reservations.id))
    .leftJoin(payments, eq(payments.orderId, orders.id))
    .where(condition)
    .orderBy(order)
    .limit(limit)
    .offset(offset);
}

/** Someone else's reservation gets the same answer as one that does not exist. */
export async function requireReservation(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<StoredReservation> {
  const [reservation] = await findReservations(db, condition, 1);
  if (!reservation) throw new Refused("not_found", "There is no such reservation");
  return reservation;
}

export async function pageOfReservations(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  page: number,
  language: Language | undefined,
): Promise<z.output<typeof reservationsAnswer>> {
  const found = await findReservations(db, condition, A_PAGE + 1, (page - 1) * A_PAGE);
  return {
    reservations: found.slice(0, A_PAGE).map((each) => wireReservation(each, language)),
    has_more: found.length > A_PAGE,
  };
}
