import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ListCookie } from "~/edge/cookies/list-cookie.server";

const verified = z.object({ businessId: z.int(), phone: z.string(), proof: z.string() });

/** The numbers that a guest has shown to be theirs, so that they are asked only once. */
export const PHONES_COOKIE = new ListCookie(verified, {
  name: "sufra_phones",
  lastsMs: 90 * DAY_MS,
  limit: 3,
});

export function proofOfPhone(
  { cookies }: RequestContext,
  venue: Venue,
  phone: string,
): string | undefined {
  return PHONES_COOKIE.readAt(cookies, venue).find((each) => each.phone === phone)?.proof;
}

export function rememberProof(
  { cookies }: RequestContext,
  { businessId }: Venue,
  phone: string,
  proof: string,
): void {
  PHONES_COOKIE.add(
    cookies,
    { businessId, phone, proof },
    (older) => older.businessId === businessId && older.phone === phone,
  );
}
