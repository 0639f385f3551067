import { eq, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { nextStatuses, orderStatusOf } from "~/domain/order-codes";
import { nextRequestStatuses, type RequestStatus, requestStatusOf } from "~/domain/reservation";
import { changeOptimistically, type Statement } from "../db/batch";
import { orders } from "../db/tables/orders";
import { reservationChange } from "../reservations/change";
import { requireReservation, type StoredReservation } from "../reservations/find-reservation";
import { Refused } from "../runtime/refused";
import { findOrder, type StoredOrder } from "./find-order";
import { isKnownToVenue, statusChange } from "./status";

/** A move that has already been made is no error. An order is called off with its reservation. */
export async function moveReservation(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  to: RequestStatus,
  mayMove: (reservation: StoredReservation) => boolean = () => true,
): Promise<StoredReservation> {
  await changeOptimistically(db, async () => {
    const reservation = await requireReservation(db, condition);
    const from = requestStatusOf(reservation.status) ?? "pending";
    if (from === to) return [];
    const order = await findOrder(db, eq(orders.reservationId, reservation.id));
    if (
      !nextRequestStatuses(from).includes(to) ||
      !mayMove({ ...reservation, orderStatus: order?.status ?? null })
    )
      throw new Refused(
        "status_not_allowed",
        `This reservation is ${from}, and cannot be made ${to} now`,
      );
    return [
      ...reservationChange(db, reservation, to, !order || isKnownToVenue(order)),
      ...(order ? orderChange(db, order, to) : []),
    ];
  });
  return requireReservation(db, condition);
}

function orderChange(db: DrizzleD1Database, order: StoredOrder, to: RequestStatus): Statement[] {
  if (to !== "rejected" && to !== "cancelled") return [];
  const allowed = nextStatuses(orderStatusOf(order.status) ?? "pending");
  const status = allowed.find((each) => each === to || each === "cancelled");
  return status ? statusChange(db, { ...order, reservation: undefined }, status) : [];
}
