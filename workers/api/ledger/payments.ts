import { eq, inArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import type { Money } from "~/domain/money";
import { isPayable, PAYMENT_PROBLEMS, type PaymentState } from "~/domain/payment";
import type { Statement } from "../db/batch";
import { shareLines, shares } from "../db/tables/parties";
import { attempts, paymentEvents, payments } from "../db/tables/payments";
import { enqueue } from "../outbox/enqueue";
import { Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";

export type Attempt = typeof attempts.$inferSelect;

export interface Payment extends Readonly<typeof payments.$inferSelect> {
  readonly attempts: readonly Attempt[];
}

type NewPayment = Omit<
  typeof payments.$inferInsert,
  "ref" | "state" | "expiresAt" | "orderId" | "shareId"
> & {
  readonly orderId?: SQL;
  readonly shareId?: SQL;
};

/** For this long an unpaid order holds its coupon, its share of the wallet and its slot, and a guest their share of a bill. */
export const HOLD_MS = 30 * MINUTE_MS;

/** Of an attempt: all of it, or a part, has yet to reach the customer. */
export const IS_BEING_REFUNDED = sql`(${attempts.state} = 'refunding' or (${attempts.state} = 'kept' and ${attempts.partDue} > ${attempts.partMade}))`;

/** A kept charge stays kept while parts of it go back, so this says how its refunds stand. */
export function refundStateOf({
  state,
  partDue,
  partMade,
}: Attempt): "refunding" | "refunded" | undefined {
  if (state === "refunding" || state === "refunded") return state;
  if (state !== "kept" || partDue === 0) return undefined;
  return partMade < partDue ? "refunding" : "refunded";
}

export function keptAttempt({ attempts }: Payment): Attempt | undefined {
  return attempts.find(({ state }) => state === "kept");
}

/** Whether one of these payments is being refunded or needs the staff, who must then be able to reach its customer. */
export function hasUnsettledPayment(which: SQL): SQL {
  return sql`exists (
    select 1 from ${payments} cross join ${attempts}
    where ${which} and ${attempts.paymentId} = ${payments.id}
      and (${IS_BEING_REFUNDED} or +${attempts.problem} in ${PAYMENT_PROBLEMS}))`;
}

export async function findPayments(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<Payment[]> {
  const ids = db.select({ id: payments.id }).from(payments).where(condition);
  const [rows, tries] = await db.batch([
    db.select().from(payments).where(condition),
    db.select().from(attempts).where(inArray(attempts.paymentId, ids)).orderBy(attempts.id),
  ]);
  return rows.map((row) => withAttempts(row, tries));
}

export function withAttempts(
  row: typeof payments.$inferSelect,
  tries: readonly Attempt[],
): Payment {
  return { ...row, attempts: tries.filter(({ paymentId }) => paymentId === row.id) };
}

export async function requirePayment(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<Payment> {
  const [payment] = await findPayments(db, condition);
  if (!payment) throw new Refused("not_found", "There is no such transaction");
  return payment;
}

export function paymentWithId(db: DrizzleD1Database, id: number): Promise<Payment> {
  return requirePayment(db, eq(payments.id, id));
}

export async function attemptWithId(
  db: DrizzleD1Database,
  id: number,
): Promise<{ payment: Payment; attempt: Attempt }> {
  const payment = await requirePayment(
    db,
    inArray(
      payments.id,
      db.select({ id: attempts.paymentId }).from(attempts).where(eq(attempts.id, id)),
    ),
  );
  return { payment, attempt: payment.attempts.find((each) => each.id === id) as Attempt };
}

export function newPayment(db: DrizzleD1Database, payment: NewPayment): Statement[] {
  const [ref, expiresAt] = [randomSecret(), Date.now() + HOLD_MS];
  return [
    db.insert(payments).values({ ...payment, ref, expiresAt, state: "awaiting" }),
    enqueue(db, "expire-payment", sql`(select id from payments where ref = ${ref})`, expiresAt),
  ];
}

/** Every change to a payment or its attempts includes this, so that it fails if it was made on a stale read. */
export function paymentChange(
  db: DrizzleD1Database,
  payment: Payment,
  state: PaymentState,
): Statement[] {
  const sequence = payment.sequence + 1;
  const hasJustEnded = isPayable(payment.state) && !isPayable(state);
  const stillOpen = hasJustEnded
    ? payment.attempts.filter((attempt) => attempt.state === "open")
    : [];
  return [
    db
      .insert(paymentEvents)
      .values({ paymentId: payment.id, sequence, state, at: new Date().toISOString() }),
    db.update(payments).set({ state, sequence }).where(eq(payments.id, payment.id)),
    ...stillOpen.map(({ id }) => enqueue(db, "check-attempt", id, Date.now())),
    ...(hasJustEnded && payment.shareId !== null
      ? shareEnded(db, payment.shareId, state === "paid" ? state : "released")
      : []),
  ];
}

export function shareEnded(
  db: DrizzleD1Database,
  id: number,
  state: "paid" | "released",
): Statement[] {
  return [
    db.update(shares).set({ state }).where(eq(shares.id, id)),
    ...(state === "released" ? [db.delete(shareLines).where(eq(shareLines.shareId, id))] : []),
  ];
}

export function attemptChange(
  db: DrizzleD1Database,
  { id }: Attempt,
  change: Pick<Attempt, "state"> & Partial<Attempt>,
): Statement[] {
  const update = db.update(attempts).set({ problem: null, unknownStatus: "", ...change });
  return [update.where(eq(attempts.id, id))];
}

/** Makes an attempt's refund due, with all its tries ahead of it. */
export function refundDue(
  db: DrizzleD1Database,
  attempt: Attempt,
  change: Partial<Attempt> = {},
): Statement[] {
  const now = Date.now();
  return [
    ...attemptChange(db, attempt, {
      state: "refunding",
      ...change,
      refundSince: now,
      refundTries: 0,
    }),
    enqueue(db, "refund-attempt", attempt.id, now),
  ];
}

/** For what will not be delivered: an unpaid one ends, and a paid one is given back. */
export function paymentCalledOff(db: DrizzleD1Database, payment: Payment): Statement[] {
  const kept = keptAttempt(payment);
  if (kept) return [...paymentChange(db, payment, "refunding"), ...refundDue(db, kept)];
  return isPayable(payment.state) ? paymentChange(db, payment, "expired") : [];
}

/** Sends a part of a paid order's payment back. */
export function partRefundDue(db: DrizzleD1Database, payment: Payment, amount: Money): Statement[] {
  const kept = keptAttempt(payment);
  if (!kept || amount === 0) return [];
  return [
    ...paymentChange(db, payment, payment.state),
    ...refundDue(db, kept, { state: "kept", partDue: kept.partDue + amount }),
  ];
}
