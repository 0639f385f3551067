import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { OrderAccess, Transaction } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ListCookie } from "~/edge/cookies/list-cookie.server";

const payment = z.object({ businessId: z.int(), id: z.int(), secret: z.string() });

/** The payments that this browser may open, so that their secrets need not stay in the address. */
export const PAYMENTS_COOKIE = new ListCookie(payment, {
  name: "sufra_payments",
  lastsMs: DAY_MS,
  limit: 3,
});

/** With no id, the latest. */
export function knownPayment(
  { cookies }: RequestContext,
  venue: Venue,
  id: number | undefined,
): OrderAccess | undefined {
  return PAYMENTS_COOKIE.readAt(cookies, venue).find((each) => id === undefined || each.id === id);
}

export function rememberPayment(
  { cookies }: RequestContext,
  { businessId, id, secret }: Transaction,
): void {
  PAYMENTS_COOKIE.add(cookies, { businessId, id, secret }, (older) => older.secret === secret);
}
