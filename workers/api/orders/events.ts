import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { Statement } from "../db/batch";
import { orderEvents } from "../db/tables/orders";
import type { StoredOrder } from "./find-order";

type OrderEvent = typeof orderEvents.$inferInsert;

interface Step {
  readonly status: number;
  readonly at: string;
}

const UNDO_MS = 30 * MINUTE_MS;
const RETOLD_MS = 2 * MINUTE_MS;
const UNDOABLE: number[] = [ORDER_STATUS.ready, ORDER_STATUS.out, ORDER_STATUS.delivered];

/** Every change to an order includes this, so that it fails if it was decided on a stale read. */
export function orderEvent(
  db: DrizzleD1Database,
  { id: orderId, events, status }: StoredOrder,
  event: Partial<Pick<OrderEvent, "kind" | "status" | "at" | "formerPromise">>,
): Statement {
  const at = new Date().toISOString();
  return db
    .insert(orderEvents)
    .values({ orderId, sequence: events.length + 1, status, at, ...event });
}

/** The statuses that it has been through, less those that were taken back. */
export function timelineOf({ slotFrom, createdAt, events }: StoredOrder): Step[] {
  const steps: Step[] = [
    { status: slotFrom ? ORDER_STATUS.scheduled : ORDER_STATUS.pending, at: createdAt },
  ];
  for (const { kind, status, at } of events) {
    if (kind === "status") steps.push({ status, at });
    if (kind === "undo") steps.pop();
  }
  return steps;
}

/** A wrong tap can be taken back for a while, unless money, a rating or an erasure has since relied on it. */
export function canUndo(order: StoredOrder): boolean {
  const { status, at } = timelineOf(order).at(-1) ?? { status: -1, at: "" };
  const isReliedOn =
    order.isRated || !order.name || order.amendments.some((each) => each.cash > 0 && each.at >= at);
  return UNDOABLE.includes(status) && Date.now() - Date.parse(at) < UNDO_MS && !isReliedOn;
}

/** Whether it had this status a moment ago, with no other news since. */
export function wasJustTold({ events }: StoredOrder, status: number): boolean {
  const last = events.findLast(({ kind }) => kind === "status" || kind === "delay");
  return (
    last?.kind === "status" &&
    last.status === status &&
    Date.now() - Date.parse(last.at) < RETOLD_MS
  );
}
