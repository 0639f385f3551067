import { sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Money, mapAmounts, stepOf, sum } from "~/domain/money";
import { type Adjustment, adjustTo } from "~/domain/pricing/tab-refunds";
import { takingsOfRound } from "~/domain/pricing/tab-takings";
import type { WireOrder } from "~/v5/contract/order";
import { precondition, type Statement } from "../db/batch";
import { keptAttempt } from "../ledger/payments";
import { billCoversShares, type StoredShare, type StoredTab, sharesAdjusted } from "../ledger/tabs";
import { chargeTermsOf, lineSharesOf } from "./figures";
import type { StoredOrder } from "./find-order";

// What it means for an order to be a round on a tab.

/** What must happen to the tab's shares when a round goes from `before` to the lower `after`. */
export function adjustmentFor(
  tab: StoredTab,
  before: StoredOrder,
  after: StoredOrder,
): Adjustment<StoredShare> {
  const [was, is] = [lineSharesOf(before), lineSharesOf(after)];
  const others = tab.rounds.filter(({ id }) => id !== before.id).map(({ owed }) => owed);
  const fallOf = ({ lines }: StoredShare): Money => {
    const own = lines.filter(({ orderId }) => orderId === before.id);
    return Math.max(0, sum(own.map(({ position }) => (was[position] ?? 0) - (is[position] ?? 0))));
  };
  return adjustTo(
    sum([...others, ...is]),
    tab.shares,
    { amount: sum(was) - sum(is), of: fallOf },
    stepOf(chargeTermsOf(before).currency),
  );
}

/** For the end of the batch that amends a round or calls it off. Any other order needs nothing. */
export function tabFollowing(
  db: DrizzleD1Database,
  before: StoredOrder,
  after: StoredOrder,
): Statement[] {
  if (!before.tab) return [];
  const takers = before.tab.shares.flatMap(({ id, lines }) =>
    lines.filter(({ orderId }) => orderId === before.id).map(() => id),
  );
  return [
    // A share that has just taken one of its lines would miss its refund.
    precondition(
      db,
      sql`(select total(share_id) from tab_share_lines where order_id = ${before.id}) = ${sum(takers)}`,
    ),
    ...sharesAdjusted(db, adjustmentFor(before.tab, before, after)),
    // The tab may have been merged into another since it was read.
    billCoversShares(db, sql`(select tab_id from orders as round where round.id = ${before.id})`),
  ];
}

export function wireOrderTab(
  { id, memberId, tab }: StoredOrder,
  decimal: (amount: Money) => number,
): WireOrder["tab"] {
  if (!tab) return null;
  const shares = tab.shares.map((share) => {
    const kept = share.payment && keptAttempt(share.payment);
    return { ...share, onlineRefund: { due: kept?.partDue ?? 0, made: kept?.partMade ?? 0 } };
  });
  const { payments, unpaid, tips, refunds } = takingsOfRound(id, tab.rounds, shares);
  const { onlinePending: online_pending, ...made } = mapAmounts(refunds, decimal);
  const member = tab.members.find((each) => each.id === memberId);
  return {
    id: tab.id,
    open: tab.closedAt === null,
    member: member?.ref ? { id: member.id, ref: member.ref } : null,
    payments: mapAmounts(payments, decimal),
    unpaid: decimal(unpaid),
    tips: decimal(tips),
    refunds: { ...made, online_pending },
  };
}
