import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { isShut } from "~/domain/group";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { PartyKind } from "~/domain/party";
import { orders } from "../db/tables/orders";
import { members, parties } from "../db/tables/parties";
import { Refused } from "../runtime/refused";

export type StoredMember = typeof members.$inferSelect;

export interface StoredParty extends Readonly<typeof parties.$inferSelect> {
  /** In the order of their joining. */
  readonly members: readonly StoredMember[];
  /** A group's latest order, which may have been called off. */
  readonly orderId: number | undefined;
  readonly isOrdered: boolean;
}

/** A party as one of its members has it. */
export interface OwnParty extends StoredParty {
  readonly self: StoredMember;
}

export interface MemberSecret {
  readonly id: number;
  readonly ref: string;
}

const CALLED_OFF: number[] = [ORDER_STATUS.rejected, ORDER_STATUS.cancelled];

/** Looking at a party keeps it going, but need not write each time. */
const USE_NOTED_MS = 5 * MINUTE_MS;

export async function findParty(
  db: DrizzleD1Database,
  condition: SQL | undefined,
): Promise<StoredParty | undefined> {
  const ids = db.select({ id: parties.id }).from(parties).where(condition);
  const [[party], people, placed] = await db.batch([
    db.select().from(parties).where(condition),
    db.select().from(members).where(inArray(members.partyId, ids)),
    db
      .select({ id: orders.id, status: orders.status })
      .from(orders)
      .where(inArray(orders.groupId, ids)),
  ]);
  const [latest] = placed.sort((a, b) => b.id - a.id);
  return (
    party && {
      ...party,
      members: people.sort((a, b) => a.id - b.id),
      orderId: latest?.id,
      isOrdered: latest !== undefined && !CALLED_OFF.includes(latest.status),
    }
  );
}

export function hasMember({ id, ref }: MemberSecret): SQL {
  return sql`${parties.id} = (select party_id from party_members as own where own.id = ${id} and own.ref = ${ref})`;
}

/** A party that has ended, and a member who was removed, get the same answer as one that never was. */
export async function requireOwnParty(
  db: DrizzleD1Database,
  secret: MemberSecret,
  kind?: PartyKind,
): Promise<OwnParty> {
  const party = await findParty(db, and(hasMember(secret), kind && eq(parties.kind, kind)));
  const self = party?.members.find(({ id }) => id === secret.id);
  if (!party || !self) throw noSuchMember();
  await noteUse(db, party);
  return { ...party, self };
}

export function noSuchMember(): Refused {
  return new Refused("not_found", "There is no such member");
}

export async function noteUse(
  db: DrizzleD1Database,
  { id, usedAt }: Pick<StoredParty, "id" | "usedAt">,
): Promise<void> {
  const now = Date.now();
  if (now - usedAt > USE_NOTED_MS)
    await db.update(parties).set({ usedAt: now }).where(eq(parties.id, id));
}

/** It is not `forbidden`, which would tell a customer that their login has ended. */
export function requireHost({ self }: OwnParty): void {
  if (!self.isHost) throw new Refused("host_only", "Only the host can do this");
}

export function requireUnordered({ isOrdered }: StoredParty): void {
  if (isOrdered) throw groupOrdered();
}

export function groupOrdered(): Refused {
  return new Refused("group_ordered", "This group's order has been placed");
}

export function isShutNow({ isLocked, closesAt }: StoredParty): boolean {
  return isShut({ isLocked, closesAt: closesAt ?? undefined }, Date.now());
}

export function groupShut(): Refused {
  return new Refused("group_shut", "This group is locked, or its closing time has passed");
}

export function isUnorderedInSql(groupId: number | SQL): SQL {
  return sql`not exists (select 1 from orders where group_id = ${groupId} and status not in ${CALLED_OFF})`;
}

export function isUnshutInSql(groupId: number): SQL {
  return sql`(select not is_locked and coalesce(closes_at > ${Date.now()}, 1) from parties where id = ${groupId})`;
}

export function isOpenInSql(tabId: number): SQL {
  return sql`(select closed_at is null from parties where id = ${tabId})`;
}
