import { isoInZone, openDays, type Timetable } from "~/domain/hours";
import { openStateAt, type Period } from "~/domain/open-state";
import type { Slot } from "~/domain/schedule";
import { daysUntil } from "~/domain/time-zone";
import type { ShiftsAnswer } from "~/v5/contract/shifts";
import type { Branch } from "../venues/find-branch";
import { typesAt } from "../venues/selling";
import type { SlotsByType } from "./bookings";
import { timetableOf } from "./branch-hours";

type Today = ShiftsAnswer["today"][string];
type OtherDays = ShiftsAnswer["other_days"][string];

const DAYS_AHEAD = 7;

export function wireShifts(branch: Branch, now: number, slots: SlotsByType = {}): ShiftsAnswer {
  const weeks = [
    ["general", wireDays(timetableOf(branch), now, [])] as const,
    ...typesAt(branch).map(
      (type) => [type, wireDays(timetableOf(branch, type), now, slots[type] ?? [])] as const,
    ),
  ];
  return {
    today: Object.fromEntries(weeks.map(([name, { today }]) => [name, today])),
    other_days: Object.fromEntries(weeks.map(([name, { otherDays }]) => [name, otherDays])),
  };
}

function wireDays(
  timetable: Timetable,
  now: number,
  slots: readonly Slot[],
): { today: Today; otherDays: OtherDays } {
  const lastDate = slots.at(-1)?.date;
  const daysWithSlots = lastDate ? daysUntil(lastDate, now, timetable.timeZone) : 0;
  const days = openDays(timetable, now, Math.max(DAYS_AHEAD, daysWithSlots));
  const [yesterday, today, ...later] = days;
  const { isOpen, changesAt } = openStateAt(
    days.flatMap((day) => day.periods),
    now,
  );
  const iso = (instant: number): string => isoInZone(instant, timetable.timeZone);
  const wireShift = ({ from, to }: Period): Today["shifts"][number] => ({
    from: iso(from),
    to: iso(to),
  });
  const slotsOn = (...dates: (string | undefined)[]): Today["slots"] =>
    slots.filter(({ date }) => dates.includes(date)).map(wireSlot);
  const stillRunning = yesterday?.periods.filter((period) => period.to > now) ?? [];
  return {
    today: {
      status: isOpen ? "open" : "closed",
      opens_at: isOpen || changesAt === undefined ? null : iso(changesAt),
      shifts: [...stillRunning, ...(today?.periods ?? [])].map(wireShift),
      slots: slotsOn(yesterday?.date, today?.date),
    },
    otherDays: later.map(({ date, periods }) => ({
      date,
      shifts: periods.map(wireShift),
      slots: slotsOn(date),
    })),
  };
}

/** In UTC: there are hundreds, and a zoned time costs far more to write. */
function wireSlot({ from, to, date, isFull = false }: Slot): Today["slots"][number] {
  return { from: new Date(from).toISOString(), to: new Date(to).toISOString(), date, full: isFull };
}
