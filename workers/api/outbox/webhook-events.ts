import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { OrderStatus } from "~/domain/order-codes";
import type { RequestStatus } from "~/domain/reservation";
import { ADDED_JOB } from "../db/added-jobs";
import type { Statement } from "../db/batch";
import { outbox } from "../db/tables/housekeeping";
import { deliveries } from "../db/tables/webhooks";
import { randomSecret } from "../secrets/digest";

type EventType =
  | `order.${OrderStatus | "placed" | "delayed" | "amended" | "arrived"}`
  | `reservation.${RequestStatus | "placed"}`;

/** For the batch that makes the change, so that no change goes untold. A subject of null tells nothing. */
export function enqueueWebhooks(
  db: DrizzleD1Database,
  businessId: number,
  type: EventType,
  subject: number | SQL,
): Statement[] {
  const [eventId, now] = [randomSecret(), Date.now()];
  return [
    db.insert(deliveries).select(sql`
      select null, id, ${eventId}, ${type}, ${subject}, ${now} from webhook_endpoints
      where business_id = ${businessId} and not is_disabled and ${subject} is not null`),
    db
      .insert(outbox)
      .select(sql`
      select null, 'deliver-webhook', id, ${now}, 0, 0 from webhook_deliveries where event_id = ${eventId}`)
      .returning(ADDED_JOB),
  ];
}
