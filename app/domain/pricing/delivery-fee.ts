import { exact, plus, roundHalfUp, times, ZERO } from "../fraction";
import type { Money } from "../money";

/** A zone has only a fixed fee; shipping adds a fee for each kilogram. */
export interface DeliveryTerms {
  readonly fixedFee: Money;
  readonly feePerKg?: Money;
  readonly minimumOrder?: Money;
  /** From this subtotal on, there is no fee. */
  readonly freeOver?: Money | undefined;
}

export interface Weighed {
  readonly count: number;
  readonly weight?: number;
  readonly shippingWeight?: number;
}

export function deliveryFeeFor(
  terms: DeliveryTerms,
  lines: readonly Weighed[],
  subtotal: Money,
): Money {
  if (terms.freeOver !== undefined && subtotal >= terms.freeOver) return 0;
  const kilograms = lines
    .map((line) => times(exact(line.shippingWeight || line.weight || 0), exact(line.count)))
    .reduce(plus, ZERO);
  return roundHalfUp(times(kilograms, exact(terms.feePerKg ?? 0))) + terms.fixedFee;
}

/** It takes bare amounts, since the browser asks too, for edits that the server has yet to price. */
export function shortOfFreeDelivery(freeOver: Money | undefined, subtotal: Money): Money {
  return Math.max(0, (freeOver ?? 0) - subtotal);
}
