import { eq, inArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { currencyOf, type Money, sum } from "~/domain/money";
import { OPEN_STATUSES, ORDER_STATUS } from "~/domain/order-codes";
import { type Adjustment, fundOf } from "~/domain/pricing/tab-refunds";
import { type Balance, balanceOf } from "~/domain/pricing/tab-shares";
import type { LineOnTab } from "~/domain/tab";
import { precondition, type Statement } from "../db/batch";
import { orders } from "../db/tables/orders";
import { members, parties, shareLines, shares } from "../db/tables/parties";
import { attempts, payments } from "../db/tables/payments";
import { refundStepOf } from "../gateways/accounts";
import {
  keptAttempt,
  type Payment,
  partRefundDue,
  paymentCalledOff,
  shareEnded,
  withAttempts,
} from "./payments";
import { walletChange } from "./wallet";

export interface StoredShare extends Readonly<typeof shares.$inferSelect> {
  readonly lines: readonly LineOnTab[];
  readonly payment: Payment | undefined;
}

/** A tab with all its money. What is paid and held never comes to more than its rounds are owed. */
export interface StoredTab extends Readonly<typeof parties.$inferSelect> {
  readonly rounds: readonly { readonly id: number; readonly owed: Money }[];
  readonly shares: readonly StoredShare[];
  readonly members: readonly (typeof members.$inferSelect)[];
}

/** A round is never paid by itself, so all that its amendments gave back has come off the bill. */
const OWED = sql<number>`iif(status in (${ORDER_STATUS.rejected}, ${ORDER_STATUS.cancelled}), 0, due - (
  select coalesce(sum(uncollected + online + order_amendments.wallet + cash), 0)
  from order_amendments where order_id = orders.id))`;

/** Of a share: it is being paid, or a change to its tab may yet send some of it back to a wallet. */
export const MAY_MOVE_MONEY = sql`(state = 'held' or method = 'wallet' and (
  exists (select 1 from parties where id = tab_shares.tab_id and closed_at is null)
  or exists (select 1 from orders where tab_id = tab_shares.tab_id and status in ${OPEN_STATUSES})))`;

/** They are read in one batch, so that a share and its payment agree. */
export async function findTabs(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<StoredTab[]> {
  const ids = db.select({ id: parties.id }).from(parties).where(condition);
  const shareIds = db.select({ id: shares.id }).from(shares).where(inArray(shares.tabId, ids));
  const isForShare = inArray(payments.shareId, shareIds);
  const paymentIds = db.select({ id: payments.id }).from(payments).where(isForShare);
  const [tabs, rounds, people, parts, lines, paid, tries] = await db.batch([
    db.select().from(parties).where(condition),
    db
      .select({ id: orders.id, tabId: orders.tabId, owed: OWED })
      .from(orders)
      .where(inArray(orders.tabId, ids)),
    db.select().from(members).where(inArray(members.partyId, ids)),
    db.select().from(shares).where(inArray(shares.tabId, ids)),
    db.select().from(shareLines).where(inArray(shareLines.shareId, shareIds)),
    db.select().from(payments).where(isForShare),
    db.select().from(attempts).where(inArray(attempts.paymentId, paymentIds)),
  ]);
  const whole = (share: typeof shares.$inferSelect): StoredShare => {
    const payment = paid.find(({ shareId }) => shareId === share.id);
    return {
      ...share,
      lines: lines.filter(({ shareId }) => shareId === share.id),
      payment: payment && withAttempts(payment, tries),
    };
  };
  for (const rows of [tabs, rounds, people, parts, tries]) rows.sort((a, b) => a.id - b.id);
  return tabs.map((tab) => ({
    ...tab,
    rounds: rounds.filter(({ tabId }) => tabId === tab.id),
    members: people.filter(({ partyId }) => partyId === tab.id),
    shares: parts.filter(({ tabId }) => tabId === tab.id).map(whole),
  }));
}

export function balanceOfStored({ rounds, shares: all }: StoredTab): Balance {
  return balanceOf(sum(rounds.map(({ owed }) => owed)), all);
}

/** The total of a tab's rounds, or of those up to an order's id. */
export function totalInSql(tabId: number | SQL, upTo = Number.MAX_SAFE_INTEGER): SQL {
  return sql`(select coalesce(sum(${OWED}), 0) from orders where tab_id = ${tabId} and +id <= ${upTo})`;
}

export function countedInSql(tabId: number | SQL, ...states: StoredShare["state"][]): SQL {
  return sql`(select coalesce(sum(max(0, amount - refunded)), 0) from tab_shares
    where tab_id = ${tabId} and state in ${states})`;
}

/** It ends each batch that adds a share or lowers a round, so that nothing is ever paid for twice. */
export function billCoversShares(db: DrizzleD1Database, tabId: number | SQL): Statement {
  return precondition(db, sql`${countedInSql(tabId, "held", "paid")} <= ${totalInSql(tabId)}`);
}

export function stillHeld(db: DrizzleD1Database, { id }: StoredShare): Statement {
  return precondition(db, sql`(select state from tab_shares where id = ${id}) = 'held'`);
}

/** Of a held share. If its payment is captured after this, that is refunded. */
export function shareReleased(db: DrizzleD1Database, share: StoredShare): Statement[] {
  return share.payment
    ? paymentCalledOff(db, share.payment)
    : [stillHeld(db, share), ...shareEnded(db, share.id, "released")];
}

export function sharesAdjusted(
  db: DrizzleD1Database,
  { released, refunds }: Adjustment<StoredShare>,
): Statement[] {
  return [
    ...released.flatMap((share) => shareReleased(db, share)),
    ...refunds.flatMap(({ share, amount }) => [
      precondition(
        db,
        sql`(select refunded from tab_shares where id = ${share.id} and state = 'paid') = ${share.refunded}`,
      ),
      db
        .update(shares)
        .set({ refunded: share.refunded + amount })
        .where(eq(shares.id, share.id)),
      ...moneyReturned(db, share, amount),
    ]),
  ];
}

/** Cash is only recorded as handed back. */
function moneyReturned(db: DrizzleD1Database, share: StoredShare, amount: Money): Statement[] {
  const { id: shareId, customerId, payment, refunded } = share;
  if (fundOf(share.method) === "wallet") {
    // Practice money goes back first, so that it never turns into real money.
    const practice = Math.min(amount, Math.max(0, share.practice - refunded));
    return walletChange(db, { customerId, kind: "tab_refund", amount, practice, shareId });
  }
  const kept = payment && keptAttempt(payment);
  if (!payment || !kept) return [];
  // A gateway that moves money only in steps refunds the next step up.
  const step = refundStepOf(kept.gateway, kept.method, currencyOf(payment.currency));
  return partRefundDue(db, payment, Math.ceil((refunded + amount) / step) * step - kept.partDue);
}
