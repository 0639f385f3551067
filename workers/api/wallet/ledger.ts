import { and, desc, eq, gt, inArray, isNull, notInArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { WalletEntryKind } from "~/domain/account";
import type { Money } from "~/domain/money";
import { ENDED_STATUSES, ORDER_STATUS } from "~/domain/order-codes";
import type { Statement } from "../db/batch";
import { type Page, pageOf } from "../db/page";
import { customers } from "../db/tables/customers";
import { orders } from "../db/tables/orders";
import { type Purchase, payments, walletEntries } from "../db/tables/payments";

interface Change {
  readonly customerId: number | null;
  readonly kind: WalletEntryKind;
  readonly amount: Money;
  readonly orderId?: number | SQL;
  readonly paymentId?: number;
}

interface HistoryEntry
  extends Pick<typeof walletEntries.$inferSelect, "kind" | "amount" | "createdAt" | "orderId"> {
  readonly number: number | null;
  readonly purchase: Purchase | null;
}

const ENTRIES_A_PAGE = 20;

export const isOpenTopUp = and(
  isNull(payments.orderId),
  inArray(payments.state, ["awaiting", "failed"]),
);

/** The only way in which a balance moves: with its entry in the ledger, in the caller's batch. */
export function walletChange(db: DrizzleD1Database, { customerId, ...entry }: Change): Statement[] {
  if (customerId === null || entry.amount === 0) return [];
  return [
    db.insert(walletEntries).values({ ...entry, customerId, createdAt: new Date().toISOString() }),
    db
      .update(customers)
      .set({ balance: sql`balance + ${entry.amount}` })
      .where(eq(customers.id, customerId)),
  ];
}

/** What has been taken for orders that the venue has yet to accept. It comes back if they are rejected. */
export async function amountOnHold(db: DrizzleD1Database, customerId: number): Promise<Money> {
  const held = await db
    .select({ amount: sql<number>`coalesce(sum(${orders.wallet}), 0)` })
    .from(orders)
    .where(
      and(
        eq(orders.customerId, customerId),
        inArray(orders.status, [ORDER_STATUS.pending, ORDER_STATUS.scheduled]),
      ),
    )
    .get();
  return held?.amount ?? 0;
}

/** In a balance, in an order that may yet give it back, or in a top-up that may yet be paid. */
export async function hasWalletMoney(db: DrizzleD1Database, businessId: number): Promise<boolean> {
  const found = await db.batch([
    db
      .select({ id: customers.id })
      .from(customers)
      .where(and(eq(customers.businessId, businessId), gt(customers.balance, 0)))
      .limit(1),
    db
      .select({ id: orders.id })
      .from(orders)
      .where(
        and(
          eq(orders.businessId, businessId),
          gt(orders.wallet, 0),
          notInArray(orders.status, ENDED_STATUSES),
        ),
      )
      .limit(1),
    db
      .select({ id: payments.id })
      .from(payments)
      .where(and(eq(payments.businessId, businessId), isOpenTopUp))
      .limit(1),
  ]);
  return found.flat().length > 0;
}

export function walletHistory(
  db: DrizzleD1Database,
  customerId: number,
  page: number,
): Promise<Page<HistoryEntry>> {
  const { kind, amount, createdAt, orderId } = walletEntries;
  return pageOf(page, ENTRIES_A_PAGE, (limit, offset) =>
    db
      .select({
        kind,
        amount,
        createdAt,
        orderId,
        number: orders.number,
        purchase: payments.purchase,
      })
      .from(walletEntries)
      .leftJoin(orders, eq(orders.id, orderId))
      .leftJoin(payments, eq(payments.id, walletEntries.paymentId))
      .where(eq(walletEntries.customerId, customerId))
      .orderBy(desc(walletEntries.id))
      .limit(limit)
      .offset(offset),
  );
}
