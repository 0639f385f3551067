import { DAY_MS } from "~/domain/duration";
import { openStateAt } from "~/domain/open-state";
import type { Hours } from "~/domain/schedule";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { formatInstant } from "~/edge/language/formats.server";

export interface OpenStatus {
  readonly isOpen: boolean;
  readonly label: string;
}

/** Any further off, and a weekday's name could be this week's or the next's. */
const WEEKDAY_REACH_MS = 6 * DAY_MS;

/** A venue whose hours could not be fetched shows as open. The API still has the last word. */
export function openStatusOf(
  context: RequestContext,
  { timeZone, pausedUntil }: Venue,
  hours: Hours | undefined,
): OpenStatus {
  const { now, t, language } = context;
  if (pausedUntil > now) {
    context.page.keepNoLaterThan(pausedUntil);
    return { isOpen: false, label: t("hours.paused") };
  }
  if (!hours) return { isOpen: true, label: t("hours.open") };

  const { isOpen, changesAt = Number.POSITIVE_INFINITY } = openStateAt(hours.periods, now);
  context.page.keepNoLaterThan(changesAt);
  const place = { language, timeZone };
  if (isOpen) {
    const time = changesAt - now < DAY_MS && formatInstant(changesAt, "time", place);
    return { isOpen, label: time ? t("hours.openUntil", { time }) : t("hours.open") };
  }
  if (!Number.isFinite(changesAt)) return { isOpen, label: t("hours.closed") };
  const isToday = dateInZone(changesAt, timeZone) === dateInZone(now, timeZone);
  const later = changesAt - now < WEEKDAY_REACH_MS ? "weekdayAndTime" : "dateAndTime";
  const time = formatInstant(changesAt, isToday ? "time" : later, place);
  return { isOpen, label: t("hours.opensAt", { time }) };
}
