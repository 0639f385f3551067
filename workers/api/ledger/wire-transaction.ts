import { currencyOf, type Money, toDecimal } from "~/domain/money";
import { PAYMENT_TYPE } from "~/domain/payment";
import type { WireTransaction } from "~/v5/contract/transaction";
import type { Attempt, Payment } from "./payments";

function capturesOf({ attempts }: Payment): Attempt[] {
  return attempts.filter(({ state }) => state !== "open" && state !== "failed");
}

/** The attempt that paid, or else the one that came nearest. */
function chiefAttempt(payment: Payment): Attempt | undefined {
  const captures = capturesOf(payment);
  return captures.find(({ state }) => state === "kept") ?? captures[0] ?? payment.attempts.at(-1);
}

export function isPaidInPractice(payment: Payment): boolean {
  return capturesOf(payment).length > 0 && chiefAttempt(payment)?.gateway === "practice";
}

export function wireTransaction(
  payment: Payment,
  subject: Pick<WireTransaction, "order" | "package_name">,
): WireTransaction {
  const shown = chiefAttempt(payment);
  const parted = payment.attempts.find(({ partDue }) => partDue > 0);
  const decimal = (amount: Money): number => toDecimal(amount, currencyOf(payment.currency));
  return {
    ...subject,
    id: payment.id,
    ref: payment.ref,
    user_id: payment.businessId,
    state: payment.state,
    amount: decimal(payment.amount),
    currency: payment.currency,
    expires_at: new Date(payment.expiresAt).toISOString(),
    payment_type: shown ? PAYMENT_TYPE[shown.method] : null,
    gateway_reference: shown?.receipt ?? "",
    for_tab: payment.shareId !== null,
    unconfirmed: false,
    practice: shown?.gateway === "practice",
    part_refund: parted
      ? {
          due: decimal(parted.partDue),
          made: decimal(parted.partMade),
          failed: parted.problem === "refund_failed",
        }
      : null,
    refunds: capturesOf(payment)
      .filter(({ state }) => state !== "kept")
      .map(({ receipt, state, problem }) => ({
        gateway_reference: receipt,
        done: state === "refunded",
        failed: problem === "refund_failed",
      })),
  };
}
