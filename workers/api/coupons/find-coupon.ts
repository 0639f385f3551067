import { and, eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { placeInWindow } from "~/domain/availability";
import { MINUTE_MS } from "~/domain/duration";
import { couponKey } from "~/domain/pricing/coupon";
import type { WireCoupon } from "~/v5/contract/promotions";
import type { FileCoupon } from "~/v5/venue-file/promotions";
import { sideBySide } from "../db/side-by-side";
import { couponUses } from "../db/tables/orders";
import { countUse, isFirstUse, requireWithin } from "../limits/rate-limit";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { type Holder, requireUnusedBy } from "./per-customer";

export interface ValidCoupon {
  readonly terms: WireCoupon;
  readonly source: FileCoupon;
}

/** Enough for a full restaurant's typing mistakes behind one Wi-Fi address. */
const WRONG_CODES = {
  limit: 20,
  windowMs: 10 * MINUTE_MS,
  message: "Too many wrong codes. Try again in ten minutes",
};

export function usedUp(): Refused {
  return new Refused("coupon_used_up", "This coupon has been used up");
}

/** A coupon that exists, is in date and has uses left, for this customer too. Pricing decides whether it fits the cart. */
export async function requireCoupon(
  db: DrizzleD1Database,
  branch: Branch,
  typed: string,
  guesser: string | undefined,
  customer: Holder | undefined,
): Promise<ValidCoupon> {
  const { businessId, file } = branch;
  const code = couponKey(typed);
  const coupon = file.coupons.find((each) => couponKey(each.code) === code);
  await sideBySide([
    guesser !== undefined && countGuess(db, `${businessId} ${guesser}`, code, coupon !== undefined),
    coupon && requireUsable(db, branch, code, coupon),
    coupon && customer && requireUnusedBy(db, branch, coupon, customer),
  ]);
  if (!coupon) throw new Refused("coupon_unknown", "There is no such coupon");
  return { terms: wireCoupon(code, coupon, branch), source: coupon };
}

async function requireUsable(
  db: DrizzleD1Database,
  { businessId, file }: Branch,
  code: string,
  coupon: FileCoupon,
): Promise<void> {
  const place = placeInWindow(coupon, file.time_zone, Date.now());
  if (place === "before") throw new Refused("coupon_not_started", "This coupon is not valid yet");
  if (place === "after") throw new Refused("coupon_expired", "This coupon has expired");
  if (coupon.uses === undefined) return;
  const counter = await db
    .select()
    .from(couponUses)
    .where(and(eq(couponUses.businessId, businessId), eq(couponUses.code, code)))
    .get();
  if ((counter?.used ?? 0) >= coupon.uses) throw usedUp();
}

/**
 * A wrong code counts once, however often it is tried, since a repeat tells a guesser nothing. Past the
 * limit a right code is refused too, or the refusal would tell which codes are wrong.
 */
async function countGuess(
  db: DrizzleD1Database,
  guesser: string,
  code: string,
  isRight: boolean,
): Promise<void> {
  const guesses = { ...WRONG_CODES, key: `coupon ${guesser}` };
  await requireWithin(db, guesses);
  if (!isRight && (await isFirstUse(db, `${guesses.key} ${code}`, guesses.windowMs)))
    await countUse(db, guesses);
}

function wireCoupon(code: string, coupon: FileCoupon, { catalog }: Branch): WireCoupon {
  return {
    code,
    discount: 0,
    item_ids: coupon.items?.map(catalog.itemId) ?? [],
    coupon: {
      discount_type: coupon.amount === undefined ? "percent" : "fixed",
      discount_value: coupon.amount ?? coupon.percent ?? 0,
      all_menu: coupon.items === undefined,
      user_type: coupon.only_for === "customers" ? "auth_users" : coupon.only_for,
      max_allowed_items: coupon.max_items,
      free_delivery: coupon.free_delivery,
      min_order: coupon.min_order,
    },
  };
}
