import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import { type Money, sum } from "~/domain/money";
import { log } from "~/log/log.server";
import { changeOptimistically, type Statement } from "../db/batch";
import { attempts } from "../db/tables/payments";
import { openGateway } from "../gateways/accounts";
import type { Charge, Refund } from "../gateways/gateway";
import {
  type Attempt,
  attemptChange,
  attemptWithId,
  type Payment,
  paymentChange,
} from "../ledger/payments";
import type { Services } from "../runtime/services";

type RefundStatus = Pick<Attempt, "state" | "problem"> & Partial<Pick<Attempt, "unknownStatus">>;

const MOST_TRIES = 5;
const LATE_AFTER_MS = DAY_MS;
/** A bank can send a refund back to Stripe for up to 30 days. */
const FOLLOW_MS = 31 * DAY_MS;

/**
 * Follows a refund to its end, and gives the time of the next look if that is not the usual one. The
 * gateway is asked what it has refunded before each try, since an earlier answer may have been lost.
 */
export async function refundAttempt(
  services: Services,
  id: number,
  now: number,
): Promise<boolean | number> {
  const { db } = services;
  const { payment, attempt } = await attemptWithId(db, id);
  if (attempt.problem === "settled" || attempt.problem === "refund_failed") return true;
  const waitedMs = now - attempt.refundSince;
  // Before the gateway is called, since one that never answers must be seen too.
  const isLate = attempt.state === "refunding" && waitedMs > LATE_AFTER_MS;
  if (isLate && !attempt.problem)
    await record(db, id, () => ({ state: "refunding", problem: "refund_late" }));
  // One that is still not made stays at the desk.
  if (waitedMs > FOLLOW_MS) return true;

  const gateway = await openGateway(services, payment.businessId, attempt.gateway);
  const charge = await gateway.check(attempt.chargeId);
  const refunds = await gateway.refundsOf(charge);
  const owed = owedOf(charge, refunds);
  if (owed > 0 && attempt.state === "refunding" && attempt.refundTries < MOST_TRIES) {
    // Counted first, since a gateway may decline by failing the call.
    await db
      .update(attempts)
      .set({ refundTries: sql`refund_tries + 1` })
      .where(eq(attempts.id, id));
    const key = `${attempt.reference}-refund-${attempt.refundSince}-${refunds.length}`;
    refunds.push(await gateway.refund(charge, owed, key));
  }
  const { state, problem } = await record(db, id, (current) =>
    refundStatusOf(current, charge, refunds),
  );
  if (state === "refunding") return problem === "refund_failed";
  return gateway.refundsCanBounce ? now + Math.max(HOUR_MS, Math.min(waitedMs, 7 * DAY_MS)) : true;
}

/** For a gateway's notice about a refund. It only looks, and never asks for one. */
export async function recheckRefund(
  services: Services,
  payment: Payment,
  attempt: Attempt,
): Promise<void> {
  if (attempt.state !== "refunding" && attempt.state !== "refunded") return;
  const gateway = await openGateway(services, payment.businessId, attempt.gateway);
  const charge = await gateway.check(attempt.chargeId);
  const refunds = await gateway.refundsOf(charge);
  await record(services.db, attempt.id, (current) => refundStatusOf(current, charge, refunds));
}

function totalOf(refunds: readonly Refund[], wanted: Refund["state"]): Money {
  return sum(refunds.filter(({ state }) => state === wanted).map(({ amount }) => amount));
}

function owedOf(charge: Charge, refunds: readonly Refund[]): Money {
  return charge.amount - totalOf(refunds, "done") - totalOf(refunds, "pending");
}

function refundStatusOf(
  attempt: Attempt,
  charge: Charge,
  refunds: readonly Refund[],
): RefundStatus {
  if (totalOf(refunds, "done") >= charge.amount) return { state: "refunded", problem: null };
  // One that bounced would bounce again, so it goes to the staff at once.
  const hasBounced = attempt.state === "refunded";
  const isSpent =
    hasBounced || attempt.problem === "refund_failed" || attempt.refundTries >= MOST_TRIES;
  if (owedOf(charge, refunds) > 0 && isSpent)
    return { state: "refunding", problem: "refund_failed" };
  const unknownStatus = refunds.find((each) => each.unknownStatus)?.unknownStatus;
  if (unknownStatus) return { state: "refunding", problem: "unknown_status", unknownStatus };
  const isLate =
    attempt.problem === "refund_late" || attempt.problem === "refund_failed" || hasBounced;
  return { state: "refunding", problem: isLate ? "refund_late" : null };
}

/** What staff have settled by hand stands, whatever the gateway says later. */
async function record(
  db: DrizzleD1Database,
  id: number,
  judge: (current: Attempt) => RefundStatus,
): Promise<RefundStatus> {
  let status: RefundStatus = { state: "refunded", problem: "settled" };
  await changeOptimistically(db, async () => {
    const { payment, attempt } = await attemptWithId(db, id);
    status = attempt.problem === "settled" ? attempt : judge(attempt);
    if (status.state === attempt.state && status.problem === attempt.problem) return [];
    if (status.problem)
      log("error", "A refund needs the staff", { attempt: id, problem: status.problem });
    return refundChange(db, payment, attempt, status);
  });
  return status;
}

/** A payment is refunded while every one of its refunds is. */
export function refundChange(
  db: DrizzleD1Database,
  payment: Payment,
  attempt: Attempt,
  status: RefundStatus,
): Statement[] {
  const isOwed =
    status.state === "refunding" ||
    payment.attempts.some(({ id, state }) => id !== attempt.id && state === "refunding");
  const isCalledOff = payment.state === "refunding" || payment.state === "refunded";
  const state = isCalledOff ? (isOwed ? "refunding" : "refunded") : payment.state;
  return [...paymentChange(db, payment, state), ...attemptChange(db, attempt, status)];
}
