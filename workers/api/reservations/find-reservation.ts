import { desc, eq, getTableColumns, gt, inArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { PaymentState } from "~/domain/payment";
import { REQUEST_STATUS } from "~/domain/reservation";
import { orders } from "../db/tables/orders";
import { payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { Refused } from "../runtime/refused";

export type ReservationRow = typeof reservations.$inferSelect;

export interface StoredReservation extends Readonly<ReservationRow> {
  readonly orderId: number | null;
  readonly orderNumber: number | null;
  readonly orderStatus: number | null;
  readonly paymentState: PaymentState | null;
}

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
      orderNumber: orders.number,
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

/** Pending, accepted or seated, and not over by `instant`. */
export function standsAfter(instant: number): SQL {
  const standing = [REQUEST_STATUS.pending, REQUEST_STATUS.accepted, REQUEST_STATUS.seated];
  return sql`(${inArray(reservations.status, standing)} and ${gt(reservations.endsAt, instant)})`;
}
