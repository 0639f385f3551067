import { and, eq, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { ARRIVAL_REPEAT_MS, canBeDelayed, hasEnded } from "~/domain/order-codes";
import type { DelayRequest } from "~/v5/contract/order-changes";
import { outbox } from "../db/tables/housekeeping";
import { orders } from "../db/tables/orders";
import { ringDesks, tellCustomer } from "../outbox/notifications";
import { enqueueWebhooks } from "../outbox/webhook-events";
import { Refused } from "../runtime/refused";
import { orderEvent } from "./events";
import type { StoredOrder } from "./find-order";
import { changeOrder, isKnownToVenue } from "./status";

/** Moves the promise on from the one that the caller has seen, or from now if that has passed. */
export function delayOrder(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  { minutes, promised_at }: DelayRequest,
): Promise<StoredOrder> {
  const seen = promised_at && new Date(promised_at).toISOString();
  return changeOrder(db, condition, (order, status) => {
    const { id, promisedAt: formerPromise, slotFrom } = order;
    const later = (from: string | null, at: number): string =>
      new Date(
        Math.max(at, Date.parse(from ?? slotFrom ?? "") || 0) + minutes * MINUTE_MS,
      ).toISOString();
    const last = order.events.findLast(({ kind }) => kind === "delay");
    const isRepeat =
      last?.formerPromise === seen && later(seen, Date.parse(last.at)) === formerPromise;
    if (isRepeat) return [];
    if (!canBeDelayed(status) || seen !== formerPromise)
      throw new Refused(
        "status_not_allowed",
        `This order is ${status}, and promised for ${formerPromise}`,
      );
    const now = new Date();
    // An order for later is then begun that much later too.
    const prepareAt = order.prepareAt + (order.prepareAt > now.getTime() ? minutes * MINUTE_MS : 0);
    return [
      orderEvent(db, order, { kind: "delay", formerPromise, at: now.toISOString() }),
      db
        .update(orders)
        .set({ promisedAt: later(seen, now.getTime()), prepareAt })
        .where(eq(orders.id, id)),
      db
        .update(outbox)
        .set({ runAt: prepareAt })
        .where(and(eq(outbox.kind, "ring-when-due"), eq(outbox.subject, id))),
      ...enqueueWebhooks(db, order.businessId, "order.delayed", id),
      ...tellCustomer(db, id, "delayed"),
    ];
  });
}

/** A pickup's customer is outside. Saying so again rings the desk again, but not at every tap. */
export function noteArrival(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<StoredOrder> {
  return changeOrder(db, condition, (order, status) => {
    const { id, sellingType, prepareAt, arrivedAt } = order;
    const now = Date.now();
    const isExpected = sellingType === "car_pickup" && (prepareAt <= now || status === "ready");
    if (!isExpected || hasEnded(status) || !isKnownToVenue(order))
      throw new Refused("status_not_allowed", "The venue is not expecting this order's pickup now");
    if (arrivedAt && now - Date.parse(arrivedAt) < ARRIVAL_REPEAT_MS) return [];
    return [
      orderEvent(db, order, { kind: "arrival" }),
      db
        .update(orders)
        .set({ arrivedAt: new Date(now).toISOString() })
        .where(eq(orders.id, id)),
      ...enqueueWebhooks(db, order.businessId, "order.arrived", id),
      ...ringDesks(db, order.branchId, "arrival", id),
    ];
  });
}
