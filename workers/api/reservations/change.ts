import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import {
  isStanding,
  REQUEST_STATUS,
  type RequestStatus,
  requestStatusOf,
} from "~/domain/reservation";
import type { Statement } from "../db/batch";
import { holds, reservationEvents, reservations } from "../db/tables/reservations";
import { enqueueWebhooks } from "../outbox/webhook-events";
import type { ReservationRow } from "./find-reservation";

/** Nothing, if the reservation is already over. */
export function reservationChange(
  db: DrizzleD1Database,
  { id, businessId, status: from, sequence: last }: ReservationRow,
  to: RequestStatus,
  isKnownToVenue: boolean,
): Statement[] {
  if (!isStanding(requestStatusOf(from))) return [];
  const [status, sequence] = [REQUEST_STATUS[to], last + 1];
  return [
    db
      .insert(reservationEvents)
      .values({ reservationId: id, sequence, status, at: new Date().toISOString() }),
    db.update(reservations).set({ status, sequence }).where(eq(reservations.id, id)),
    ...(isStanding(to) ? [] : [db.delete(holds).where(eq(holds.reservationId, id))]),
    ...(isKnownToVenue ? enqueueWebhooks(db, businessId, `reservation.${to}`, id) : []),
  ];
}
