import { z } from "zod";
import type { Reservation } from "~/domain/reservation";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";

const recentReservation = z.object({
  businessId: z.int(),
  id: z.int(),
  secret: z.string(),
  number: z.int(),
  from: z.number(),
  customerId: z.int().optional(),
});

export type RecentReservation = z.output<typeof recentReservation>;

const KEPT_RESERVATIONS = 10;

/** The reservations that this browser may open, newest first. It outlasts the longest advance. */
const RESERVATIONS_COOKIE = schemaCookie<RecentReservation[]>(z.array(recentReservation), {
  name: "sufra_reservations",
  maxAgeDays: 200,
});

export function recentReservations({ cookies }: RequestContext, venue: Venue): RecentReservation[] {
  return (cookies.read(RESERVATIONS_COOKIE) ?? []).filter(
    ({ businessId }) => businessId === venue.businessId,
  );
}

export function rememberReservation(
  { cookies }: RequestContext,
  { businessId, id, secret, number, from, customerId }: Reservation,
): void {
  const others = (cookies.read(RESERVATIONS_COOKIE) ?? []).filter((each) => each.secret !== secret);
  cookies.write(
    RESERVATIONS_COOKIE,
    [{ businessId, id, secret, number, from, customerId }, ...others].slice(0, KEPT_RESERVATIONS),
  );
}

export function forgetReservationsOf({ cookies }: RequestContext, customerId: number): void {
  const others = (cookies.read(RESERVATIONS_COOKIE) ?? []).filter(
    (each) => each.customerId !== customerId,
  );
  if (others.length > 0) cookies.write(RESERVATIONS_COOKIE, others);
  else cookies.clear(RESERVATIONS_COOKIE);
}
