import { MINUTE_MS } from "~/domain/duration";
import type { MessageKey } from "~/domain/messages";
import type { Booking } from "~/domain/reservation";
import {
  defaultOrderTime,
  defaultSlot,
  type Hours,
  keptSlots,
  minutesUntilReady,
  type Slot,
} from "~/domain/schedule";
import type { SellingType } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { type OpenStatus, openStatusOf } from "~/kit/open-status.server";
import { whenLabel } from "~/kit/time-labels.server";

/** When this customer's order can be had, and when they want it. */
export interface Timing {
  readonly status: OpenStatus;
  readonly takesNow: boolean;
  /** Why no order can be placed, for now or for later. */
  readonly obstacle: string | undefined;
  /** Until an order for now is ready, or at the door. */
  readonly promisedMinutes: number;
  /** Those that it is not too late or too early to choose, the full ones included. */
  readonly slots: readonly Slot[];
  /** The chosen slot, or the default one where an order cannot be for now. */
  readonly slot: Slot | undefined;
  /** Why the chosen slot can no longer be had. The customer must choose again. */
  readonly lapse: string | undefined;
  /** Says that the time chosen under another way to order does not hold for this one. */
  readonly notice?: string;
  /** The moment at which the items must be available, if that is not now. */
  readonly laterAt: number | undefined;
}

export interface TimedOrder {
  readonly type: SellingType;
  readonly isShipped: boolean;
  readonly travelMinutes: number;
  readonly hasLines: boolean;
  /** The line that takes longest to prepare. */
  readonly slowest: { readonly name: string; readonly minutes: number } | undefined;
}

export function timingOf(
  context: RequestContext,
  venue: Venue,
  hours: Hours | undefined,
  order: TimedOrder,
): Timing {
  const { now, t } = context;
  const { type, isShipped, travelMinutes, slowest } = order;
  const preparation = slowest?.minutes ?? 0;
  const scheduling = isShipped ? undefined : venue.checkout[type].scheduling;
  const pause = pauseNotice(context, venue);
  const status =
    isShipped && !pause
      ? { isOpen: true, label: t("hours.shipping") }
      : openStatusOf(context, venue, hours);
  const slotsAfter = (minutes: number): Slot[] =>
    scheduling && hours ? keptSlots(hours.slots, scheduling, now, minutes + travelMinutes) : [];
  const slots = slotsAfter(preparation);
  const orderTime = defaultOrderTime(status.isOpen, scheduling, slots);
  const say = (key: MessageKey): string =>
    t(key, { name: slowest?.name, time: durationText(t, preparation) });

  const whyNoOrder = (): string => {
    if (!hours) return t("problem.venueUnreachable");
    if (defaultSlot(slotsAfter(0))) return say("time.tooSlow");
    return status.isOpen || slots.length > 0
      ? t("time.noSlots")
      : `${t("cart.closed")} ${status.label}`;
  };
  const terms = {
    status,
    slots,
    takesNow: orderTime === "now",
    obstacle: pause ?? (orderTime ? undefined : whyNoOrder()),
    promisedMinutes: isShipped
      ? 0
      : minutesUntilReady(preparation, hours?.periods ?? [], now) + travelMinutes,
  };
  const usual = orderTime === "later" ? defaultSlot(slots) : undefined;
  const saved = context.visitor.at(venue).choices.get().slot;
  const unchosen = { ...terms, slot: usual, lapse: undefined, laterAt: usual?.from };
  // A time that passed with nothing in the cart was for no order.
  if (!saved || (saved.start < now && !order.hasLines)) return unchosen;

  const isSaved = ({ from }: Slot): boolean => from === saved.start;
  const slot = slots.find(isSaved);
  if (slot && !slot.isFull) return { ...terms, slot, lapse: undefined, laterAt: slot.from };
  if (isShipped || (!slot && saved.type !== type)) {
    const notice = t("time.notThisWay", { time: whenLabel(context, venue, saved.start) });
    return slots.length > 0
      ? { ...unchosen, notice, slot: undefined, lapse: t("time.slot_required") }
      : { ...unchosen, notice };
  }
  const lapse = say(
    (slot && "time.slot_full") ||
      (slotsAfter(0).some(isSaved) ? "time.tooSoon" : "time.slot_expired"),
  );
  // The menu stays that of the lapsed slot, so that the cart keeps its lines meanwhile.
  return {
    ...terms,
    slot: undefined,
    lapse,
    laterAt: saved.start > now ? saved.start : usual?.from,
  };
}

/** An order that goes with a reservation is for its time, whether or not the venue is open now. */
export function timingOfBooking(
  context: RequestContext,
  venue: Venue,
  hours: Hours | undefined,
  booking: Booking | undefined,
  slowest: TimedOrder["slowest"],
): Timing {
  const { t, now } = context;
  const isTooSoon = booking && slowest && booking.start < now + slowest.minutes * MINUTE_MS;
  return {
    status: openStatusOf(context, venue, hours),
    takesNow: false,
    obstacle: isTooSoon
      ? t("time.tooSoon", { name: slowest.name, time: durationText(t, slowest.minutes) })
      : pauseNotice(context, venue),
    promisedMinutes: 0,
    slots: [],
    slot: undefined,
    lapse: undefined,
    laterAt: booking?.start,
  };
}

/** For a group's guest, whose host chooses the time, and for a round on a tab, which is for now. */
export function withoutChoice(timing: Timing, now: number, wantedAt = now): Timing {
  const laterAt = wantedAt > now ? wantedAt : undefined;
  return { ...timing, slots: [], slot: undefined, lapse: undefined, notice: undefined, laterAt };
}

function pauseNotice({ t, now }: RequestContext, { pausedUntil }: Venue): string | undefined {
  return pausedUntil > now ? t("cart.paused") : undefined;
}
