import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { Reservation } from "~/domain/reservation";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ListCookie } from "~/edge/cookies/list-cookie.server";

const recentReservation = z.object({
  businessId: z.int(),
  id: z.int(),
  secret: z.string(),
  number: z.int(),
  from: z.number(),
  customerId: z.int().optional(),
});

type RecentReservation = z.output<typeof recentReservation>;

/** The reservations that this browser may open. It outlasts the longest advance. */
const RESERVATIONS_COOKIE = new ListCookie(recentReservation, {
  name: "sufra_reservations",
  lastsMs: 200 * DAY_MS,
  limit: 10,
});

/** Newest first. */
export function recentReservations({ cookies }: RequestContext, venue: Venue): RecentReservation[] {
  return RESERVATIONS_COOKIE.readAt(cookies, venue);
}

export function rememberReservation(
  { cookies }: RequestContext,
  { businessId, id, secret, number, from, customerId }: Reservation,
): void {
  const entry = { businessId, id, secret, number, from, customerId };
  RESERVATIONS_COOKIE.add(cookies, entry, (older) => older.secret === secret);
}

export function forgetReservationsOf({ cookies }: RequestContext, customerId: number): void {
  RESERVATIONS_COOKIE.remove(cookies, (each) => each.customerId === customerId);
}
