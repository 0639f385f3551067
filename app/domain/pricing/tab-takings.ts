import { type Money, sum } from "../money";
import type { RoundTakings, ShareFigures } from "../tab";
import { fundOf } from "./tab-refunds";
import { countedOf } from "./tab-shares";

interface BookedShare extends ShareFigures {
  /** The part of its amount and tip that was practice money, which goes back first. */
  readonly practice: Money;
  /** What its gateway is to refund, and how much of that it has. */
  readonly onlineRefund: { readonly due: Money; readonly made: Money };
}

/**
 * A tab is paid as a whole, but the day's report and the export go by order. So its payments are laid
 * over its rounds, the oldest of each first.
 */
export function takingsOfRound(
  roundId: number,
  rounds: readonly { readonly id: number; readonly owed: Money }[],
  shares: readonly BookedShare[],
): RoundTakings {
  const paid = shares.filter(({ state }) => state === "paid");
  const keptOf = ({ amount, tip, refunded }: BookedShare): Money => amount + tip - refunded;
  const allTips = sum(paid.map((share) => keptOf(share) - countedOf(share)));
  const first = rounds.find(({ owed }) => owed > 0) ?? rounds[0];
  const needOf = (round: (typeof rounds)[number]): Money =>
    round.owed + (round === first ? allTips : 0);
  const index = rounds.findIndex(({ id }) => id === roundId);
  const from = sum(rounds.slice(0, index).map(needOf));
  const to = sum(rounds.slice(0, index + 1).map(needOf));

  const payments: Partial<Record<keyof RoundTakings["payments"], Money>> = {};
  let reached = 0;
  for (const share of paid) {
    const practice = Math.max(0, share.practice - share.refunded);
    for (const [name, amount] of [
      ["practice", practice],
      [share.method, keptOf(share) - practice],
    ] as const) {
      const overlap = Math.min(to, reached + amount) - Math.max(from, reached);
      if (overlap > 0) payments[name] = (payments[name] ?? 0) + overlap;
      reached += amount;
    }
  }
  const isFirst = first?.id === roundId;
  return {
    payments,
    unpaid: to - from - sum(Object.values(payments)),
    tips: isFirst ? allTips : 0,
    refunds: realRefundsOf(isFirst ? paid : []),
  };
}

function realRefundsOf(shares: readonly BookedShare[]): RoundTakings["refunds"] {
  const refunds = { online: 0, onlinePending: 0, wallet: 0, cash: 0 };
  for (const { method, refunded, practice, onlineRefund } of shares) {
    const fund = fundOf(method);
    if (fund !== "online") refunds[fund] += Math.max(0, refunded - practice);
    else if (practice === 0) {
      refunds.online += onlineRefund.made;
      refunds.onlinePending += onlineRefund.due - onlineRefund.made;
    }
  }
  return refunds;
}
