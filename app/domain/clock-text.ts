import { Temporal } from "temporal-polyfill";
import { latinDigits } from "./digits";

/** `HH:mm`, from `9:05`, `21:05:00`, `9:05 PM`, `9:05 p.m.` or `9pm`. Midnight may be written as 24. */
export function clockTimeFrom(typed: string): string | undefined {
  const [, hours, minutes = "00", half] =
    /^(\d{1,2})(?::([0-5]\d)(?::[0-5]\d)?)?\s*([ap]m)?$/.exec(
      latinDigits(typed)
        .trim()
        .toLowerCase()
        .replace(/([ap])\.m\.?$/, "$1m"),
    ) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24 || (hour === 24 && minutes === "00")))
    return undefined;
  const ofDay = half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour % 24;
  return `${String(ofDay).padStart(2, "0")}:${minutes}`;
}

/** `YYYY-MM-DD`, alone or with a time after it, in ISO form. */
export function dateTimeFrom(typed: string): string | undefined {
  const iso = isoFrom(typed);
  // An offset or 24:00 can carry a date out of the years that have four digits.
  return iso && /^\d/.test(iso) ? iso : undefined;
}

function isoFrom(typed: string): string | undefined {
  const [, date, time] = /^(\d{4}-\d\d-\d\d)(?:[ T](.+))?$/.exec(latinDigits(typed).trim()) ?? [];
  const day = date && calendarDate(date);
  if (!day) return undefined;
  if (time === undefined) return date;
  if (/(Z|[+-]\d\d:?\d\d)$/.test(time))
    return new Date(`${date}T${time.replace(/([+-]\d\d)(\d\d)$/, "$1:$2")}`).toJSON() ?? undefined;
  const clock = clockTimeFrom(time.replace(/(:\d\d:\d\d)\.\d+$/, "$1"));
  // 24:00 is the midnight that ends the day.
  return clock && `${time.startsWith("24") ? day.add({ days: 1 }) : day}T${clock}`;
}

/** Nothing, for a date such as 30 February. */
function calendarDate(iso: string): Temporal.PlainDate | undefined {
  try {
    return Temporal.PlainDate.from(iso);
  } catch {
    return undefined;
  }
}

export function isIsoDate(typed: string): boolean {
  return typed.length === "YYYY-MM-DD".length && dateTimeFrom(typed) === typed;
}
