import { MINUTE_MS } from "~/domain/duration";
import { defaultSlot, type OrderTime, type Slot } from "~/domain/schedule";
import { dateInZone } from "~/domain/time-zone";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { dayLabel, rangeLabel } from "~/kit/time-labels.server";
import type { Shop } from "~/shop/shop.server";

/** Brief, since a page carries hundreds. */
export type PickerSlot = readonly [startMinute: number, label: string, isFull: boolean];

export interface PickerDay {
  readonly value: string;
  readonly label: string;
  readonly slots: readonly PickerSlot[];
}

export interface TimePicker {
  readonly takesNow: boolean;
  readonly promise: string;
  readonly when: OrderTime;
  /** Those with room. A customer looks for 1 a.m. under their calendar's day, not under its shift's. */
  readonly days: readonly PickerDay[];
  readonly day: string;
  /** Empty when the chosen slot has lapsed. */
  readonly slot: string;
  readonly lapse: string | undefined;
  /** The customer's own choice, which unlike a suggested slot does not move with the clock. */
  readonly chosen: string;
}

// A slot belongs to one cached answer in one language, so its wording goes when that does.
const slotLabels = new WeakMap<Slot, { day: string; entry: PickerSlot }>();

/** How long an order for now takes, if that is known. */
export function promiseOf({ t }: RequestContext, { timing, delivery }: Shop): string {
  const minutes = timing.promisedMinutes;
  return minutes === 0
    ? ""
    : t(delivery ? "time.arrivesIn" : "time.readyIn", { time: durationText(t, minutes) });
}

/** Nothing, where there is no time to choose. */
export function timePickerOf(context: RequestContext, shop: Shop): TimePicker | undefined {
  const { venue, timing } = shop;
  const { slots, slot, lapse, laterAt, takesNow } = timing;
  const suggested = slot ?? defaultSlot(slots);
  if (!suggested && !lapse) return undefined;

  const days = new Map<string, PickerDay & { slots: PickerSlot[] }>();
  for (const each of slots) {
    const words = slotLabels.get(each) ?? {
      day: dateInZone(each.from, venue.timeZone),
      entry: [each.from / MINUTE_MS, rangeLabel(context, venue, each), each.isFull === true],
    };
    slotLabels.set(each, words);
    const day = days.get(words.day) ?? {
      value: words.day,
      label: dayLabel(context, venue, each.from),
      slots: [],
    };
    day.slots.push(words.entry);
    days.set(words.day, day);
  }
  return {
    takesNow,
    promise: promiseOf(context, shop),
    when: suggested && (slot || lapse) ? "later" : "now",
    days: [...days.values()].filter((day) => day.slots.some(([, , isFull]) => !isFull)),
    day: dateInZone(laterAt ?? suggested?.from ?? context.now, venue.timeZone),
    slot: suggested && !lapse ? new Date(suggested.from).toISOString() : "",
    lapse,
    chosen: String(context.visitor.at(venue).choices.get().slot?.start ?? ""),
  };
}
