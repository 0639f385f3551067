import { and, eq, gt, lt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { orders } from "../db/tables/orders";
import { Refused } from "../runtime/refused";
import { requireOrder, type StoredOrder } from "./find-order";

/** The newest order whose key is `{series}.{step}`, unless it is another customer's. */
export async function latestInSeries(
  db: DrizzleD1Database,
  businessId: number,
  series: string,
  callerId: number | undefined,
): Promise<{ order: StoredOrder; step: string }> {
  // A range of the key's index, since "/" follows ".". Asked to sort by id, SQLite would walk all the business's orders.
  const found = await db
    .select({ id: orders.id, key: orders.idempotencyKey, customerId: orders.customerId })
    .from(orders)
    .where(
      and(
        eq(orders.businessId, businessId),
        gt(orders.idempotencyKey, `${series}.`),
        lt(orders.idempotencyKey, `${series}/`),
      ),
    );
  const [latest] = found.sort((a, b) => b.id - a.id);
  if (!latest?.key) throw new Refused("not_found", "There is no such order");
  if (latest.customerId && latest.customerId !== callerId)
    throw new Refused("not_found", "Only its customer can see that order", { needs_login: true });
  return {
    order: await requireOrder(db, eq(orders.id, latest.id)),
    step: latest.key.slice(series.length + 1),
  };
}
