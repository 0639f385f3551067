import { Temporal } from "temporal-polyfill";
import { openDays, type WeeklyHours } from "./hours";
import { openStateAt } from "./open-state";

/** Dates or date-times in ISO form; either end may be open. A `to` that is a date includes that day. */
interface DateWindow {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

/** A span of time that something is limited to, or is kept out of. No bounds means always. */
export interface TimeRule extends DateWindow {
  readonly hours?: WeeklyHours | undefined;
  readonly excludes?: boolean;
}

export function placeInWindow(
  { from, to }: DateWindow,
  timeZone: string,
  now: number,
): "before" | "within" | "after" {
  if (from && now < instantOf(from, timeZone, 0)) return "before";
  return to && now >= instantOf(to, timeZone, 1) ? "after" : "within";
}

function instantOf(iso: string, timeZone: string, daysAfterDate: number): number {
  if (iso.endsWith("Z")) return Date.parse(iso);
  const local = Temporal.PlainDateTime.from(iso).add({
    days: iso.includes("T") ? 0 : daysAfterDate,
  });
  return local.toZonedDateTime(timeZone).epochMilliseconds;
}

/** Judges rules at one moment. A menu repeats its rules, so each is worked out once. */
export function rulesJudge(timeZone: string, now: number): (rules: readonly TimeRule[]) => boolean {
  const verdicts = new Map<string, boolean>();
  const isInHours = (hours: WeeklyHours): boolean =>
    openStateAt(
      openDays({ hours, timeZone }, now, 0).flatMap((day) => day.periods),
      now,
    ).isOpen;
  const allows = (rule: TimeRule): boolean => {
    const isInSpan =
      placeInWindow(rule, timeZone, now) === "within" && (!rule.hours || isInHours(rule.hours));
    return rule.excludes ? !isInSpan : isInSpan;
  };
  return (rules) =>
    rules.every((rule) => {
      const key = JSON.stringify(rule);
      const verdict = verdicts.get(key) ?? allows(rule);
      verdicts.set(key, verdict);
      return verdict;
    });
}

/** v5 has no mark for it: a sold-out item is kept out from no set time, until an end or for good. */
export function isSoldOut(
  rules: readonly TimeRule[],
  allows: (rules: readonly TimeRule[]) => boolean,
): boolean {
  return !allows(rules.filter(({ excludes, from, hours }) => excludes && !from && !hours));
}
