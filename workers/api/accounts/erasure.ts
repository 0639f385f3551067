import { and, eq, gt, inArray, isNull, lt, not, or, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ENDED_STATUSES } from "~/domain/order-codes";
import type { Customer } from "../auth/tokens";
import type { Statement } from "../db/batch";
import { formerPhones, passcodes, tokens } from "../db/tables/customers";
import { feedback } from "../db/tables/feedback";
import { erasures } from "../db/tables/housekeeping";
import { amendments, orderLines, orders } from "../db/tables/orders";
import { members } from "../db/tables/parties";
import { payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { subscriptions } from "../db/tables/updates";
import { hasUnsettledPayment } from "../ledger/payments";
import { countedInSql, totalInSql } from "../ledger/tabs";
import { standsAfter } from "../reservations/find-reservation";
import { erasureFromParties } from "./in-parties";

/** A number that was provably the customer's, until that time. */
interface ProvedPhone {
  readonly phone: string;
  readonly until: string;
}

const STILL_THEIRS = "9999";

/**
 * Erases what is provably a customer's: what the account made, and what a guest made under a number
 * that it had proved. An order or a reservation that is still open is only marked, and an
 * order is open until its payment is settled.
 */
export async function erasureOf(db: DrizzleD1Database, customer: Customer): Promise<Statement[]> {
  const { id, businessId } = customer;
  const former = await db
    .select({ phone: formerPhones.phone, until: formerPhones.givenUpAt })
    .from(formerPhones)
    .where(eq(formerPhones.customerId, id));
  const current =
    customer.isVerified && customer.phone ? [{ phone: customer.phone, until: STILL_THEIRS }] : [];
  return [
    ...markForErasure(db, (table) => eq(table.customerId, id)),
    eraseFeedback(db, eq(feedback.customerId, id)),
    ...[...current, ...former].flatMap((proved) => guestErasure(db, businessId, proved)),
    ...current.map(({ phone }) =>
      db.delete(tokens).where(and(eq(tokens.businessId, businessId), eq(tokens.phone, phone))),
    ),
    db
      .delete(passcodes)
      .where(
        and(
          eq(passcodes.businessId, businessId),
          or(
            ...current.map(({ phone }) => eq(passcodes.phone, phone)),
            sql`purpose ->> 'customerId' = ${id}`,
          ),
        ),
      ),
    ...erasureFromParties(db, customer),
    ...eraseEnded(db, Date.now()),
  ];
}

function guestErasure(
  db: DrizzleD1Database,
  businessId: number,
  { phone, until }: ProvedPhone,
): Statement[] {
  const isGuests = (
    table: typeof orders | typeof reservations | typeof feedback,
  ): SQL | undefined =>
    and(eq(table.businessId, businessId), isNull(table.customerId), lt(table.createdAt, until));
  const givesPhone = sql`exists (
    select 1 from json_each(${feedback.answers}) where value ->> 'type' = 'phone' and value ->> '$.answer[0]' = ${phone})`;
  return [
    ...markForErasure(db, (table) => and(isGuests(table), eq(table.phone, phone))),
    eraseFeedback(db, and(isGuests(feedback), givesPhone)),
  ];
}

function markForErasure(
  db: DrizzleD1Database,
  isTheirs: (table: typeof orders | typeof reservations) => SQL | undefined,
): Statement[] {
  return [
    sql`select id, null from orders where ${isTheirs(orders)}`,
    sql`select null, id from reservations where ${isTheirs(reservations)}`,
  ].map((rows) => db.insert(erasures).select(rows).onConflictDoNothing());
}

function eraseFeedback(db: DrizzleD1Database, condition: SQL | undefined): Statement {
  return db.update(feedback).set({ comment: "", answers: [] }).where(condition);
}

/** Erases the marked orders and reservations that have ended. Items and amounts stay, as the venue's own books. */
export function eraseEnded(db: DrizzleD1Database, now: number): Statement[] {
  const endedOrders = db
    .select({ id: orders.id })
    .from(erasures)
    .crossJoin(orders)
    .where(
      and(
        gt(erasures.orderId, 0),
        eq(orders.id, erasures.orderId),
        inArray(orders.status, ENDED_STATUSES),
        not(hasUnsettledPayment(eq(payments.orderId, orders.id))),
        // Staff must know whom to ask. An account's own rounds are paid before it can be deleted.
        sql`(${orders.customerId} is not null or not exists (
          select 1 from parties where parties.id = ${orders.tabId} and closed_at is null
          and ${countedInSql(sql`parties.id`, "paid")} < ${totalInSql(sql`parties.id`)}))`,
      ),
    );
  const endedReservations = db
    .select({ id: reservations.id })
    .from(erasures)
    .crossJoin(reservations)
    .where(
      and(
        gt(erasures.reservationId, 0),
        eq(reservations.id, erasures.reservationId),
        not(standsAfter(now)),
      ),
    );
  const blank = { name: "", phone: "", comment: "", reasonNote: "" };
  return [
    eraseFeedback(db, inArray(feedback.orderId, endedOrders)),
    db
      .update(members)
      .set({ name: "", phone: "" })
      .where(
        inArray(
          members.id,
          db.select({ id: orders.memberId }).from(orders).where(inArray(orders.id, endedOrders)),
        ),
      ),
    db
      .update(orderLines)
      .set({ comment: "", person: null })
      .where(inArray(orderLines.orderId, endedOrders)),
    db.update(amendments).set({ reasonNote: "" }).where(inArray(amendments.orderId, endedOrders)),
    db.delete(subscriptions).where(inArray(subscriptions.orderId, endedOrders)),
    db
      .update(orders)
      .set({
        ...blank,
        dialCode: "",
        car: null,
        destination: null,
        gift: null,
        notes: "",
        searchName: "",
      })
      .where(inArray(orders.id, endedOrders)),
    db.update(reservations).set(blank).where(inArray(reservations.id, endedReservations)),
    db.delete(erasures).where(inArray(erasures.orderId, endedOrders)),
    db.delete(erasures).where(inArray(erasures.reservationId, endedReservations)),
  ];
}
