import type { WeeklyHours } from "~/domain/hours";
import type { WireAvailability, WireSchedule } from "~/v5/contract/availability";
import type { FileAvailability } from "~/v5/venue-file/menu";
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
  isSoldOut = isSoldOutAt(entry, referenceId),
): WireAvailability {
  const { hours, from = "", to = "" } = entry;
  return {
    available: wireSchedule(hours),
    branch: {
      visible: isVisibleAt(entry, referenceId),
      available: isSoldOut ? { status: false, from: "", to: "" } : { status: true, from, to },
    },
  };
}
