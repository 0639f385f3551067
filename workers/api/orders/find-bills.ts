import { inArray, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { currencyOf } from "~/domain/money";
import type { RoundFigures, TabFigures } from "~/domain/tab";
import { orders } from "../db/tables/orders";
import { parties } from "../db/tables/parties";
import type { StoredTab } from "../ledger/tabs";
import { chargeTermsOf, lineSharesOf } from "./figures";
import { findOrders, NO_LIMIT, type StoredOrder } from "./find-order";

/** A tab with its rounds in full. */
export interface TabBill
  extends Omit<StoredTab, "rounds" | "currency">,
    Pick<TabFigures, "currency"> {
  readonly rounds: readonly (RoundFigures & { readonly order: StoredOrder })[];
}

/** The oldest first. A tab begins with a round, so only one that was merged into another has none. */
export async function findBills(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<TabBill[]> {
  const ids = db.select({ id: parties.id }).from(parties).where(condition);
  const all = (await findOrders(db, inArray(orders.tabId, ids), NO_LIMIT)).reverse();
  const tabs = new Map(all.flatMap(({ tab }) => (tab ? [[tab.id, tab] as const] : [])));
  return [...tabs.values()].map((tab) => {
    const own = all.filter(({ tabId }) => tabId === tab.id);
    return {
      ...tab,
      currency: own[0] ? chargeTermsOf(own[0]).currency : currencyOf(tab.currency),
      rounds: own.map((order) => ({
        order,
        id: order.id,
        placedAt: Date.parse(order.createdAt),
        lineShares: lineSharesOf(order),
        lineMembers: order.lines.map(
          ({ person }) =>
            tab.members.find(({ groupMemberId }) => groupMemberId === person?.id)?.id ??
            order.memberId ??
            undefined,
        ),
      })),
    };
  });
}
