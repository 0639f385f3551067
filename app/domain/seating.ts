import { MINUTE_MS } from "./duration";
import type { Period } from "./open-state";
import { openStateAt } from "./open-state";
import type { ReserveType } from "./selling-type";

/** A table, or one of the places at which a service is given. */
export interface Seating {
  readonly id: number;
  readonly seats: number;
}

export interface Hold extends Period {
  readonly seatingId: number;
}

/** Stays start at even steps from each shift's start, and must end by closing time. */
export function staysWithin(
  periods: readonly Period[],
  stayMinutes: number,
  stepMinutes: number,
): Period[] {
  const [length, step] = [stayMinutes * MINUTE_MS, stepMinutes * MINUTE_MS];
  return periods.flatMap(({ from, to }) => {
    // One shift may run straight into the next, as a day does when the venue never closes.
    const closesAt = openStateAt(periods, from).changesAt ?? to;
    return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => ({
      from: from + index * step,
      to: from + index * step + length,
    })).filter((stay) => stay.to <= closesAt);
  });
}

/** Smallest first, so that a couple does not take the only table for eight. */
export function freeDuring<Entry extends Seating>(
  seating: readonly Entry[],
  holds: readonly Hold[],
  { from, to }: Period,
): Entry[] {
  const taken = new Set(
    holds.filter((hold) => hold.from < to && from < hold.to).map(({ seatingId }) => seatingId),
  );
  return seating
    .filter(({ id }) => !taken.has(id))
    .sort((a, b) => a.seats - b.seats || a.id - b.id);
}

/** What a party would take: one table, or a place for each of them. Empty if there is no room. */
export function seatParty<Entry extends Seating>(
  type: ReserveType,
  free: readonly Entry[],
  party: number,
): Entry[] {
  if (type === "reserv_dinein") return free.filter(({ seats }) => seats >= party).slice(0, 1);
  return free.length >= party ? free.slice(0, party) : [];
}
