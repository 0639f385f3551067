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
  refundStateOf,
} from "../ledger/payments";
import type { Services } from "../runtime/services";

interface RefundStatus
  extends Pick<Attempt, "problem" | "partMade">,
    Partial<Pick<Attempt, "unknownStatus" | "settledByHand">> {
  readonly state: "refunding" | "refunded";
}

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
  const isRefunding = refundStateOf(attempt) === "refunding";
  if (isRefunding && waitedMs > LATE_AFTER_MS && !attempt.problem)
    await record(db, id, ({ partMade }) => ({
      state: "refunding",
      problem: "refund_late",
      partMade,
    }));
  // One that is still not made stays at the desk.
  if (waitedMs > FOLLOW_MS) return true;

  const gateway = await openGateway(services, payment.businessId, attempt.gateway);
  const charge = await gateway.check(attempt.chargeId);
  const refunds = await gateway.refundsOf(charge);
  const owed = owedOf(attempt, charge, refunds);
  if (owed > 0 && isRefunding && attempt.refundTries < MOST_TRIES) {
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
  if (!refundStateOf(attempt)) return;
  const gateway = await openGateway(services, payment.businessId, attempt.gateway);
  const charge = await gateway.check(attempt.chargeId);
  const refunds = await gateway.refundsOf(charge);
  await record(services.db, attempt.id, (current) => refundStatusOf(current, charge, refunds));
}

function totalOf(refunds: readonly Refund[], wanted: Refund["state"]): Money {
  return sum(refunds.filter(({ state }) => state === wanted).map(({ amount }) => amount));
}

/** All that is to go back of the charge: the parts that were amended, or else the whole of it. */
function targetOf({ state, partDue }: Attempt, charge: Charge): Money {
  return state === "kept" ? partDue : charge.amount;
}

/** What the gateway has yet to be asked for. */
function owedOf(attempt: Attempt, charge: Charge, refunds: readonly Refund[]): Money {
  const asked = totalOf(refunds, "done") + totalOf(refunds, "pending");
  return targetOf(attempt, charge) - attempt.settledByHand - asked;
}

function refundStatusOf(
  attempt: Attempt,
  charge: Charge,
  refunds: readonly Refund[],
): RefundStatus {
  const made = totalOf(refunds, "done") + attempt.settledByHand;
  const partMade = Math.min(made, attempt.partDue);
  if (made >= targetOf(attempt, charge)) return { state: "refunded", problem: null, partMade };
  const owed = { state: "refunding", partMade } as const;
  // One that bounced would bounce again, so it goes to the staff at once.
  const hasBounced = refundStateOf(attempt) === "refunded";
  const isSpent =
    hasBounced || attempt.problem === "refund_failed" || attempt.refundTries >= MOST_TRIES;
  if (owedOf(attempt, charge, refunds) > 0 && isSpent) return { ...owed, problem: "refund_failed" };
  const unknownStatus = refunds.find((each) => each.unknownStatus)?.unknownStatus;
  if (unknownStatus) return { ...owed, problem: "unknown_status", unknownStatus };
  const isLate =
    attempt.problem === "refund_late" || attempt.problem === "refund_failed" || hasBounced;
  return { ...owed, problem: isLate ? "refund_late" : null };
}

/** What staff have settled by hand stands, whatever the gateway says later. */
async function record(
  db: DrizzleD1Database,
  id: number,
  judge: (current: Attempt) => RefundStatus,
): Promise<RefundStatus> {
  let status: RefundStatus = { state: "refunded", problem: "settled", partMade: 0 };
  await changeOptimistically(db, async () => {
    const { payment, attempt } = await attemptWithId(db, id);
    if (attempt.problem === "settled") return [];
    status = judge(attempt);
    const { state, problem, partMade } = status;
    if (
      state === refundStateOf(attempt) &&
      problem === attempt.problem &&
      partMade === attempt.partMade
    )
      return [];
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
  const change = attempt.state === "kept" ? { ...status, state: attempt.state } : status;
  return [...paymentChange(db, payment, state), ...attemptChange(db, attempt, change)];
}
