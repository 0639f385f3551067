import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "./duration";

export const DEFAULT_TIME_ZONE = "Asia/Kuwait";

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

// Making an Intl formatter costs thirty times as much as using one.
const zoneFormats = new LRUCache<string, Intl.DateTimeFormat>({ max: 100 });

/** Such as `GMT+2` or `GMT-3:30`. */
export function offsetName(instant: number, timeZone: string): string {
  const format =
    zoneFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, year: "numeric", timeZoneName: "shortOffset" });
  zoneFormats.set(timeZone, format);
  return format.format(instant).replace(/^.*(?=GMT)/, "");
}

/** A date whose UTC fields show the local clock. */
export function wallClock(instant: number, timeZone: string): Date {
  const [, sign = "+", hours = 0, minutes = 0] =
    /([+-])(\d+)(?::(\d+))?/.exec(offsetName(instant, timeZone)) ?? [];
  return new Date(
    instant + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS,
  );
}

/** The calendar date, as `YYYY-MM-DD`. */
export function dateInZone(instant: number, timeZone: string): string {
  return wallClock(instant, timeZone).toISOString().replace(/T.*/, "");
}
