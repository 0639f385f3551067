import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Currency, fitsCurrency, fromDecimal, type Money } from "~/domain/money";
import { equalSharesLeft, totalOfRounds } from "~/domain/pricing/tab-shares";
import type { LineOnTab } from "~/domain/tab";
import { precondition, type Statement } from "../db/batch";
import { shareLines, shares } from "../db/tables/parties";
import { billCoversShares, totalInSql } from "../ledger/tabs";
import type { TabBill } from "../orders/find-bills";
import { isOpenInSql } from "../parties/find-party";
import { Refused } from "../runtime/refused";

export type NewShare = Omit<typeof shares.$inferInsert, "tabId" | "createdAt">;

/**
 * For one batch. It fails if the bill has fallen, or if another share has taken one of the lines, the
 * last equal share of this size, or the money that was left. Other shares do not hold it up.
 */
export function shareInsertion(
  db: DrizzleD1Database,
  bill: TabBill,
  share: NewShare,
  lines: readonly LineOnTab[],
): Statement[] {
  const { id: tabId, rounds } = bill;
  const isAsRead = sql`${totalInSql(tabId, rounds.at(-1)?.id)} = ${totalOfRounds(rounds)}`;
  return [
    precondition(
      db,
      sql`${isOpenInSql(tabId)} and ${isAsRead} and ${isEqualShareFree(bill, share)}`,
    ),
    db.insert(shares).values({ ...share, tabId, createdAt: Date.now() }),
    db.insert(shareLines).select(sql`
      select value ->> 'orderId', value ->> 'position', ${shareWithKey(share)} from json_each(${JSON.stringify(lines)})`),
    billCoversShares(db, tabId),
  ];
}

export function shareWithKey({ idempotencyKey }: NewShare): SQL {
  return sql`(select id from tab_shares where idempotency_key = ${idempotencyKey})`;
}

function isEqualShareFree(bill: TabBill, { ways, amount }: NewShare): SQL {
  if (!ways) return sql`1`;
  const alike = bill.shares.filter(
    (each) => each.ways === ways && each.amount === amount && each.state !== "released",
  );
  const left = equalSharesLeft(bill, ways).filter((each) => each === amount);
  return sql`(select count(*) from tab_shares where tab_id = ${bill.id} and ways = ${ways}
    and amount = ${amount} and state != 'released') < ${alike.length + Math.max(1, left.length)}`;
}

export function requireAmount(field: string, written: number, currency: Currency): Money {
  if (fitsCurrency(written, currency)) return fromDecimal(written, currency);
  throw new Refused(
    "invalid_request",
    `${field}: ${currency.code} has ${currency.digits} decimals`,
  );
}
