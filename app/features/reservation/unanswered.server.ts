import type { FreeTimes, Reservation } from "~/domain/reservation";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import type { Stored } from "~/visitor/cookies.server";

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
