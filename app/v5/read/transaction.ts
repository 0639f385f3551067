import { currencyOf, fromDecimal } from "~/domain/money";
import type { Transaction } from "~/domain/order";
import { paymentMethodOf } from "~/domain/payment";
import { transactionAnswer, type WireTransaction } from "../contract/transaction";

export function readTransaction(answer: unknown): Transaction {
  return toTransaction(transactionAnswer.parse(answer).transaction);
}

export function toTransaction(wire: WireTransaction): Transaction {
  const currency = currencyOf(wire.currency);
  return {
    id: wire.id,
    secret: wire.ref,
    businessId: wire.user_id,
    state: wire.state,
    amount: fromDecimal(wire.amount, currency),
    currency,
    expiresAt: Date.parse(wire.expires_at),
    method: paymentMethodOf(wire.payment_type ?? -1),
    gatewayReference: wire.gateway_reference,
    isUnconfirmed: wire.unconfirmed,
    refundCount: wire.refunds.length,
    hasFailedRefund: wire.refunds.some(({ failed }) => failed),
    order: wire.order ? { id: wire.order.id, secret: wire.order.ref } : undefined,
    packageName: wire.package_name,
    url: wire.url ?? undefined,
  };
}
