import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { currencyOf, toDecimal } from "~/domain/money";
import { PAYMENT_PROBLEMS, type PaymentProblem } from "~/domain/payment";
import type { WirePaymentProblem } from "~/v5/contract/desk";
import { changeOptimistically } from "../db/batch";
import { customers } from "../db/tables/customers";
import { orders } from "../db/tables/orders";
import { members, shares } from "../db/tables/parties";
import { attempts, payments } from "../db/tables/payments";
import {
  attemptChange,
  attemptWithId,
  HOLD_MS,
  paymentChange,
  refundDue,
  refundStateOf,
} from "../ledger/payments";
import { Refused } from "../runtime/refused";
import { refundChange } from "./refund";

const MOST_SHOWN = 50;

/** A branch's payments that need a person. */
export async function paymentProblemsAt(
  db: DrizzleD1Database,
  branchId: number,
): Promise<WirePaymentProblem[]> {
  const rows = await db
    .select({
      attempt: attempts,
      amount: payments.amount,
      currency: payments.currency,
      expiresAt: payments.expiresAt,
      placedAt: orders.createdAt,
      order_number: orders.number,
      tab_id: shares.tabId,
      name: sql<string>`coalesce(${orders.name}, ${members.name}, ${customers.name}, '')`,
      phone: sql<string>`coalesce(${orders.phone}, nullif(${members.phone}, ''), ${customers.phone}, '')`,
    })
    .from(attempts)
    .innerJoin(payments, eq(payments.id, attempts.paymentId))
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .leftJoin(shares, eq(shares.id, payments.shareId))
    .leftJoin(members, eq(members.id, shares.memberId))
    .leftJoin(customers, eq(customers.id, payments.customerId))
    // The plus starts the search from the few problems, and not from all of the branch's payments.
    .where(
      and(inArray(attempts.problem, PAYMENT_PROBLEMS), sql`+${payments.branchId} = ${branchId}`),
    )
    .limit(MOST_SHOWN);
  return rows.map(({ attempt, amount, expiresAt, placedAt, ...row }) => ({
    ...row,
    id: attempt.id,
    problem: attempt.problem as PaymentProblem,
    is_refund: refundStateOf(attempt) === "refunding",
    since: new Date(attempt.refundSince || placedAt || expiresAt - HOLD_MS).toISOString(),
    gateway: attempt.gateway,
    gateway_reference: attempt.receipt || attempt.chargeId,
    gateway_status: attempt.unknownStatus,
    amount: toDecimal(
      (attempt.state === "kept" ? attempt.partDue : amount) - attempt.partMade,
      currencyOf(row.currency),
    ),
  }));
}

/** Staff ask the gateway again, or say that they have settled it themselves. A repeat changes nothing. */
export function answerPaymentProblem(
  db: DrizzleD1Database,
  branchId: number,
  attemptId: number,
  answer: "retry" | "settle",
): Promise<void> {
  return changeOptimistically(db, async () => {
    const { payment, attempt } = await attemptWithId(db, attemptId);
    if (payment.branchId !== branchId)
      throw new Refused("not_found", "There is no such transaction");
    const { state, problem, unknownStatus, partDue, partMade } = attempt;
    if (!problem || problem === "settled") return [];
    const unchanged = paymentChange(db, payment, payment.state);
    if (answer === "retry")
      return problem === "refund_failed"
        ? [...unchanged, ...refundDue(db, attempt, { state })]
        : [];
    const settledByHand = attempt.settledByHand + partDue - partMade;
    return refundStateOf(attempt) === "refunding"
      ? refundChange(db, payment, attempt, {
          state: "refunded",
          problem: "settled",
          partMade: partDue,
          settledByHand,
        })
      : [...unchanged, ...attemptChange(db, attempt, { state, problem: "settled", unknownStatus })];
  });
}
