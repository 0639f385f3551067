import { exact } from "../fraction";
import { type Money, sum } from "../money";
import { isOnline } from "../payment";
import type { ShareFigures, ShareMethod } from "../tab";
import { shareOut } from "./share-out";
import { balanceOf, countedOf } from "./tab-shares";

export const REFUND_FUNDS = ["online", "wallet", "cash"] as const;

export function fundOf(method: ShareMethod): (typeof REFUND_FUNDS)[number] {
  if (method === "wallet") return method;
  return isOnline(method) ? "online" : "cash";
}

/** Staff recorded it, so they may have done so by mistake. */
export function canUndoPayment({ state, method, refunded }: ShareFigures): boolean {
  return state === "paid" && fundOf(method) === "cash" && refunded === 0;
}

export interface Adjustment<Share> {
  readonly released: readonly Share[];
  readonly refunds: readonly { readonly share: Share; readonly amount: Money }[];
}

/** How far a tab's total has fallen, and how much of that was on the lines that a share is for. */
export interface Fall<Share> {
  readonly amount: Money;
  of(share: Share): Money;
}

/**
 * Keeps a tab's shares within a total that has fallen. Whoever paid for the lines that fell has that back
 * first, and whoever is paying for them is released. What is still to be paid takes the rest, then the other
 * held shares, and then online payments, wallets and cash, in proportion within each.
 */
export function adjustTo<Share extends ShareFigures>(
  total: Money,
  shares: readonly Share[],
  fall: Fall<Share>,
  step: Money,
): Adjustment<Share> {
  let excess = -balanceOf(total, shares).free;
  const refunds = shares
    .filter(({ state }) => state === "paid")
    .map((share) => ({ share, amount: 0 }));
  const giveBack = (most: Money, limitOf: (share: Share) => Money): void => {
    const limits = refunds.map(({ share, amount }) =>
      Math.min(countedOf(share) - amount, limitOf(share)),
    );
    const given = Math.min(Math.max(0, most), sum(limits));
    const unit = [given, ...limits].every((amount) => amount % step === 0) ? step : 1;
    const amounts = shareOut(given, limits.map(exact), unit);
    for (const [index, refund] of refunds.entries()) refund.amount += amounts[index] ?? 0;
    excess -= given;
  };
  giveBack(fall.amount, fall.of);
  // With nothing left of what it paid for, or of the bill, there was no service to tip for.
  const untipped = refunds.filter(
    ({ share, amount }) => total === 0 || (amount > 0 && amount === countedOf(share)),
  );

  const released: Share[] = [];
  const held = shares.filter(({ state }) => state === "held").reverse();
  for (const share of held.sort((a, b) => fall.of(b) - fall.of(a))) {
    if (excess <= 0 && fall.of(share) === 0) break;
    released.push(share);
    excess -= share.amount;
  }

  for (const fund of REFUND_FUNDS)
    giveBack(excess, (share) => (fundOf(share.method) === fund ? share.amount : 0));
  for (const refund of untipped)
    refund.amount = refund.share.amount + refund.share.tip - refund.share.refunded;
  return { released, refunds: refunds.filter(({ amount }) => amount > 0) };
}
