import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Money, shareOf } from "~/domain/money";
import { isCalledOff, orderStatusOf } from "~/domain/order-codes";
import { totalOf } from "~/domain/pricing/amend";
import type { Statement } from "../db/batch";
import { customers } from "../db/tables/customers";
import { walletEntries } from "../db/tables/payments";
import { balanceOfStored } from "../ledger/tabs";
import { isPaidInPractice } from "../ledger/wire-transaction";
import { figuresOf } from "./figures";
import type { StoredOrder } from "./find-order";

/** What the order earns as it stands: the share of what was promised that has not been refunded. */
export function cashbackOf(order: StoredOrder): Money {
  if (order.cashback === 0 || isCalledOff(orderStatusOf(order.status) ?? "pending")) return 0;
  if (order.tab?.closedAt && balanceOfStored(order.tab).free > 0) return 0;
  return shareOf(order.cashback, totalOf(figuresOf(order).held), order.total);
}

/**
 * Brings what the wallet has had from the order to `due`, in the batch of the order's next event.
 * A round waits until its tab is closed.
 * What the customer has already spent is not taken back, so that no refund waits on their balance.
 */
export function cashbackChange(db: DrizzleD1Database, order: StoredOrder, due: Money): Statement[] {
  const { id, customerId, payment, tab } = order;
  if (order.cashback === 0 || customerId === null || tab?.closedAt === null) return [];
  const sequence = order.events.length + 1;
  const isPractice =
    order.practiceWallet > 0 ||
    (payment && isPaidInPractice(payment)) ||
    tab?.shares.some(({ practice }) => practice > 0);
  const ofOrder = sql`from wallet_entries where order_id = ${id} and kind = 'cashback'`;
  const held = sql.raw(isPractice ? "practice_balance" : "balance - practice_balance");
  const change = sql`max(${due} - (select coalesce(sum(amount), 0) ${ofOrder}), -(${held}))`;
  const entered = sql`(select coalesce(sum(amount), 0) ${ofOrder} and amendment = ${sequence})`;
  return [
    db.insert(walletEntries).select(sql`
      select null, id, 'cashback', ${change}, ${id}, null, ${new Date().toISOString()}, ${sequence}, null
      from customers where id = ${customerId} and phone is not null and ${change} != 0`),
    db
      .update(customers)
      .set({
        balance: sql`balance + ${entered}`,
        ...(isPractice && { practiceBalance: sql`practice_balance + ${entered}` }),
      })
      .where(eq(customers.id, customerId)),
  ];
}
