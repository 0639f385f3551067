import type { WeeklyHours } from "~/domain/hours";
import type { WireAvailability, WireSchedule } from "~/v5/contract/availability";
import type { FileAvailability } from "~/v5/venue-file/menu";
import type { Supply } from "../stock/marks";
import { isSoldOutAt, isVisibleAt } from "../venues/catalog";

export function wireSchedule(hours: WeeklyHours = {}): WireSchedule {
  return Object.fromEntries(
    Object.entries(hours).map(([weekday, shifts]) => [
      weekday,
      {
        closed: shifts.length === 0,
        shifts: shifts.map(({ from, to }) => ({ time_from: from, time_to: to })),
      },
    ]),
  );
}

export function wireAvailability(
  entry: FileAvailability,
  referenceId: string,
  { isSoldOut, until }: Omit<Supply, "count"> = {
    isSoldOut: isSoldOutAt(entry, referenceId),
    until: undefined,
  },
): WireAvailability {
  const { hours, from = "", to = "" } = entry;
  // With its end on the wire, it can be ordered for after then. The wire has room for only one window.
  const end = until && !from && !to ? new Date(until).toISOString() : "";
  return {
    available: wireSchedule(hours),
    branch: {
      visible: isVisibleAt(entry, referenceId),
      available: isSoldOut ? { status: false, from: "", to: end } : { status: true, from, to },
    },
  };
}
