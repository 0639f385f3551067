import { eq, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { nextStatuses, orderStatusOf } from "~/domain/order-codes";
import { nextRequestStatuses, type RequestStatus, requestStatusOf } from "~/domain/reservation";
import { changeOptimistically, type Statement } from "../db/batch";
import { orders } from "../db/tables/orders";
import { type Move, reservationChange } from "../reservations/change";
import { requireReservation, type StoredReservation } from "../reservations/find-reservation";
import { customerMayCancelReservation } from "../reservations/wire-reservation";
import { Refused } from "../runtime/refused";
import { findOrder, type StoredOrder } from "./find-order";
import { isKnownToVenue, statusChange } from "./status";

/** A move that has already been made is no error. An order is accepted, and called off, with its reservation. */
export async function moveReservation(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  to: RequestStatus,
  move: Move,
): Promise<StoredReservation> {
  await changeOptimistically(db, async () => {
    const reservation = await requireReservation(db, condition);
    const from = requestStatusOf(reservation.status) ?? "pending";
    if (from === to) return [];
    const order = await findOrder(db, eq(orders.reservationId, reservation.id));
    const mayMove =
      move.by === "venue" ||
      customerMayCancelReservation({ ...reservation, orderStatus: order?.status ?? null });
    if (!nextRequestStatuses(from).includes(to) || !mayMove)
      throw new Refused(
        "status_not_allowed",
        `This reservation is ${from}, and cannot be made ${to} now`,
      );
    return [
      ...reservationChange(db, reservation, to, move, !order || isKnownToVenue(order)),
      ...(order ? orderFollowing(db, order, to, move) : []),
    ];
  });
  return requireReservation(db, condition);
}

function orderFollowing(
  db: DrizzleD1Database,
  order: StoredOrder,
  to: RequestStatus,
  move: Move,
): Statement[] {
  const isCalledOff = to === "rejected" || to === "cancelled";
  const status = nextStatuses(orderStatusOf(order.status) ?? "pending").find(
    (each) => each === to || (each === "cancelled" && isCalledOff),
  );
  return status ? statusChange(db, { ...order, reservation: undefined }, status, move) : [];
}
