import { latinDigits } from "../digits";
import { exact } from "../fraction";
import { type Money, sum } from "../money";
import { plainText } from "../text";
import { amountOff, type Reduction } from "./discount";
import { shareOut } from "./share-out";

export interface Coupon extends Reduction {
  /** Absent when the coupon covers the whole menu. */
  readonly itemIds?: readonly number[];
  readonly maxAllowedItems?: number;
  readonly userType?: "guests" | "auth_users";
  readonly freeDelivery?: boolean;
  /** Compared with the subtotal. */
  readonly minimumOrder?: Money;
}

export interface CodedCoupon extends Coupon {
  readonly code: string;
}

/** Codes ignore case and outer spaces, and the invisible marks that come with pasting. */
export function couponKey(code: string): string {
  return latinDigits(plainText(code))
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toUpperCase();
}

export type CouponRefusal =
  "guests_only" | "customers_only" | "no_listed_items" | "below_minimum" | "delivery_only";

interface CouponLine {
  readonly itemId: number;
  readonly unitPrice: Money;
  readonly count: number;
}

interface CouponShare {
  readonly amount: Money;
  readonly units: number;
}

export function whyCouponIsRefused(
  coupon: Coupon,
  lines: readonly CouponLine[],
  { loggedIn, isDelivery }: { loggedIn: boolean; isDelivery: boolean },
): CouponRefusal | undefined {
  const { userType, itemIds } = coupon;
  if (userType === "guests" && loggedIn) return "guests_only";
  if (userType === "auth_users" && !loggedIn) return "customers_only";
  if (coupon.freeDelivery && coupon.value === 0 && !isDelivery) return "delivery_only";
  if (itemIds && !lines.some((line) => line.count > 0 && itemIds.includes(line.itemId))) {
    return "no_listed_items";
  }
  return subtotalOf(lines) < (coupon.minimumOrder ?? 0) ? "below_minimum" : undefined;
}

function subtotalOf(lines: readonly CouponLine[]): Money {
  return sum(lines.map((line) => line.unitPrice * line.count));
}

export function shareCoupon(coupon: Coupon, lines: readonly CouponLine[]): CouponShare[] {
  return coupon.itemIds ? shareByUnit(coupon, lines) : shareInProportion(coupon, lines);
}

function shareInProportion(coupon: Coupon, lines: readonly CouponLine[]): CouponShare[] {
  const off = amountOff(subtotalOf(lines), coupon);
  if (off === 0) return lines.map(() => ({ amount: 0, units: 0 }));

  const amounts = shareOut(
    off,
    lines.map(({ unitPrice, count }) => exact(unitPrice * count)),
  );
  return lines.map(({ count }, index) => ({ amount: amounts[index] ?? 0, units: count }));
}

function shareByUnit(coupon: Coupon, lines: readonly CouponLine[]): CouponShare[] {
  const dearestFirst = lines
    .filter((line) => coupon.itemIds?.includes(line.itemId))
    .sort((a, b) => b.unitPrice - a.unitPrice);
  const shares = new Map<CouponLine, CouponShare>();
  let unitsLeft = coupon.maxAllowedItems || Number.POSITIVE_INFINITY;
  for (const line of dearestFirst) {
    const units = Math.min(line.count, unitsLeft);
    unitsLeft -= units;
    shares.set(line, { amount: amountOff(line.unitPrice, coupon) * units, units });
  }
  return lines.map((line) => shares.get(line) ?? { amount: 0, units: 0 });
}
