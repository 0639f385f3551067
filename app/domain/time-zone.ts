import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";

export const DEFAULT_TIME_ZONE = "Asia/Kuwait";

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

// A page writes the same few instants again and again, and Temporal takes tens of microseconds over each.
const zonedTimes = new LRUCache<string, Temporal.ZonedDateTime>({ max: 1000 });

export function zoned(instant: number, timeZone: string): Temporal.ZonedDateTime {
  const key = `${instant} ${timeZone}`;
  const time =
    zonedTimes.get(key) ??
    Temporal.Instant.fromEpochMilliseconds(Math.floor(instant)).toZonedDateTimeISO(timeZone);
  zonedTimes.set(key, time);
  return time;
}

/** Such as `GMT+2` or `GMT-3:30`. */
export function offsetName(instant: number, timeZone: string): string {
  return `GMT${zoned(instant, timeZone).offset.replace(/(?<=[+-])0|:00$/g, "")}`;
}

/** The calendar date, as `YYYY-MM-DD`. */
export function dateInZone(instant: number, timeZone: string): string {
  return zoned(instant, timeZone).toPlainDate().toString();
}

/** Calendar days from the zone's today to a date, however long those days are. */
export function daysUntil(date: string, now: number, timeZone: string): number {
  return zoned(now, timeZone).toPlainDate().until(date).days;
}
