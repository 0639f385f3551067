import { isIsoDate } from "~/domain/clock-text";
import { latinDigits } from "~/domain/digits";
import { DAY_MS } from "~/domain/duration";
import { instantFrom } from "~/domain/hours";
import { LIMITS } from "~/domain/limits";
import type { FreeTimes, Reservation } from "~/domain/reservation";
import type { ReserveType } from "~/domain/selling-type";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import type { BookingDraft } from "~/shop/shop.server";
import type { Stored } from "~/visitor/cookies.server";

const YEAR_MS = 366 * DAY_MS;

/** From the form, or from a link's parameters. What cannot be read is left unset. */
export function draftFrom(
  { now }: RequestContext,
  { branchId, timeZone }: Venue,
  type: ReserveType,
  fields: FormData | URLSearchParams,
): BookingDraft {
  const field = (name: string): string => latinDigits(textIn(fields, name, 40) ?? "");
  const named = isIsoDate(field("date")) ? field("date") : undefined;
  const start = instantFrom(field("time"), timeZone, named ?? dateInZone(now, timeZone));
  const day =
    start !== undefined && Math.abs(start - now) < YEAR_MS
      ? dateInZone(start, timeZone)
      : undefined;
  const date = named ?? day;
  return {
    branchId,
    type,
    party: Math.min(idFrom(field("party")) ?? 0, LIMITS.party + 1),
    date,
    // Without JavaScript, the times on the page may still be those of the day that was chosen before.
    start: day && day === date ? start : undefined,
    tableId: idFrom(field("table")),
    note: textIn(fields, "note", LIMITS.orderNote) ?? "",
  };
}

/** Whether the customer has begun an order to go with this type of reservation. */
export function hasCartFor({ visitor }: RequestContext, venue: Venue, type: ReserveType): boolean {
  const { cart } = visitor.at(venue);
  return cart?.sellingType === type && cart.lines.length > 0;
}

type UnansweredBooking = NonNullable<Stored<"plan">["unanswered"]>;

/** A reservation that was sent to this branch, and may have been made although no answer came. */
export function unansweredAt(context: RequestContext, venue: Venue): UnansweredBooking | undefined {
  const { unanswered } = context.visitor.at(venue).plan.get();
  return unanswered?.branchId === venue.branchId ? unanswered : undefined;
}

export function forgetUnanswered(context: RequestContext, venue: Venue): void {
  if (unansweredAt(context, venue))
    context.visitor.at(venue).plan.change({ unanswered: undefined });
}

/** A customer who has come upon it in their history may cancel it, and must then get a new one. */
export function forgetIfShown(context: RequestContext, venue: Venue, { from }: Reservation): void {
  if (unansweredAt(context, venue)?.start !== from) return;
  forgetUnanswered(context, venue);
  context.visitor.at(venue).renewKey("reservation");
}

/** It may itself have taken the last table, and can be found only by being sent again. */
export function withUnansweredTime(
  { timeZone }: Venue,
  { date, times }: FreeTimes,
  unanswered: UnansweredBooking | undefined,
): readonly Pick<FreeTimes["times"][number], "from" | "tableIds">[] {
  if (!unanswered || dateInZone(unanswered.start, timeZone) !== date) return times;
  const { start, tableId } = unanswered;
  const tableIds = times.find(({ from }) => from === start)?.tableIds ?? [];
  return [
    ...times.filter(({ from }) => from < start),
    { from: start, tableIds: tableId === undefined ? tableIds : [...tableIds, tableId] },
    ...times.filter(({ from }) => from > start),
  ];
}
