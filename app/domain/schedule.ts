import { HOUR_MINUTES, MINUTE_MS } from "./duration";
import type { OpenDay } from "./hours";
import { openStateAt, type Period } from "./open-state";

/** The terms on which orders are taken for later. A type that takes none has no such terms. */
export interface Scheduling {
  /** No order is taken for now. */
  readonly isOnly: boolean;
  readonly minAdvanceMinutes: number;
  readonly maxAdvanceMinutes: number;
  /** Which end of a slot must lie beyond the minimum advance. */
  readonly appliesOn: "starting" | "ending";
}

export interface Slot extends Period {
  /** The day on which its shift began. */
  readonly date: string;
  readonly isFull?: boolean;
}

/** One selling type's hours. They do not depend on the clock, so they can be cached. */
export interface Hours {
  readonly periods: readonly Period[];
  readonly slots: readonly Slot[];
}

export type OrderTime = "now" | "later";

export const DEFAULT_MAX_ADVANCE_MINUTES = 168 * HOUR_MINUTES;
const MARGIN_MINUTES = 15;

/** In elapsed minutes from each shift's start, so a clock change neither skips nor merges any. */
export function cutSlots(days: readonly OpenDay[], slotMinutes: number): Slot[] {
  const length = slotMinutes * MINUTE_MS;
  return days.flatMap(({ date, periods }) =>
    periods.flatMap((shift) =>
      Array.from({ length: Math.ceil((shift.to - shift.from) / length) }, (_, index) => {
        const from = shift.from + index * length;
        return { date, from, to: Math.min(from + length, shift.to) };
      }),
    ),
  );
}

/** The slots within the advance limits, less any that ends before the order could be there. */
export function keptSlots(
  slots: readonly Slot[],
  { minAdvanceMinutes, maxAdvanceMinutes, appliesOn }: Scheduling,
  now: number,
  leadMinutes = 0,
): Slot[] {
  const earliest = now + (minAdvanceMinutes + MARGIN_MINUTES) * MINUTE_MS;
  const latest = now + maxAdvanceMinutes * MINUTE_MS;
  const readyAt = now + leadMinutes * MINUTE_MS;
  return slots.filter(
    ({ from, to }) =>
      (appliesOn === "ending" ? to : from) > earliest && from <= latest && to >= readyAt,
  );
}

/** The second slot with room on the first day that has one, or that day's only one. */
export function defaultSlot(kept: readonly Slot[]): Slot | undefined {
  const [first, second] = kept.filter((slot) => !slot.isFull);
  return second && second.date === first?.date ? second : first;
}

/** Nothing, when no order can be placed at all. */
export function defaultOrderTime(
  isOpen: boolean,
  scheduling: Scheduling | undefined,
  kept: readonly Slot[],
): OrderTime | undefined {
  if (isOpen && !scheduling?.isOnly) return "now";
  return scheduling && defaultSlot(kept) ? "later" : undefined;
}

/** Lines are prepared side by side, so an order takes as long as its slowest. */
export function preparationOf(lines: readonly { label: { preparationMinutes: number } }[]): number {
  return Math.max(0, ...lines.map(({ label }) => label.preparationMinutes));
}

/** A kitchen finishes a dish after closing time. It does not stay up for a cake. */
const LONG_PREPARATION_MINUTES = 2 * HOUR_MINUTES;

/** How long an order for now takes to be ready. */
export function minutesUntilReady(
  preparationMinutes: number,
  periods: readonly Period[],
  now: number,
): number {
  if (preparationMinutes <= LONG_PREPARATION_MINUTES) return preparationMinutes;
  const { isOpen, changesAt } = openStateAt(periods, now + preparationMinutes * MINUTE_MS);
  return isOpen || !changesAt ? preparationMinutes : Math.ceil((changesAt - now) / MINUTE_MS);
}

/** However quick the dishes are, the kitchen sees an order for later this long before its slot. */
const LEAST_NOTICE_MINUTES = 30;

/** When the preparation of an order for that slot is due. `leadMinutes` covers preparing and delivering it. */
export function preparationDueAt(slotStart: number, leadMinutes = 0): number {
  return slotStart - Math.max(leadMinutes, LEAST_NOTICE_MINUTES) * MINUTE_MS;
}
