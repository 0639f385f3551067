import type { TimeRule } from "~/domain/availability";
import { clockTimeFrom, dateTimeFrom } from "~/domain/clock-text";
import { ALL_DAY, type Shift, type WeeklyHours } from "~/domain/hours";
import type { WireAvailability, WireSchedule } from "../contract/availability";

const MIDNIGHT = "00:00";

export function toWeeklyHours(schedule: WireSchedule): WeeklyHours | undefined {
  const days = Object.entries(schedule).map(([weekday, { closed, shifts }]) => [
    weekday,
    closed ? [] : shifts.flatMap(({ time_from, time_to }) => toShift(time_from, time_to)),
  ]);
  return days.length > 0 ? Object.fromEntries(days) : undefined;
}

function toShift(start: string, end: string): Shift[] {
  if (/^24\b/.test(start)) return [ALL_DAY];
  const [from, to] = [clockTimeFrom(start), clockTimeFrom(end)];
  return from && to ? [{ from, to }] : [];
}

export function toRules({ available, branch }: WireAvailability): TimeRule[] {
  const hours = toWeeklyHours(available);
  const { status, from, to } = branch.available;
  const window = { ...toSpan(from, to), excludes: !status };
  const limitsAnything = !status || from !== "" || to !== "";
  return [...(hours ? [{ hours }] : []), ...(limitsAnything ? [window] : [])];
}

function toSpan(from: string, to: string): TimeRule {
  const [start, end] = [clockTimeFrom(from), clockTimeFrom(to)];
  if (!start && !end) return { from: dateTimeFrom(from), to: dateTimeFrom(to) };
  const daily = [{ from: start ?? MIDNIGHT, to: end ?? MIDNIGHT }];
  return { hours: { ...Array.from({ length: 7 }, () => daily) } };
}
