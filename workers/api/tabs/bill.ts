import { and, eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Language } from "~/domain/language";
import { type Money, mapAmounts, stepOf, toDecimal } from "~/domain/money";
import { balanceOfTab } from "~/domain/pricing/tab-shares";
import type { WireTab } from "~/v5/contract/tab";
import { parties } from "../db/tables/parties";
import { type Figures, figuresOf } from "../orders/figures";
import { findBills, type TabBill } from "../orders/find-bills";
import { wireBill } from "../orders/wire-order";
import {
  hasMember,
  type MemberSecret,
  noSuchMember,
  noteUse,
  type StoredMember,
} from "../parties/find-party";
import { isPresent } from "../parties/members";
import { Refused } from "../runtime/refused";
import { storedTextIn } from "../venues/presenter";

export interface OwnBill extends TabBill {
  readonly self: StoredMember;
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
    rounds: bill.rounds.map(({ order, lineShares, lineMembers }) => ({
      id: order.id,
      number: order.number,
      status: order.status,
      member_id: order.memberId,
      name: order.name,
      created_at: order.createdAt,
      ...wireBill(
        { ...asNamedOn(bill, figuresOf(order), lineMembers), currency },
        order.couponCode,
        text,
      ),
      line_shares: lineShares.map(decimal),
      line_members: lineMembers.map((id) => id ?? null),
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
    members: bill.members.map((member) => ({
      id: member.id,
      name: member.name,
      host: member.isHost,
      removed: !isPresent(member),
    })),
    self: self?.id,
    invitation: self && bill.invitation,
    calls: wireCalls(bill),
    amounts: mapAmounts({ total, paid, held, left: total - paid }, decimal),
  };
}

/** A group's lines go by the names that its people have on this tab. */
function asNamedOn(
  { members }: TabBill,
  figures: Figures,
  lineMembers: readonly (number | undefined)[],
): Figures {
  const lines = figures.lines.map(({ person, ...line }, position) => {
    const member = members.find(({ id }) => id === lineMembers[position]);
    return { ...line, person: person && { ...person, name: member?.name ?? person.name } };
  });
  return { ...figures, lines };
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
