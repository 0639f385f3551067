import { Temporal } from "temporal-polyfill";
import { clockTimeFrom, dateTimeFrom } from "./clock-text";
import type { Period } from "./open-state";
import { zoned } from "./time-zone";

/** Clock times as `HH:mm`. A shift whose `to` is not later than its `from` ends the next day. */
export interface Shift {
  readonly from: string;
  readonly to: string;
}

export const ALL_DAY: Shift = { from: "00:00", to: "00:00" };

/** Shifts by weekday, from 0 for Monday. A missing day is closed. */
export type WeeklyHours = Readonly<Record<number, readonly Shift[]>>;

/** Hours that replace the weekly ones from one date to another, both included. */
interface DatedHours {
  readonly from: string;
  readonly to: string;
  readonly hours: WeeklyHours;
}

export interface Timetable {
  readonly hours: WeeklyHours;
  /** Where two cover a date, the later one holds. */
  readonly dated?: readonly DatedHours[];
  readonly timeZone: string;
}

export interface OpenDay {
  /** The venue's calendar date, as `YYYY-MM-DD`. */
  readonly date: string;
  readonly periods: readonly Period[];
}

/** Yesterday, today and the days after it. Yesterday's last shift may still be running. */
export function openDays(timetable: Timetable, now: number, daysAhead: number): OpenDay[] {
  const today = zoned(now, timetable.timeZone).toPlainDate();
  // Kept from day to day, since a night shift can overlap the next morning's.
  let latest: { from: number; to: number } | undefined;
  return Array.from({ length: daysAhead + 2 }, (_, index) => {
    const date = today.add({ days: index - 1 });
    const periods: Period[] = [];
    for (const period of periodsOn(date, timetable)) {
      if (latest && period.from < latest.to) latest.to = Math.max(latest.to, period.to);
      else {
        latest = { ...period };
        periods.push(latest);
      }
    }
    return { date: date.toString(), periods };
  });
}

function periodsOn(date: Temporal.PlainDate, { hours, dated = [], timeZone }: Timetable): Period[] {
  const iso = date.toString();
  const week = dated.findLast(({ from, to }) => from <= iso && iso <= to)?.hours ?? hours;
  return (week[date.dayOfWeek - 1] ?? [])
    .map((shift) => periodOf(shift, date, timeZone))
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);
}

export function isoInUtc(instant: number): string {
  return new Date(instant).toISOString();
}

/** An instant in ISO form, with the venue's offset. */
export function isoInZone(instant: number, timeZone: string): string {
  return zoned(instant, timeZone).toString({ timeZoneName: "never", smallestUnit: "second" });
}

function periodOf({ from, to }: Shift, date: Temporal.PlainDate, timeZone: string): Period {
  const lastDate = to > from ? date : date.add({ days: 1 });
  return {
    from: date.toZonedDateTime({ timeZone, plainTime: from }).epochMilliseconds,
    to: lastDate.toZonedDateTime({ timeZone, plainTime: to }).epochMilliseconds,
  };
}

/**
 * The instant that an ISO date and time names. With no offset it is on the venue's clock, and the
 * time may be written as `HH:mm` or in a 12-hour form. A time alone is on `date`.
 */
export function instantFrom(typed: string, timeZone: string, date: string): number | undefined {
  const iso = dateTimeFrom(clockTimeFrom(typed) ? `${date} ${typed.trim()}` : typed);
  if (!iso?.includes("T")) return undefined;
  return iso.endsWith("Z")
    ? Date.parse(iso)
    : Temporal.PlainDateTime.from(iso).toZonedDateTime(timeZone).epochMilliseconds;
}

/** A calendar day, from midnight to midnight. */
export function wholeDay(date: string, timeZone: string): Period {
  return periodOf(ALL_DAY, Temporal.PlainDate.from(date), timeZone);
}

export function dateAfter(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}
