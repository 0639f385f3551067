import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ADDED_JOB } from "../db/added-jobs";
import type { Statement } from "../db/batch";
import { outbox } from "../db/tables/housekeeping";
import { type CustomerNews, type DeskNews, notifications } from "../db/tables/updates";
import { randomSecret } from "../secrets/digest";

/** For the batch that makes the change. Each of the order's subscribers gets one job. */
export function tellCustomer(
  db: DrizzleD1Database,
  orderId: number,
  news: CustomerNews,
): Statement[] {
  return notify(db, sql`order_id = ${orderId}`, news, orderId);
}

export function ringDesks(
  db: DrizzleD1Database,
  branchId: number,
  news: DeskNews,
  subject: number | SQL,
): Statement[] {
  return notify(
    db,
    sql`key_id in (select id from owner_keys where branch_id = ${branchId})`,
    news,
    subject,
  );
}

function notify(
  db: DrizzleD1Database,
  isSubscriber: SQL,
  news: CustomerNews | DeskNews,
  subject: number | SQL,
): Statement[] {
  const [eventId, now] = [randomSecret(), Date.now()];
  return [
    db.insert(notifications).select(sql`
      select null, id, ${eventId}, ${news}, ${subject}, ${now} from subscriptions where ${isSubscriber}`),
    db
      .insert(outbox)
      .select(sql`
      select null, 'send-notification', id, ${now}, 0, 0 from notifications where event_id = ${eventId}`)
      .returning(ADDED_JOB),
  ];
}
