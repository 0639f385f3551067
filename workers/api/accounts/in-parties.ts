import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { owesOn } from "~/domain/pricing/tab-shares";
import type { Customer } from "../auth/tokens";
import type { Statement } from "../db/batch";
import { orderLines } from "../db/tables/orders";
import { members, parties } from "../db/tables/parties";
import { findBills } from "../orders/find-bills";
import { isUnorderedInSql } from "../parties/find-party";
import { hostPassedOn } from "../parties/members";

// What an account has in groups and on tabs.

export async function owesOnOpenTab(db: DrizzleD1Database, { id }: Customer): Promise<boolean> {
  const isTheirs = sql`${parties.id} in (
    select party_id from party_members where customer_id = ${id}
    union select tab_id from orders where customer_id = ${id})`;
  const bills = await findBills(db, and(isTheirs, isNull(parties.closedAt)));
  return bills.some((bill) => {
    const rounds = bill.rounds.filter(({ order }) => order.customerId === id);
    const places = new Set<number | null | undefined>([
      ...bill.members.filter(({ customerId }) => customerId === id).map((member) => member.id),
      ...rounds.map(({ order }) => order.memberId),
    ]);
    const shares = bill.shares.filter(({ memberId }) => places.has(memberId));
    return owesOn(
      bill,
      ({ orderId, memberId }) => places.has(memberId) || rounds.some((each) => each.id === orderId),
      (shareId) => shares.some((each) => each.id === shareId),
    );
  });
}

/** They leave each group that is still choosing, as if they had pressed Leave. Elsewhere their place loses its name and its secret. */
export function erasureFromParties(db: DrizzleD1Database, customer: Customer): Statement[] {
  const isTheirs = eq(members.customerId, customer.id);
  const own = (condition: SQL): SQL => sql`(select parties.id from party_members as own
    cross join parties on parties.id = own.party_id where own.customer_id = ${customer.id} and ${condition})`;
  const isChoosing = sql`kind = 'group' and ${isUnorderedInSql(sql`parties.id`)}`;
  const tabs = own(sql`kind = 'tab'`);
  return [
    db.delete(parties).where(inArray(parties.id, own(sql`own.is_host and ${isChoosing}`))),
    db.delete(members).where(and(isTheirs, inArray(members.partyId, own(isChoosing)))),
    db
      .update(members)
      .set({ isHost: false })
      .where(and(isTheirs, inArray(members.partyId, tabs))),
    db
      .update(members)
      .set({ name: "", phone: "", ref: null, idempotencyKey: null })
      .where(isTheirs),
    hostPassedOn(db, tabs),
    db.update(members).set({ customerId: null }).where(isTheirs),
    personChanged(db, customer, sql`json_object('id', person ->> 'id', 'name', '')`),
  ];
}

/** Changes who the customer is on the lines that they had in a group's order. */
export function personChanged(
  db: DrizzleD1Database,
  { id, businessId }: Customer,
  person: SQL,
): Statement {
  const groupOrders = sql`(select id from orders where group_id > 0 and +business_id = ${businessId})`;
  return db
    .update(orderLines)
    .set({ person })
    .where(and(inArray(orderLines.orderId, groupOrders), sql`person ->> 'customerId' = ${id}`));
}
