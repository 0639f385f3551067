import { and, desc, eq, gt, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { among } from "../db/among";
import { changeAndRead, type Statement } from "../db/batch";
import { feedback } from "../db/tables/feedback";
import { amendments, orderEvents, orderLines, orders, taxDocuments } from "../db/tables/orders";
import { parties } from "../db/tables/parties";
import { attempts, payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { subscriptions } from "../db/tables/updates";
import { type Payment, withAttempts } from "../ledger/payments";
import { findTabs, type StoredTab } from "../ledger/tabs";
import type { ReservationRow } from "../reservations/find-reservation";
import { Refused } from "../runtime/refused";

export type QuotedLine = Omit<typeof orderLines.$inferSelect, "orderId" | "position">;

export type StoredAmendment = typeof amendments.$inferSelect;

/** As it was placed, with what has happened to it since. */
export interface StoredOrder extends Readonly<typeof orders.$inferSelect> {
  readonly lines: readonly QuotedLine[];
  /** Every change to it, in order. */
  readonly events: readonly (typeof orderEvents.$inferSelect)[];
  readonly amendments: readonly StoredAmendment[];
  /** Its invoice, and then its credit notes. */
  readonly documents: readonly (typeof taxDocuments.$inferSelect)[];
  readonly subscriptions: readonly (typeof subscriptions.$inferSelect)[];
  readonly payment: Payment | undefined;
  readonly reservation: ReservationRow | undefined;
  /** The tab that it is a round of. */
  readonly tab: StoredTab | undefined;
  readonly isRated: boolean;
}

interface OrderSearch {
  readonly condition: SQL | undefined;
  readonly limit: number;
  readonly offset: number;
  readonly order: SQL;
}

/** For a list that must leave nothing out. */
export const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** Newest first, unless `order` says otherwise. */
export function findOrders(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  limit: number,
  offset = 0,
  order: SQL = desc(orders.id),
): Promise<StoredOrder[]> {
  return ordersAfter(db, [], { condition, limit, offset, order });
}

/** Runs the batch that places an order, and reads that order back in the same trip. */
export async function orderPlacedBy(
  db: DrizzleD1Database,
  statements: readonly Statement[],
  ref: string,
): Promise<StoredOrder> {
  const wanted = { condition: eq(orders.ref, ref), limit: 1, offset: 0, order: desc(orders.id) };
  const [order] = await ordersAfter(db, statements, wanted);
  if (!order) throw new Error("The batch placed no order");
  return order;
}

/** An order is read in one batch with its events, its payment and its invoice, so they agree. */
async function ordersAfter(
  db: DrizzleD1Database,
  statements: readonly Statement[],
  { condition, limit, offset, order }: OrderSearch,
): Promise<StoredOrder[]> {
  const ids = db
    .select({ id: orders.id })
    .from(orders)
    .where(condition)
    .orderBy(order)
    .limit(limit)
    .offset(offset);
  const isForThem = inArray(payments.orderId, ids);
  const paymentIds = db.select({ id: payments.id }).from(payments).where(isForThem);
  const [rows, ...children] = await changeAndRead(db, statements, [
    db.select().from(orders).where(inArray(orders.id, ids)).orderBy(order),
    db
      .select()
      .from(orderLines)
      .where(inArray(orderLines.orderId, ids))
      .orderBy(orderLines.position),
    db
      .select()
      .from(orderEvents)
      .where(inArray(orderEvents.orderId, ids))
      .orderBy(orderEvents.sequence),
    db
      .select()
      .from(amendments)
      .where(inArray(amendments.orderId, ids))
      .orderBy(amendments.sequence),
    db.select().from(subscriptions).where(inArray(subscriptions.orderId, ids)),
    db.select({ orderId: feedback.orderId }).from(feedback).where(inArray(feedback.orderId, ids)),
    db
      .select()
      .from(taxDocuments)
      .where(inArray(taxDocuments.orderId, ids))
      .orderBy(taxDocuments.sequence),
    db.select().from(payments).where(isForThem),
    db.select().from(attempts).where(inArray(attempts.paymentId, paymentIds)).orderBy(attempts.id),
  ]);
  const reserved = rows.flatMap(({ reservationId }) => reservationId ?? []);
  const seated =
    reserved.length > 0
      ? await db.select().from(reservations).where(among(reservations.id, reserved))
      : [];
  const onTabs = rows.flatMap(({ tabId }) => tabId ?? []);
  const tabs = onTabs.length > 0 ? await findTabs(db, among(parties.id, onTabs)) : [];
  const [lines, events, changes, subscribers, ratings, documents, paid] = [
    byOrder(children[0]),
    byOrder(children[1]),
    byOrder(children[2]),
    byOrder(children[3]),
    byOrder(children[4]),
    byOrder(children[5]),
    byOrder(children[6].map((payment) => withAttempts(payment, children[7]))),
  ];
  return rows.map((row) => ({
    ...row,
    lines: lines(row),
    events: events(row),
    amendments: changes(row),
    documents: documents(row),
    subscriptions: subscribers(row),
    payment: paid(row)[0],
    reservation: seated.find(({ id }) => id === row.reservationId),
    tab: tabs.find(({ id }) => id === row.tabId),
    isRated: ratings(row).length > 0,
  }));
}

function byOrder<Row extends { orderId: number | null }>(
  rows: readonly Row[],
): (order: { id: number }) => Row[] {
  const groups = new Map<number | null, Row[]>();
  for (const row of rows) groups.set(row.orderId, [...(groups.get(row.orderId) ?? []), row]);
  return ({ id }) => groups.get(id) ?? [];
}

export async function findOrder(
  db: DrizzleD1Database,
  ...conditions: (SQL | undefined)[]
): Promise<StoredOrder | undefined> {
  return (await findOrders(db, and(...conditions), 1))[0];
}

export function findOrderById(db: DrizzleD1Database, id: number): Promise<StoredOrder | undefined> {
  return findOrder(db, eq(orders.id, id));
}

/** Someone else's order gets the same answer as one that does not exist. */
export async function requireOrder(
  db: DrizzleD1Database,
  ...conditions: (SQL | undefined)[]
): Promise<StoredOrder> {
  const order = await findOrder(db, ...conditions);
  if (!order) throw new Refused("not_found", "There is no such order");
  return order;
}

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

/** An order that is to be paid online does not exist for the venue until it has been. */
export const hasReachedKitchen = sql`not exists (
  select 1 from payments where payments.order_id = orders.id
    and not exists (select 1 from payment_events where payment_id = payments.id and state = 'paid'))`;
