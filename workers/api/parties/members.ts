import { and, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { sum } from "~/domain/money";
import { isSameName } from "~/domain/party";
import { precondition, type Statement } from "../db/batch";
import { members } from "../db/tables/parties";
import { Refused } from "../runtime/refused";
import type { StoredMember, StoredParty } from "./find-party";

// Who is in a party. No two of its members share a name, and that includes those who are gone but still on its bill.

type Peopled = Pick<StoredParty, "id" | "members">;

export function isPresent({ ref, isAway }: StoredMember): boolean {
  return ref !== null && !isAway;
}

export function memberNamed(party: Peopled, name: string): StoredMember | undefined {
  return party.members.find((each) => each.name !== "" && isSameName(each.name, name));
}

export function nameTaken(): Refused {
  return new Refused("name_taken", "Another member has this name");
}

export function isNameFreeInSql(partyId: number, name: string, ownId = 0): SQL {
  return sql`not exists (select 1 from party_members
    where party_id = ${partyId} and id != ${ownId} and name != '' and lower(name) = lower(${name}))`;
}

/** It fails its batch if someone has joined or gone since the party was read. */
export function sameMembers(db: DrizzleD1Database, party: Peopled): Statement {
  const ids = sum(party.members.map(({ id }) => id));
  return precondition(
    db,
    sql`(select total(id) from party_members where party_id = ${party.id}) = ${ids}`,
  );
}

/** A tab whose host has gone is hosted by whoever has been on it longest. */
export function hostPassedOn(db: DrizzleD1Database, tabIds: readonly number[] | SQL): Statement {
  const heirs = sql`(select min(id) from party_members
    where party_id in ${tabIds} and ref is not null and not is_away group by party_id having max(is_host) = 0)`;
  return db.update(members).set({ isHost: true }).where(inArray(members.id, heirs));
}

/** What a removed member's secret becomes. It opens nothing, but shows who they were if they join again. */
export function removedKey(ref: string): string {
  return `removed ${ref}`;
}

/** Someone with nothing on the bill is forgotten, which frees their name. */
export function goneFromTab(
  db: DrizzleD1Database,
  { id, partyId, ref }: StoredMember,
  how: "left" | "removed",
): Statement[] {
  const isOnBill = sql`(group_member_id is not null
    or exists (select 1 from orders where tab_id = ${partyId} and member_id = ${id})
    or exists (select 1 from tab_shares where tab_id = ${partyId} and member_id = ${id}))`;
  const change =
    how === "left" ? { isAway: true } : { ref: null, idempotencyKey: ref && removedKey(ref) };
  return [
    // The tab may have been merged into another since it was read.
    precondition(db, sql`(select party_id from party_members where id = ${id}) = ${partyId}`),
    db.delete(members).where(and(eq(members.id, id), not(isOnBill))),
    db
      .update(members)
      .set({ idempotencyKey: null, ...change, isHost: false })
      .where(eq(members.id, id)),
    hostPassedOn(db, [partyId]),
  ];
}
