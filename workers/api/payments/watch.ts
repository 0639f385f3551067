import { DAY_MS } from "~/domain/duration";
import { isPayable } from "~/domain/payment";
import { openGateway } from "../gateways/accounts";
import { attemptWithId, paymentWithId } from "../ledger/payments";
import type { Services } from "../runtime/services";
import { endUnpaid, settleAttempt, settlePayment } from "./settle";

/** Far longer than any gateway keeps a charge open. A webhook is still heard after it. */
const WATCH_MS = 7 * DAY_MS;

/** Follows an attempt to its end, since the customer may never return and a webhook may be lost. */
export async function watchAttempt(services: Services, id: number, now: number): Promise<boolean> {
  const { payment, attempt } = await attemptWithId(services.db, id);
  if (attempt.state !== "open" || now > payment.expiresAt + WATCH_MS) return true;
  if ((await settleAttempt(services, payment, attempt)) !== "open") return true;
  const isWanted = isPayable(payment.state) && payment.attempts.at(-1) === attempt;
  if (!isWanted)
    await (await openGateway(services, payment.businessId, attempt.gateway)).close(
      attempt.chargeId,
    );
  return false;
}

/** It ends even if the gateway is down: a capture that is found later is refunded. */
export async function expirePayment(services: Services, id: number, now: number): Promise<boolean> {
  const { payment, isConfirmed } = await settlePayment(
    services,
    await paymentWithId(services.db, id),
  );
  await endUnpaid(services.db, id);
  return isConfirmed || now > payment.expiresAt + WATCH_MS;
}
