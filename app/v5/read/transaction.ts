import { currencyOf, fromDecimal } from "~/domain/money";
import type { Transaction } from "~/domain/order";
import { paymentMethodOf } from "~/domain/payment";
import { transactionAnswer, type WireTransaction } from "../contract/transaction";

export function readTransaction(answer: unknown): Transaction {
  return toTransaction(transactionAnswer.parse(answer).transaction);
}

export function toTransaction(wire: WireTransaction): Transaction {
  const currency = currencyOf(wire.currency);
  const { due = 0, made = 0, failed: hasPartFailed = false } = wire.part_refund ?? {};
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
    isPractice: wire.practice,
    partRefund: { due: fromDecimal(due, currency), made: fromDecimal(made, currency) },
    refundCount: wire.refunds.length,
    hasFailedRefund: hasPartFailed || wire.refunds.some(({ failed }) => failed),
    order: wire.order ? { id: wire.order.id, secret: wire.order.ref } : undefined,
    packageName: wire.package_name,
    isForTab: wire.for_tab,
    url: wire.url ?? undefined,
  };
}
