import { sum } from "~/domain/money";
import { log } from "~/log/log.server";
import { changeInTurn } from "../db/batch";
import { openGateway } from "../gateways/accounts";
import type { Refund } from "../gateways/gateway";
import type { Services } from "../runtime/services";
import { attemptChange, attemptWithId, paymentChange } from "./store";

/** The gateway is asked what it has refunded before each try, since an earlier answer may have been lost. */
export async function refundAttempt(services: Services, id: number): Promise<boolean> {
  const { db } = services;
  const { payment, attempt } = await attemptWithId(db, id);
  if (attempt.state !== "refunding") return true;
  const gateway = await openGateway(services, payment.businessId, attempt.gateway);
  const charge = await gateway.check(attempt.chargeId);
  const refunds = await gateway.refundsOf(charge);
  const total = (state: Refund["state"]): number =>
    sum(refunds.filter((each) => each.state === state).map(({ amount }) => amount));

  const owed = charge.amount - total("done") - total("pending");
  if (owed > 0)
    refunds.push(
      await gateway.refund(charge, owed, `${attempt.reference}-refund-${refunds.length}`),
    );
  if (refunds.at(-1)?.state === "failed")
    log("error", "The gateway failed a refund", { attempt: id });
  if (total("done") < charge.amount) return false;

  await changeInTurn(db, async () => {
    const current = await attemptWithId(db, id);
    const { state, attempts } = current.payment;
    const isLast =
      state === "refunding" &&
      !attempts.some((other) => other.id !== id && other.state === "refunding");
    return [
      ...paymentChange(db, current.payment, isLast ? "refunded" : state),
      ...attemptChange(db, attempt, { state: "refunded" }),
    ];
  });
  return true;
}
