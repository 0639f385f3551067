import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Statement } from "../db/batch";
import type { JobKind } from "../db/tables/housekeeping";
import { enqueue } from "../outbox/enqueue";
import { ringDesks } from "../outbox/notifications";
import { enqueueWebhooks } from "../outbox/webhook-events";
import type { Branch } from "../venues/find-branch";

/** What follows when an order reaches the venue: as it is placed, or once it is paid online. */
export function arrival(
  db: DrizzleD1Database,
  { businessId, branchId }: { businessId: number; branchId: number },
  orderId: number | SQL,
  jobs: readonly JobKind[],
): Statement[] {
  return [
    ...jobs.map((kind) => enqueue(db, kind, orderId, Date.now())),
    ...ringDesks(db, branchId, "order", orderId),
    ...enqueueWebhooks(db, businessId, "order.placed", orderId),
    ...enqueueWebhooks(
      db,
      businessId,
      "reservation.placed",
      sql`(select reservation_id from orders where id = ${orderId})`,
    ),
  ];
}

/** Most venues need neither, and are spared the work. */
export function jobsOnArrival({ file, settings }: Branch): JobKind[] {
  const watches = settings.staff_phones.length > 0 || file.unanswered.reject_after !== undefined;
  return [
    ...(file.order_link ? (["send-order-link"] as const) : []),
    ...(watches ? (["start-waiting"] as const) : []),
  ];
}
