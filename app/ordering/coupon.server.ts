import { LIMITS } from "~/domain/limits";
import { isPayable } from "~/domain/payment";
import { couponKey } from "~/domain/pricing/coupon";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import type { PageNotice } from "~/kit/notices.server";
import { apiFor } from "~/shop/account.server";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { findOrder } from "./settle-cart.server";

const API_REASONS = [
  "coupon_unknown",
  "coupon_not_started",
  "coupon_expired",
  "coupon_used_up",
  "coupon_already_used",
  "coupon_first_order",
  "coupon_needs_phone",
  "too_many_tries",
] as const;

const COUPON_RESULTS = ["applied", "missing", "unreachable", "held", ...API_REASONS] as const;

type CouponResult = (typeof COUPON_RESULTS)[number];

const USED: readonly CouponResult[] = [
  "coupon_used_up",
  "coupon_already_used",
  "coupon_first_order",
];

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
    context.visitor.at(venue).saveCoupon(coupon);
    return "applied";
  } catch (error) {
    if (error instanceof ApiRefusal) {
      const reason = couponReasonOf(error) ?? "coupon_unknown";
      return USED.includes(reason) && (await isHeldByOwnOrder(context, venue, code))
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
  const [latest] = context.visitor.at(venue).orders.get();
  const order = latest && (await findOrder(context, venue, latest));
  return (
    order !== undefined &&
    isPayable(order.transaction?.state) &&
    couponKey(order.couponCode) === code
  );
}

const RESULT = "coupon_result";

export async function followCouponLink(
  context: RequestContext,
  venue: Venue,
  next: URL,
): Promise<void> {
  const code = next.searchParams.get("coupon");
  if (code === null) return;
  next.searchParams.delete("coupon");
  next.searchParams.set(RESULT, await applyCoupon(context, venue, code));
}

export function couponLinkNotice(
  context: RequestContext,
  venue: Venue,
  url: URL,
): PageNotice | undefined {
  const result = COUPON_RESULTS.find((each) => each === url.searchParams.get(RESULT));
  const code = context.visitor.at(venue).choices.get().coupon?.code;
  if (!result || (result === "applied" && !code)) return undefined;
  return { text: context.t(`coupon.${result}`, { code }), isProblem: result !== "applied" };
}
