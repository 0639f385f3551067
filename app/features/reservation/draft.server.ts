import { isIsoDate } from "~/domain/clock-text";
import { DAY_MS } from "~/domain/duration";
import { instantFrom } from "~/domain/hours";
import { LIMITS } from "~/domain/limits";
import type { ReserveType } from "~/domain/selling-type";
import { withLatinDigits } from "~/domain/text";
import { dateInZone } from "~/domain/time-zone";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import type { BookingDraft } from "~/shop/shop.server";

const YEAR_MS = 366 * DAY_MS;

/** From the form, or from a link's parameters. What cannot be read is left unset. */
export function draftFrom(
  { now }: RequestContext,
  { branchId, timeZone }: Venue,
  type: ReserveType,
  fields: FormData | URLSearchParams,
): BookingDraft {
  const field = (name: string): string => withLatinDigits(textIn(fields, name, 40) ?? "");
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
