import { and, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { WalletEntryKind } from "~/domain/account";
import type { Money } from "~/domain/money";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { Statement } from "../db/batch";
import { type Page, pageOf } from "../db/page";
import { customers } from "../db/tables/customers";
import { orders } from "../db/tables/orders";
import { shares } from "../db/tables/parties";
import { type Purchase, payments, walletEntries } from "../db/tables/payments";

interface Change {
  readonly customerId: number | null;
  readonly kind: WalletEntryKind;
  readonly amount: Money;
  /** The part of that amount which is practice money. */
  readonly practice: Money;
  readonly orderId?: number | SQL;
  readonly paymentId?: number;
  readonly shareId?: number | SQL;
  readonly amendment?: number;
}

interface HistoryEntry
  extends Pick<typeof walletEntries.$inferSelect, "kind" | "amount" | "createdAt" | "orderId"> {
  readonly number: number | null;
  readonly purchase: Purchase | null;
  readonly isPractice: boolean;
}

const ENTRIES_A_PAGE = 20;

export const isOpenTopUp = and(
  isNotNull(payments.purchase),
  inArray(payments.state, ["awaiting", "failed"]),
);

/** A balance moves only with its entry in the ledger, in the caller's batch. */
export function walletChange(
  db: DrizzleD1Database,
  { customerId, practice, ...entry }: Change,
): Statement[] {
  if (customerId === null || entry.amount === 0) return [];
  return [
    db.insert(walletEntries).values({ ...entry, customerId, createdAt: new Date().toISOString() }),
    db
      .update(customers)
      .set({
        balance: sql`balance + ${entry.amount}`,
        practiceBalance: sql`practice_balance + ${practice}`,
      })
      .where(eq(customers.id, customerId)),
  ];
}

/** What a customer can spend, and how much of that is practice money. */
export function spendableOf(
  { balance, practiceBalance }: typeof customers.$inferSelect,
  isPractising: boolean,
): { amount: Money; practice: Money } {
  return isPractising
    ? { amount: balance, practice: practiceBalance }
    : { amount: balance - practiceBalance, practice: 0 };
}

/** What has been taken for orders that the venue has yet to accept. It comes back if they are rejected. */
export async function amountOnHold(
  db: DrizzleD1Database,
  customerId: number,
  isPractising: boolean,
): Promise<Money> {
  // An amendment has the same two columns, for what it has already returned.
  const counted = sql.raw(isPractising ? "wallet" : "wallet - practice_wallet");
  const share = sql`${counted} - (select coalesce(sum(${counted}), 0) from order_amendments where order_id = orders.id)`;
  const held = await db
    .select({ amount: sql<number>`coalesce(sum(${share}), 0)` })
    .from(orders)
    .where(
      and(
        eq(orders.customerId, customerId),
        isNull(orders.tabId),
        inArray(orders.status, [ORDER_STATUS.pending, ORDER_STATUS.scheduled]),
      ),
    )
    .get();
  return held?.amount ?? 0;
}

export function walletHistory(
  db: DrizzleD1Database,
  customerId: number,
  page: number,
): Promise<Page<HistoryEntry>> {
  const { kind, amount, createdAt, orderId } = walletEntries;
  const paymentBehindCashback = sql`(
    select id from payments as paid where paid.order_id = ${orderId} and ${kind} = 'cashback')`;
  return pageOf(page, ENTRIES_A_PAGE, (limit, offset) =>
    db
      .select({
        kind,
        amount,
        createdAt,
        orderId,
        number: orders.number,
        purchase: payments.purchase,
        isPractice: sql`coalesce(${orders.practiceWallet}, ${shares.practice}, 0) > 0 or exists (
          select 1 from tab_shares as paid where paid.tab_id = ${orders.tabId} and paid.practice > 0) or exists (
          select 1 from payment_attempts where payment_id = coalesce(${payments.id}, ${paymentBehindCashback})
            and +gateway = 'practice' and state = 'kept')`.mapWith(Boolean),
      })
      .from(walletEntries)
      .leftJoin(orders, eq(orders.id, orderId))
      .leftJoin(shares, eq(shares.id, walletEntries.shareId))
      .leftJoin(payments, eq(payments.id, walletEntries.paymentId))
      .where(eq(walletEntries.customerId, customerId))
      .orderBy(desc(walletEntries.id))
      .limit(limit)
      .offset(offset),
  );
}
