import { MINUTE_MS } from "./duration";
import { sum } from "./money";
import { openStateAt, type Period } from "./open-state";

/** A table, which one party takes whole, or a service, whose seats are shared. */
export interface Seating {
  readonly id: number;
  readonly seats: number;
  readonly isShared: boolean;
}

/** The id of a branch's one service seating. */
export const SERVICE_SEATING = 1;

export interface Hold extends Period {
  readonly seatingId: number;
  readonly seatsTaken: number;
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

export function seatsTakenBy(party: number, { seats, isShared }: Seating): number {
  return isShared ? party : seats;
}

/** Those with room for the party, smallest first, so that a couple does not take the only table for eight. */
export function freeFor<Entry extends Seating>(
  party: number,
  seating: readonly Entry[],
  holds: readonly Hold[],
  stay: Period,
): Entry[] {
  const overlapping = holds.filter(({ from, to }) => from < stay.to && stay.from < to);
  const hasRoom = (entry: Seating): boolean => {
    const own = overlapping.filter(({ seatingId }) => seatingId === entry.id);
    // It is fullest at the moment when one of the parties arrives.
    const takenAt = (instant: number): number =>
      sum(
        own.map(({ from, to, seatsTaken }) => (from <= instant && instant < to ? seatsTaken : 0)),
      );
    const fullest = Math.max(0, ...own.map(({ from }) => takenAt(Math.max(from, stay.from))));
    return party <= entry.seats && fullest + seatsTakenBy(party, entry) <= entry.seats;
  };
  return seating.filter(hasRoom).sort((a, b) => a.seats - b.seats || a.id - b.id);
}
