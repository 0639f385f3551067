import { sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ORDER_STATUS } from "~/domain/order-codes";
import { requireHolds, type Statement } from "../db/batch";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import type { ValidCoupon } from "./find-coupon";

/** A customer is their phone number, in E.164, and their account if they have one. */
interface Holder {
  readonly id: number | null | undefined;
  readonly phone: string | null;
}

/**
 * Refuses a coupon that this customer has had their share of. The statements that it gives fail an
 * order's batch if another order takes that share first. An order that was called off does not count.
 */
export async function requireUnusedBy(
  db: DrizzleD1Database,
  { businessId }: Branch,
  { terms, perCustomer, isForFirstOrder }: ValidCoupon,
  { id = null, phone }: Holder,
): Promise<Statement[]> {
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
      holds: sql`(select count(*) ${theirOrders} and coupon_code = ${terms.code}) < ${perCustomer}`,
      refusal: new Refused("coupon_already_used", "This customer has used this coupon already"),
    },
  ].filter((limit) => limit !== false);
  if (limits.length > 0 && !phone)
    throw new Refused(
      "coupon_needs_phone",
      "This coupon is counted by phone number, and the order has none",
    );
  const guards: Statement[] = [];
  for (const { holds, refusal } of limits) guards.push(...(await requireHolds(db, holds, refusal)));
  return guards;
}
