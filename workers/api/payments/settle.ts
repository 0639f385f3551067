import { and, eq, inArray } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { isPayable, type PaymentState } from "~/domain/payment";
import { log } from "~/log/log.server";
import { changeOptimistically, type Statement } from "../db/batch";
import { shares } from "../db/tables/parties";
import { attempts } from "../db/tables/payments";
import { openGateway } from "../gateways/accounts";
import type { Charge } from "../gateways/gateway";
import {
  type Attempt,
  attemptChange,
  attemptWithId,
  type Payment,
  paymentCalledOff,
  paymentChange,
  paymentWithId,
  refundDue,
} from "../ledger/payments";
import { walletChange } from "../ledger/wallet";
import { arrival } from "../orders/arrival";
import { findOrderById } from "../orders/find-order";
import { invoiceIssue } from "../orders/invoices";
import { statusChange } from "../orders/status";
import type { Services } from "../runtime/services";

/** The sweep that ends a payment runs each minute. Past this it has been down, and the order is stale. */
const GRACE_MS = 5 * MINUTE_MS;

/**
 * Asks the gateway about an attempt, and acts on the answer. The return link, a webhook and the
 * sweep all come here and bring no facts of their own, so their number and order do not matter.
 */
export async function settleAttempt(
  services: Services,
  payment: Payment,
  attempt: Attempt,
): Promise<Charge["state"]> {
  const { db } = services;
  const charge = await (await openGateway(services, payment.businessId, attempt.gateway)).check(
    attempt.chargeId,
  );
  if (charge.state === "open") {
    await noteUnknownStatus(db, attempt, charge);
    return charge.state;
  }
  if (Date.now() > payment.expiresAt + GRACE_MS) await endUnpaid(db, payment.id);
  await changeOptimistically(db, async () => {
    const current = await attemptWithId(db, attempt.id);
    return (charge.state === "captured" ? captured : failed)(
      db,
      current.payment,
      current.attempt,
      charge,
    );
  });
  return charge.state;
}

/** The money may have been taken, so staff are shown it until the gateway says something that is understood. */
async function noteUnknownStatus(
  db: DrizzleD1Database,
  attempt: Attempt,
  { unknownStatus = "" }: Charge,
): Promise<void> {
  if (unknownStatus === attempt.unknownStatus) return;
  if (unknownStatus) log("error", "A charge has an unknown status", { attempt: attempt.id });
  await db
    .update(attempts)
    .set({ problem: unknownStatus ? "unknown_status" : null, unknownStatus })
    .where(and(eq(attempts.id, attempt.id), inArray(attempts.state, ["open", "failed"])));
}

/**
 * The payment as it is after asking about each attempt with no capture, and whether every one was
 * answered. A failed one is asked about too, since a bank can report a capture after a time-out.
 */
export async function settlePayment(
  services: Services,
  payment: Payment,
): Promise<{ payment: Payment; isConfirmed: boolean }> {
  const uncaptured = payment.attempts.filter(({ state }) => state === "open" || state === "failed");
  if (uncaptured.length === 0) return { payment, isConfirmed: true };
  const answers = await Promise.allSettled(
    uncaptured.map((attempt) => settleAttempt(services, payment, attempt)),
  );
  const failures = answers.filter((answer) => answer.status === "rejected");
  for (const { reason } of failures)
    log("error", "A payment could not be checked", { payment: payment.id }, reason);
  return {
    payment: await paymentWithId(services.db, payment.id),
    isConfirmed: failures.length === 0,
  };
}

/** Ends a payment that is still unpaid, and cancels its order. A paid one is left alone. */
export function endUnpaid(db: DrizzleD1Database, paymentId: number): Promise<void> {
  return changeOptimistically(db, async () => {
    const payment = await paymentWithId(db, paymentId);
    if (!isPayable(payment.state)) return [];
    const order = payment.orderId === null ? undefined : await findOrderById(db, payment.orderId);
    return order
      ? statusChange(db, { ...order, payment }, "cancelled", { by: "customer" })
      : paymentCalledOff(db, payment);
  });
}

/** The rest of a table must not wait on a card that was declined, so a share has no second try. */
function stateAfterFailure({ shareId }: Payment): PaymentState {
  return shareId === null ? "failed" : "expired";
}

function failed(db: DrizzleD1Database, payment: Payment, attempt: Attempt): Statement[] {
  if (attempt.state !== "open") return [];
  const isLatest = payment.attempts.at(-1) === attempt;
  const state = isLatest && isPayable(payment.state) ? stateAfterFailure(payment) : payment.state;
  return [...paymentChange(db, payment, state), ...attemptChange(db, attempt, { state: "failed" })];
}

function captured(
  db: DrizzleD1Database,
  payment: Payment,
  attempt: Attempt,
  charge: Charge,
): Statement[] {
  if (attempt.state !== "open" && attempt.state !== "failed") return [];
  if (charge.reference !== attempt.reference) {
    log("error", "An attempt was answered with another order's charge", { attempt: attempt.id });
    return failed(db, payment, attempt);
  }
  const { receipt } = charge;
  const isExact = charge.amount === payment.amount && charge.currency.code === payment.currency;
  if (isExact && isPayable(payment.state)) {
    return [
      ...paymentChange(db, payment, "paid"),
      ...attemptChange(db, attempt, { state: "kept", receipt }),
      ...fulfilment(db, payment, attempt),
    ];
  }
  // It is late, a second one, or for the wrong amount.
  const onceEnded = payment.state === "paid" ? "paid" : "refunding";
  const state = isPayable(payment.state) ? stateAfterFailure(payment) : onceEnded;
  return [...paymentChange(db, payment, state), ...refundDue(db, attempt, { receipt })];
}

function fulfilment(
  db: DrizzleD1Database,
  { id, businessId, branchId, orderId, shareId, customerId, purchase, amount: paid }: Payment,
  { gateway, method }: Attempt,
): Statement[] {
  if (shareId !== null) {
    const practice = gateway === "practice" ? paid : 0;
    return [db.update(shares).set({ method, practice }).where(eq(shares.id, shareId))];
  }
  if (orderId !== null)
    return [
      invoiceIssue(db, orderId),
      ...arrival(db, { businessId, branchId }, orderId, ["send-order-link", "start-waiting"]),
    ];
  const amount = purchase?.credit ?? 0;
  return walletChange(db, {
    customerId,
    kind: "top_up",
    amount,
    practice: gateway === "practice" ? amount : 0,
    paymentId: id,
  });
}
