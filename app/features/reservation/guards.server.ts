import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Reservation, ReservationTerms } from "~/domain/reservation";
import { isReserveType, type ReserveType } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import { errorScreen, seeOther } from "~/edge/responses";
import { apiFor } from "~/shop/account.server";
import { homePath, requireVenue } from "~/shop/guards.server";
import { requireOwn } from "../order/guards.server";

export interface Reservable {
  readonly venue: Venue;
  readonly type: ReserveType;
  readonly terms: ReservationTerms;
}

/** As for a selling type: an unknown one is not found, and one that is not offered leads home. */
export async function requireReservable(args: LoaderFunctionArgs): Promise<Reservable> {
  const venue = await requireVenue(args);
  const type = args.params.reserveType?.toLowerCase();
  if (!isReserveType(type)) throw errorScreen(404);
  if (!venue.reservations?.types.includes(type)) throw seeOther(homePath(args.context, venue));
  return { venue, type, terms: venue.reservations };
}

export async function requireReservation(
  args: LoaderFunctionArgs,
): Promise<{ venue: Venue; reservation: Reservation }> {
  const { context, params } = args;
  const venue = await requireVenue(args);
  const reservation = await requireOwn(context, venue, {
    id: params.reservationId,
    known: context.visitor.at(venue).reservations.get(),
    load: (id, secret) => apiFor(context, venue).reservations.one(id, secret),
    remember: (found) => context.visitor.at(venue).rememberReservation(found),
  });
  return { venue, reservation };
}
