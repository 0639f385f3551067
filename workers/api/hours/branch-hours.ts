import { DAY_MINUTES } from "~/domain/duration";
import { instantFrom, openDays, type Timetable } from "~/domain/hours";
import type { Period } from "~/domain/open-state";
import { cutSlots, type Slot } from "~/domain/schedule";
import type { SellingType } from "~/domain/selling-type";
import { dateInZone } from "~/domain/time-zone";
import type { Timetables } from "~/domain/trading-day";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { typesAt } from "../venues/selling";

/** With no type, the general hours. */
export function timetableOf({ settings, file }: Branch, type?: SellingType): Timetable {
  return {
    hours: (type && settings.type_hours[type]) ?? settings.hours,
    dated: settings.dated_hours
      .filter(({ types }) => !types || (type && types.includes(type)))
      .map(({ from, to = from, hours }) => ({ from, to, hours })),
    timeZone: file.time_zone,
  };
}

export function periodsAhead(
  branch: Branch,
  type: SellingType,
  now: number,
  daysAhead: number,
): Period[] {
  return openDays(timetableOf(branch, type), now, daysAhead).flatMap((day) => day.periods);
}

/** They reach a day past the maximum advance, so that a cached answer does not run short. */
export function slotsAhead(branch: Branch, type: SellingType, now: number): Slot[] {
  const scheduling = branch.file.selling[type]?.scheduling;
  if (!scheduling) return [];
  const daysAhead = Math.ceil(scheduling.max_advance / DAY_MINUTES) + 1;
  const days = openDays(timetableOf(branch, type), now, daysAhead);
  return cutSlots(days, scheduling.slot).filter(({ to }) => to > now);
}

/** The instant that a request's date and time name at this branch. */
export function instantAt({ file: { time_zone } }: Branch, typed: string): number {
  const instant = instantFrom(typed, time_zone, dateInZone(Date.now(), time_zone));
  if (instant === undefined)
    throw new Refused("invalid_request", `${typed} is not a date and time`);
  return instant;
}

/** All the hours that a day's trade at this branch can run in. */
export function timetablesOf(branch: Branch): Timetables {
  const { reservation_hours: hours } = branch.settings;
  const general = timetableOf(branch);
  return [
    general,
    ...typesAt(branch).map((type) => timetableOf(branch, type)),
    ...(hours ? [{ ...general, hours }] : []),
  ];
}

const DAYS_TO_AN_OPENING = 31;

/** When its next shift begins, which is midnight if it never closes. */
export function nextOpening(branch: Branch, now: number): number | undefined {
  return openDays(timetableOf(branch), now, DAYS_TO_AN_OPENING)
    .flatMap((day) => day.periods)
    .find(({ from }) => from > now)?.from;
}
