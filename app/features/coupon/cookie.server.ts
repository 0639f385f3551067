import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { CodedCoupon } from "~/domain/pricing/coupon";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";

const stored = z.object({
  businessId: z.int(),
  coupon: z.object({
    code: z.string(),
    type: z.enum(["percent", "fixed"]),
    value: z.number(),
    itemIds: z.array(z.int()).readonly().optional(),
    maxAllowedItems: z.int().optional(),
    userType: z.enum(["guests", "auth_users"]).optional(),
    freeDelivery: z.boolean().optional(),
    minimumOrder: z.int().optional(),
  }),
});

/**
 * Apart from the cart, so that a link can bring a coupon before there is one, and without touching
 * another venue's. Its terms let a page show the discount with no call; checkout asks the API again.
 */
export const COUPON_COOKIE = schemaCookie(stored, {
  name: "sufra_coupon",
  lastsMs: 30 * DAY_MS,
  parts: 2,
});

export function readCoupon({ cookies }: RequestContext, venue: Venue): CodedCoupon | undefined {
  return cookies.readAt(venue, COUPON_COOKIE)?.coupon;
}

export function saveCoupon(
  { cookies }: RequestContext,
  { businessId }: Venue,
  coupon: CodedCoupon,
): boolean {
  return cookies.write(COUPON_COOKIE, { businessId, coupon });
}
