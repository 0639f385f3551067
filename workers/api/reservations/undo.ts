import { and, eq, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS } from "~/domain/duration";
import { isStanding, REQUEST_STATUS, requestStatusOf } from "~/domain/reservation";
import { SERVICE_SEATING, seatsTakenBy } from "~/domain/seating";
import { changeOptimistically, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { holds, reservationEvents } from "../db/tables/reservations";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { type Branch, findBranchById } from "../venues/find-branch";
import { roomAt } from "./availability";
import { reservationChange } from "./change";
import {
  type ReservationRow,
  requireReservation,
  type StoredReservation,
} from "./find-reservation";

const UNDOABLE: number[] = [
  REQUEST_STATUS.seated,
  REQUEST_STATUS.completed,
  REQUEST_STATUS.no_show,
];

/** Each step that takes one tap, until the day after, unless its guest's details have been erased. */
export function canUndoReservation({ status, endsAt, name }: ReservationRow): boolean {
  return UNDOABLE.includes(status) && Date.now() < endsAt + DAY_MS && name !== "";
}

/** Takes back the step to `undone`, and with it the table, unless another party has that by now. */
export async function undoReservationStep(
  services: Services,
  condition: SQL | undefined,
  undone: number,
): Promise<StoredReservation> {
  const { db } = services;
  await changeOptimistically(db, async () => {
    const reservation = await requireReservation(db, condition);
    const { id, status, sequence } = reservation;
    const before = await db
      .select()
      .from(reservationEvents)
      .where(
        and(eq(reservationEvents.reservationId, id), eq(reservationEvents.sequence, sequence - 1)),
      )
      .get();
    const stands = isStanding(requestStatusOf(status));
    if (status !== undone && before?.status === undone && stands) return [];
    if (status !== undone || !canUndoReservation(reservation))
      throw new Refused("status_not_allowed", "That step can no longer be taken back");
    const to = !stands && before?.status === REQUEST_STATUS.seated ? "seated" : "accepted";
    return [
      ...reservationChange(db, reservation, to, { by: "venue" }, true),
      ...(stands
        ? []
        : [holdAgain(db, await findBranchById(services, reservation.branchId), reservation)]),
    ];
  }).catch((error: unknown) => {
    throw violates(error, "seating_is_free") ? placeGone() : error;
  });
  return requireReservation(db, condition);
}

function holdAgain(
  db: DrizzleD1Database,
  branch: Branch | undefined,
  reservation: ReservationRow,
): Statement {
  const { id: reservationId, branchId, type, table, party, startsAt, endsAt } = reservation;
  const seating = (branch && roomAt(branch, type))?.seating.find(
    ({ id }) => id === (table?.id ?? SERVICE_SEATING),
  );
  if (!seating) throw placeGone();
  return db.insert(holds).values({
    reservationId,
    branchId,
    type,
    seatingId: seating.id,
    seats: seating.seats,
    seatsTaken: seatsTakenBy(party, seating),
    from: startsAt,
    to: endsAt,
  });
}

function placeGone(): Refused {
  return new Refused("table_taken", "Its place has gone to other guests");
}
