import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import { toDecimal } from "~/domain/money";
import { OPEN_STATUSES, ORDER_STATUS } from "~/domain/order-codes";
import { namedApart, VISIT_MS } from "~/domain/party";
import { balanceOfTab } from "~/domain/pricing/tab-shares";
import { changeAsRead, precondition, requireHolds, type Statement } from "../db/batch";
import { orderLines, orders, type StoredTable } from "../db/tables/orders";
import { members, parties, shares } from "../db/tables/parties";
import { countedInSql, shareReleased, totalInSql } from "../ledger/tabs";
import { cashbackChange, cashbackOf } from "../orders/cashback";
import { orderEvent } from "../orders/events";
import type { TabBill } from "../orders/find-bills";
import { enqueue } from "../outbox/enqueue";
import { isOpenInSql } from "../parties/find-party";
import { hostPassedOn, sameMembers } from "../parties/members";
import { memberCountInSql, partyFull, tabLinesInSql, tooManyLines } from "../parties/store";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { requireBill, requireOpen } from "./bill";
import { requireAmount } from "./share-store";

const CLOSED = { invitation: null, waiterCalledAt: null, billCalledAt: null };

export function moveTab(
  db: DrizzleD1Database,
  branch: Branch,
  id: number,
  tableId: number,
): Promise<void> {
  return changeAsRead(db, async () => {
    requireOpen(await requireBill(db, id, branch.id));
    const table = branch.settings.tables.find((each) => each.id === tableId);
    if (!table) throw new Refused("table_unknown", `This branch has no table ${tableId}`);
    return [
      precondition(db, isOpenInSql(id)),
      ...seating(db, id, { id: table.id, code: table.code, name: table.name }),
    ];
  });
}

/** Food that has yet to be served follows its party. */
function seating(db: DrizzleD1Database, tabId: number, table: StoredTable | null): Statement[] {
  return [
    db.update(parties).set({ table }).where(eq(parties.id, tabId)),
    db
      .update(orders)
      .set({ table })
      .where(and(eq(orders.tabId, tabId), inArray(orders.status, OPEN_STATUSES))),
  ];
}

/** `into` takes the other tab's people, rounds, payments and calls, and keeps its own host and invitation. */
export function mergeTab(
  db: DrizzleD1Database,
  branchId: number,
  id: number,
  into: number,
): Promise<void> {
  return changeAsRead(db, async () => {
    const isMerged = and(
      eq(parties.id, id),
      eq(parties.branchId, branchId),
      eq(parties.mergedInto, into),
    );
    if (await db.$count(parties, isMerged)) return [];
    const [source, target] = await Promise.all([
      requireBill(db, id, branchId),
      requireBill(db, into, branchId),
    ]);
    for (const tab of [source, target]) requireOpen(tab);
    if (id === into || source.currency.code !== target.currency.code)
      throw new Refused("invalid_request", "into: Name another tab, in the same currency");
    const calls = {
      waiterCalledAt: sql`coalesce(waiter_called_at, (select waiter_called_at from parties where id = ${id}))`,
      billCalledAt: sql`coalesce(bill_called_at, (select bill_called_at from parties where id = ${id}))`,
    };
    return [
      ...(await requireHolds(
        db,
        sql`${memberCountInSql(id, into)} <= ${LIMITS.members}`,
        partyFull(),
      )),
      ...(await requireHolds(
        db,
        sql`${tabLinesInSql(id, into)} <= ${LIMITS.sharedLines}`,
        tooManyLines(),
      )),
      precondition(db, sql`${isOpenInSql(id)} and ${isOpenInSql(into)}`),
      ...namesKeptApart(db, source, target),
      db.update(members).set({ partyId: into, isHost: false }).where(eq(members.partyId, id)),
      hostPassedOn(db, [into]),
      db.update(orders).set({ tabId: into }).where(eq(orders.tabId, id)),
      db.update(shares).set({ tabId: into }).where(eq(shares.tabId, id)),
      db
        .update(parties)
        .set({ ...calls, usedAt: Date.now() })
        .where(eq(parties.id, into)),
      db
        .update(parties)
        .set({ ...CLOSED, closedAt: Date.now(), mergedInto: into })
        .where(eq(parties.id, id)),
      ...seating(db, into, target.table),
    ];
  });
}

