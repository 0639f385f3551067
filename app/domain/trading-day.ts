import { dateAfter, openDays, type Timetable, wholeDay } from "./hours";
import type { Period } from "./open-state";
import { dateInZone } from "./time-zone";

/** A branch's hours for each way to order. They share one time zone. */
export type Timetables = readonly [Timetable, ...Timetable[]];

/** A day ends at midnight, or later if one of its shifts runs on. The next begins there, so nothing falls between two. */
export function tradingDay(timetables: Timetables, date: string): Period {
  return { from: endOf(timetables, dateAfter(date, -1)), to: endOf(timetables, date) };
}

export function tradingDateAt(timetables: Timetables, instant: number): string {
  const date = dateInZone(instant, timetables[0].timeZone);
  const dayBefore = dateAfter(date, -1);
  return instant < endOf(timetables, dayBefore) ? dayBefore : date;
}

function endOf(timetables: Timetables, date: string): number {
  const { from, to: midnight } = wholeDay(date, timetables[0].timeZone);
  const shifts = timetables.flatMap((timetable) => openDays(timetable, from, 0)[1]?.periods ?? []);
  return Math.max(midnight, ...shifts.map(({ to }) => to));
}
