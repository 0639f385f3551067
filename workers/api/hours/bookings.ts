import { and, eq, gt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS } from "~/domain/duration";
import type { Slot } from "~/domain/schedule";
import { freeFor, SERVICE_SEATING } from "~/domain/seating";
import type { SellingType } from "~/domain/selling-type";
import { slotBookings } from "../db/tables/orders";
import { holds } from "../db/tables/reservations";
import type { Branch } from "../venues/find-branch";
import { servicePlacesAt, typesAt } from "../venues/selling";
import { slotsAhead } from "./branch-hours";

export type SlotsByType = Partial<Record<SellingType, readonly Slot[]>>;

/** Each type's slots, marked where they have no place left. */
export async function slotsWithBookings(
  db: DrizzleD1Database,
  branch: Branch,
  now: number,
): Promise<SlotsByType> {
  const capacityOf = (type: SellingType): number | undefined =>
    branch.file.selling[type]?.scheduling?.capacity;
  const types = typesAt(branch);
  const bookings = types.some(capacityOf)
    ? await db
        .select()
        .from(slotBookings)
        .where(and(eq(slotBookings.branchId, branch.id), gt(slotBookings.startsAt, now - DAY_MS)))
    : [];
  const hasPlace = await servicePlaceCheck(db, branch, now);
  const slotsOf = (type: SellingType): Slot[] => {
    const capacity = capacityOf(type) ?? Number.POSITIVE_INFINITY;
    const filled = bookings.filter(
      ({ sellingType, booked }) => sellingType === type && booked >= capacity,
    );
    const starts = new Set(filled.map(({ startsAt }) => startsAt));
    return slotsAhead(branch, type, now).map((slot) => ({
      ...slot,
      isFull: starts.has(slot.from) || (type === "product_service" && !hasPlace(slot)),
    }));
  };
  return Object.fromEntries(types.map((type) => [type, slotsOf(type)]));
}

async function servicePlaceCheck(
  db: DrizzleD1Database,
  branch: Branch,
  now: number,
): Promise<(slot: Slot) => boolean> {
  const seats = servicePlacesAt(branch);
  if (seats === undefined) return () => true;
  const held = await db
    .select()
    .from(holds)
    .where(and(eq(holds.branchId, branch.id), eq(holds.type, "reserv_service"), gt(holds.to, now)));
  return (slot) =>
    freeFor(1, [{ id: SERVICE_SEATING, seats, isShared: true }], held, slot).length > 0;
}
