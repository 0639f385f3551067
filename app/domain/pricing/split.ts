import { exact, plus } from "../fraction";
import { type Currency, type Money, stepOf } from "../money";
import { shareOut } from "./share-out";
import { taxAddedTo } from "./tax";
import { type ChargedLine, taxableParts } from "./totals";

export function equalShares(total: Money, ways: number, currency: Currency): Money[] {
  return shareOut(total, Array(ways).fill(exact(1)), stepOf(currency));
}

/**
 * Each line's part of its order's total, fees and all. A line weighs what it costs after its coupon,
 * with the taxes that are added to it. One that has lost all its units has no part.
 */
export function lineShares(
  total: Money,
  lines: readonly (ChargedLine & { readonly quantity: number })[],
  currency: Currency,
): Money[] {
  const standing = lines.filter(({ quantity }) => quantity > 0);
  const weights = standing.map((line) =>
    taxableParts(line)
      .map(taxAddedTo)
      .reduce(plus, exact(line.total - line.couponAmount)),
  );
  const shares = shareOut(total, weights, stepOf(currency));
  return lines.map((line) => shares[standing.indexOf(line)] ?? 0);
}
