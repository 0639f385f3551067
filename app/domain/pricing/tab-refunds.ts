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

/**
 * Keeps a tab's shares within a total that has fallen. What is still to be paid takes the fall first,
 * and then the held shares are released. The rest goes back to whoever paid for the lines that fell,
 * up to `fallOf` their share, and then to online payments, wallets and cash, in proportion within each.
 */
export function adjustTo<Share extends ShareFigures>(
  total: Money,
  shares: readonly Share[],
  fallOf: (share: Share) => Money,
  step: Money,
): Adjustment<Share> {
  let excess = -balanceOf(total, shares).free;
  const released: Share[] = [];
  const held = shares.filter(({ state }) => state === "held").reverse();
  for (const share of held.sort((a, b) => fallOf(b) - fallOf(a))) {
    if (excess <= 0) break;
    released.push(share);
    excess -= share.amount;
  }

  const refunds = shares
    .filter(({ state }) => state === "paid")
    .map((share) => ({ share, amount: 0 }));
  const giveBackUpTo = (limitOf: (share: Share) => Money): void => {
    const limits = refunds.map(({ share, amount }) =>
      Math.min(countedOf(share) - amount, limitOf(share)),
    );
    const given = Math.min(Math.max(0, excess), sum(limits));
    const unit = [given, ...limits].every((amount) => amount % step === 0) ? step : 1;
    const amounts = shareOut(given, limits.map(exact), unit);
    for (const [index, refund] of refunds.entries()) refund.amount += amounts[index] ?? 0;
    excess -= given;
  };
  giveBackUpTo(fallOf);
  for (const fund of REFUND_FUNDS)
    giveBackUpTo((share) => (fundOf(share.method) === fund ? share.amount : 0));
  // With nothing left on the bill, there was no service to tip for.
  if (total === 0)
    for (const refund of refunds)
      refund.amount = refund.share.amount + refund.share.tip - refund.share.refunded;
  return { released, refunds: refunds.filter(({ amount }) => amount > 0) };
}
