import type { TimeStyle } from "~/domain/conventions";
import { HOUR_MS } from "~/domain/duration";
import type { Period } from "~/domain/open-state";
import { dateInZone, daysUntil, offsetName } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { formatInstant } from "~/edge/language/formats.server";

export function instantLabel(
  { language }: RequestContext,
  { timeZone }: Pick<Venue, "timeZone">,
  instant: number,
  style: TimeStyle,
): string {
  return formatInstant(instant, style, { language, timeZone });
}

/** The hour that comes twice when the clocks go back is told apart by its offset. */
export function clockLabel(
  { language }: RequestContext,
  { timeZone }: Venue,
  instant: number,
): string {
  const time = (at: number): string => formatInstant(at, "time", { language, timeZone });
  const label = time(instant);
  const isRepeated = [instant - HOUR_MS, instant + HOUR_MS].some((at) => time(at) === label);
  return isRepeated ? `${label} ${offsetName(instant, timeZone)}` : label;
}

export function dayLabel(context: RequestContext, venue: Venue, instant: number): string {
  return dateLabel(context, venue, dateInZone(instant, venue.timeZone));
}

/** `date` is the venue's own, as `YYYY-MM-DD`. */
export function dateLabel(
  { t, now, language }: RequestContext,
  { timeZone }: Pick<Venue, "timeZone">,
  date: string,
): string {
  const daysOff = daysUntil(date, now, timeZone);
  if (daysOff === 0) return t("time.today");
  return daysOff === 1
    ? t("time.tomorrow")
    : formatInstant(Date.parse(date), "weekdayAndDate", { language, timeZone: "UTC" });
}

export function rangeLabel(context: RequestContext, venue: Venue, { from, to }: Period): string {
  return `${clockLabel(context, venue, from)} – ${clockLabel(context, venue, to)}`;
}

export function whenLabel(context: RequestContext, venue: Venue, instant: number): string {
  return context.t("order.slot", {
    day: dayLabel(context, venue, instant),
    time: clockLabel(context, venue, instant),
  });
}

/** With its date, unless that is today's: "Tomorrow" misleads whoever reads it the next morning. */
export function datedDayLabel(context: RequestContext, venue: Venue, instant: number): string {
  return isToday(context, venue, instant)
    ? context.t("time.today")
    : instantLabel(context, venue, instant, "weekdayAndDate");
}

/** The time alone, if it is today's. */
export function momentLabel(context: RequestContext, venue: Venue, instant: number): string {
  return isToday(context, venue, instant)
    ? clockLabel(context, venue, instant)
    : instantLabel(context, venue, instant, "dateAndTime");
}

function isToday({ now }: RequestContext, { timeZone }: Venue, instant: number): boolean {
  return dateInZone(instant, timeZone) === dateInZone(now, timeZone);
}
