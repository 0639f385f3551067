import { LIMITS } from "~/domain/limits";
import { isPayable } from "~/domain/payment";
import { couponKey } from "~/domain/pricing/coupon";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { apiFor } from "../auth/session.server";
import { findOrder } from "../order/find-order.server";
import { recentOrders } from "../order/recent-orders.server";
import { saveCoupon } from "./cookie.server";

const API_REASONS = [
  "coupon_unknown",
  "coupon_not_started",
  "coupon_expired",
  "coupon_used_up",
  "too_many_tries",
] as const;

export const COUPON_RESULTS = [
  "applied",
  "missing",
  "unreachable",
  "held",
  ...API_REASONS,
] as const;

type CouponResult = (typeof COUPON_RESULTS)[number];

/** Nothing, unless the API's refusal is about the coupon. */
export function couponReasonOf({ facts }: ApiRefusal): CouponResult | undefined {
  return API_REASONS.find((reason) => reason === facts.code);
}

/** A code that is refused leaves the coupon that was there. */
export async function applyCoupon(
  context: RequestContext,
  venue: Venue,
  typed: string,
): Promise<CouponResult> {
  const code = couponKey(typed);
  if (code === "") return "missing";
  if (code.length > LIMITS.couponCode) return "coupon_unknown";
  try {
    const coupon = await apiFor(context, venue).coupon(venue, code);
    return saveCoupon(context, venue, coupon) ? "applied" : "unreachable";
  } catch (error) {
    if (error instanceof ApiRefusal) {
      const reason = couponReasonOf(error) ?? "coupon_unknown";
      return reason === "coupon_used_up" && (await isHeldByOwnOrder(context, venue, code))
        ? "held"
        : reason;
    }
    if (error instanceof ApiOutage) return "unreachable";
    throw error;
  }
}

async function isHeldByOwnOrder(
  context: RequestContext,
  venue: Venue,
  code: string,
): Promise<boolean> {
  const [latest] = recentOrders(context, venue);
  const order = latest && (await findOrder(context, venue, latest));
  return (
    order !== undefined &&
    isPayable(order.transaction?.state) &&
    couponKey(order.couponCode) === code
  );
}
