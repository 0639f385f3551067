import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ORDER_STATUS } from "~/domain/order-codes";
import { couponKey } from "~/domain/pricing/coupon";
import type { FileCoupon } from "~/v5/venue-file/promotions";
import { requireHolds } from "../db/batch";
import { sideBySide } from "../db/side-by-side";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";

/** A customer is their phone number, in E.164, and their account if they have one. */
export interface Holder {
  readonly id: number | null | undefined;
  readonly phone: string | null;
}

interface CouponLimit {
  readonly holds: SQL;
  readonly refusal: Refused;
}

/** Refuses a coupon that this customer has had their share of. */
export async function requireUnusedBy(
  db: DrizzleD1Database,
  branch: Branch,
  coupon: FileCoupon,
  holder: Holder,
): Promise<void> {
  await requireLimitsHold(db, limitsOn(holder, branch, coupon));
}

export async function requireLimitsHold(
  db: DrizzleD1Database,
  limits: readonly CouponLimit[],
): Promise<void> {
  await sideBySide(limits.map(({ holds, refusal }) => requireHolds(db, holds, refusal)));
}

/** What must hold for this customer to use the coupon. An order that was called off does not count. */
export function limitsOn(
  { id = null, phone }: Holder,
  { businessId }: Branch,
  { code, per_customer: perCustomer, first_order: isForFirstOrder }: FileCoupon,
): CouponLimit[] {
  // The plus keeps SQLite from walking all the business's orders.
  const theirOrders = sql`from orders where (phone = ${phone} or customer_id = ${id})
    and +business_id = ${businessId} and status not in (${ORDER_STATUS.rejected}, ${ORDER_STATUS.cancelled})`;
  const limits = [
    isForFirstOrder && {
      holds: sql`not exists (select 1 ${theirOrders})`,
      refusal: new Refused(
        "coupon_first_order",
        "This coupon is only for a customer's first order",
      ),
    },
    perCustomer !== undefined && {
      holds: sql`(select count(*) ${theirOrders} and coupon_code = ${couponKey(code)}) < ${perCustomer}`,
      refusal: new Refused("coupon_already_used", "This customer has used this coupon already"),
    },
  ].filter((limit) => limit !== false);
  if (limits.length > 0 && !phone)
    throw new Refused(
      "coupon_needs_phone",
      "This coupon is counted by phone number, and the order has none",
    );
  return limits;
}