/** Someone who has the name of another on the tab that they come to is numbered, on their tickets too. */
function namesKeptApart(db: DrizzleD1Database, source: TabBill, target: TabBill): Statement[] {
  const renamed = namedApart(
    target.members.map(({ name }) => name),
    source.members,
  ).filter(({ name }, index) => name !== source.members[index]?.name);
  return [
    sameMembers(db, source),
    sameMembers(db, target),
    ...renamed.flatMap(({ id, name }) => [
      db.update(members).set({ name }).where(eq(members.id, id)),
      db
        .update(orders)
        .set({ name })
        .where(and(eq(orders.tabId, source.id), eq(orders.memberId, id))),
      ...source.rounds.flatMap(({ order, lineMembers }) => {
        const person = order.lines[lineMembers.indexOf(id)]?.person;
        if (!person) return [];
        return db
          .update(orderLines)
          .set({ person: { ...person, name } })
          .where(and(eq(orderLines.orderId, order.id), sql`person ->> 'id' = ${person.id}`));
      }),
    ]),
  ];
}

/** The caller must name what is left unpaid, so that no debt is closed unseen. A repeat changes nothing. */
export function closeTab(
  db: DrizzleD1Database,
  branchId: number,
  id: number,
  unpaid: number,
): Promise<void> {
  return changeAsRead(db, async () => {
    const bill = await requireBill(db, id, branchId);
    const { total, paid } = balanceOfTab(bill);
    const left = total - paid;
    if (requireAmount("unpaid", unpaid, bill.currency) !== left)
      throw new Refused("bill_changed", `${toDecimal(left, bill.currency)} is left to pay`, {
        limit: left,
      });
    if (bill.closedAt !== null) return [];
    const closedAt = Date.now();
    return [
      ...bill.shares
        .filter(({ state }) => state === "held")
        .flatMap((share) => shareReleased(db, share)),
      precondition(
        db,
        sql`${isOpenInSql(id)} and ${totalInSql(id)} = ${total}
          and ${countedInSql(id, "paid")} = ${paid} and ${countedInSql(id, "held")} = 0`,
      ),
      db
        .update(parties)
        .set({ ...CLOSED, closedAt })
        .where(eq(parties.id, id)),
      ...(left === 0 ? cashbackPaid(db, bill, closedAt) : []),
    ];
  });
}

/** A round that is completed later earns its own then. The event fails this batch if that is happening now. */
function cashbackPaid(db: DrizzleD1Database, { rounds }: TabBill, closedAt: number): Statement[] {
  return rounds
    .map(({ order }) => ({ ...order, tab: order.tab && { ...order.tab, closedAt } }))
    .filter(({ cashback }) => cashback > 0)
    .flatMap((order) => [
      orderEvent(db, order, { kind: "tab" }),
      ...(order.status === ORDER_STATUS.delivered
        ? cashbackChange(db, order, cashbackOf(order))
        : []),
    ]);
}

/** For a party that has come back to pay. */
export function reopenTab(db: DrizzleD1Database, branchId: number, id: number): Promise<void> {
  return changeAsRead(db, async () => {
    const bill = await requireBill(db, id, branchId);
    if (bill.closedAt === null) return [];
    if (balanceOfTab(bill).free === 0)
      throw new Refused("tab_closed", "Only an unpaid tab can be opened again");
    const now = Date.now();
    return [
      db.update(parties).set({ closedAt: null, usedAt: now }).where(eq(parties.id, id)),
      enqueue(db, "end-party", id, now + VISIT_MS),
    ];
  });
}
