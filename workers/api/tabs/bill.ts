import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Language } from "~/domain/language";
import { currencyOf, type Money, mapAmounts, stepOf, toDecimal } from "~/domain/money";
import { balanceOfTab } from "~/domain/pricing/tab-shares";
import type { RoundFigures, TabFigures } from "~/domain/tab";
import type { WireTab } from "~/v5/contract/tab";
import { orders } from "../db/tables/orders";
import { parties } from "../db/tables/parties";
import type { StoredTab } from "../ledger/tabs";
import { chargeTermsOf, figuresOf, lineSharesOf } from "../orders/figures";
import { findOrders, NO_LIMIT, type StoredOrder } from "../orders/find-order";
import { wireBill } from "../orders/wire-order";
import {
  hasMember,
  type MemberSecret,
  noSuchMember,
  noteUse,
  type StoredMember,
} from "../parties/find-party";
import { Refused } from "../runtime/refused";
import { storedTextIn } from "../venues/presenter";

/** A tab with its rounds in full. */
export interface TabBill
  extends Omit<StoredTab, "rounds" | "currency">,
    Pick<TabFigures, "currency"> {
  readonly rounds: readonly (RoundFigures & { readonly order: StoredOrder })[];
}

export interface OwnBill extends TabBill {
  readonly self: StoredMember;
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
        memberId: order.memberId ?? undefined,
        placedAt: Date.parse(order.createdAt),
        lineShares: lineSharesOf(order),
      })),
    };
  });
}

export async function requireBill(
  db: DrizzleD1Database,
  id: number,
  branchId: number,
): Promise<TabBill> {
  const [bill] = await findBills(db, and(eq(parties.id, id), eq(parties.branchId, branchId)));
  if (!bill) throw new Refused("not_found", "There is no such tab");
  return bill;
}

export async function requireOwnBill(
  db: DrizzleD1Database,
  secret: MemberSecret,
): Promise<OwnBill> {
  // A merge between its two reads leaves a tab without its members, and a second look finds them.
  for (let looks = 0; looks < 2; looks++) {
    const [bill] = await findBills(db, hasMember(secret));
    if (!bill) break;
    const self = bill.members.find(({ id }) => id === secret.id);
    if (!self) continue;
    await noteUse(db, bill);
    return { ...bill, self };
  }
  throw noSuchMember();
}

export function requireOpen({ closedAt }: Pick<TabBill, "closedAt">): void {
  if (closedAt !== null) throw new Refused("tab_closed", "This tab has been closed");
}

/** It has no phone number, and a secret only of the member who is asking. */
export function wireTab(bill: TabBill & Partial<OwnBill>, language: Language | undefined): WireTab {
  const { currency, self, table } = bill;
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  const text = storedTextIn(language, bill.rounds[0]?.order ?? { venueLanguage: "" });
  const { total, paid, held } = balanceOfTab(bill);
  return {
    id: bill.id,
    open: bill.closedAt === null,
    table: { id: table?.id ?? 0, code: table?.code ?? "", name: text(table?.name ?? "") },
    currency: currency.code,
    round_to: decimal(stepOf(currency)),
    opened_at: new Date(bill.createdAt).toISOString(),
    rounds: bill.rounds.map(({ order, lineShares }) => ({
      id: order.id,
      number: order.number,
      status: order.status,
      member_id: order.memberId,
      name: order.name,
      created_at: order.createdAt,
      ...wireBill({ ...figuresOf(order), currency }, order.couponCode, text),
      line_shares: lineShares.map(decimal),
    })),
    shares: bill.shares.map(
      ({ id, state, method, ways, amount, tip, refunded, payment, ...share }) => ({
        id,
        state,
        method,
        ways,
        ...mapAmounts({ amount, tip, refunded }, decimal),
        member_id: share.memberId,
        lines: share.lines.map(({ orderId, position }) => ({ order_id: orderId, line: position })),
        practice: share.practice > 0,
        created_at: new Date(share.createdAt).toISOString(),
        transaction:
          payment && share.memberId === self?.id ? { id: payment.id, ref: payment.ref } : null,
      }),
    ),
    members: bill.members.map(({ id, name, isHost, ref }) => ({
      id,
      name,
      host: isHost,
      removed: ref === null,
    })),
    self: self?.id,
    invitation: self && bill.invitation,
    calls: wireCalls(bill),
    amounts: mapAmounts({ total, paid, held, left: total - paid }, decimal),
  };
}

export function wireCalls({
  waiterCalledAt,
  billCalledAt,
}: Pick<TabBill, "waiterCalledAt" | "billCalledAt">): WireTab["calls"] {
  return {
    ...(waiterCalledAt && { waiter: new Date(waiterCalledAt).toISOString() }),
    ...(billCalledAt && { bill: new Date(billCalledAt).toISOString() }),
  };
}
