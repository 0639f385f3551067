import { exact, type Fraction, over, plus, times, ZERO } from "../fraction";
import { type Money, sum } from "../money";

/**
 * Divides an amount in proportion, in whole steps, by largest remainder. A tie goes to the earlier
 * share, and weights that are all zero count as equal.
 */
export function shareOut(amount: Money, weights: readonly Fraction[], step: Money = 1): Money[] {
  if (weights.length === 0) return [];
  const whole = weights.reduce(plus, ZERO);
  if (whole.top === 0n)
    return shareOut(
      amount,
      weights.map(() => exact(1)),
      step,
    );
  const steps = exact(Math.floor(amount / step));
  const shares = weights.map((weight) => {
    const { top, bottom } = over(times(steps, weight), whole);
    return { amount: Number(top / bottom) * step, rest: top % bottom, bottom };
  });
  let unshared = amount - sum(shares.map((share) => share.amount));
  // Sorting is stable. An amount that is not whole steps leaves less than one for the last share raised.
  for (const share of [...shares].sort((a, b) => Number(b.rest * a.bottom - a.rest * b.bottom))) {
    const raise = Math.min(step, unshared);
    share.amount += raise;
    unshared -= raise;
  }
  return shares.map((share) => share.amount);
}
