import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { isStanding, REQUEST_STATUS, type RequestStatus } from "~/domain/reservation";
import type { StatusRequest } from "~/v5/contract/order-changes";
import type { Statement } from "../db/batch";
import { holds, reservationEvents, reservations } from "../db/tables/reservations";
import { enqueueWebhooks } from "../outbox/webhook-events";
import type { ReservationRow } from "./find-reservation";

/** Who changes an order's or a reservation's status, and why. */
export interface Move extends Pick<StatusRequest, "reason" | "reason_note"> {
  readonly by: "venue" | "customer";
}

export function reservationChange(
  db: DrizzleD1Database,
  { id, businessId, sequence: last }: ReservationRow,
  to: RequestStatus,
  { reason, reason_note: reasonNote }: Move,
  isKnownToVenue: boolean,
): Statement[] {
  const [status, sequence, now] = [REQUEST_STATUS[to], last + 1, new Date()];
  const ending = isStanding(to)
    ? { endedAt: null }
    : { endedAt: now.getTime(), reason, reasonNote };
  return [
    db
      .insert(reservationEvents)
      .values({ reservationId: id, sequence, status, at: now.toISOString() }),
    db
      .update(reservations)
      .set({ status, sequence, ...ending })
      .where(eq(reservations.id, id)),
    ...(isStanding(to) ? [] : [db.delete(holds).where(eq(holds.reservationId, id))]),
    ...(isKnownToVenue ? enqueueWebhooks(db, businessId, `reservation.${to}`, id) : []),
  ];
}
