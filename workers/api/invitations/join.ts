import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { VISIT_MS } from "~/domain/party";
import type { joinRequest, WireMembership } from "~/v5/contract/party";
import { changeAsRead, precondition } from "../db/batch";
import { members, parties } from "../db/tables/parties";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import {
  findParty,
  groupOrdered,
  groupShut,
  isShutNow,
  isUnorderedInSql,
  isUnshutInSql,
  noSuchMember,
  noteUse,
  type StoredParty,
} from "../parties/find-party";
import { memberCountInSql, partyFull } from "../parties/store";
import { Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";

export async function requireInviting(
  db: DrizzleD1Database,
  invitation: string,
): Promise<StoredParty> {
  const party = await findParty(db, eq(parties.invitation, invitation));
  if (!party || party.usedAt + VISIT_MS < Date.now())
    throw new Refused("invitation_ended", "This invitation has ended, or has been replaced");
  return party;
}

export function whyNotJoin(party: StoredParty): Refused | undefined {
  if (party.isOrdered) return groupOrdered();
  if (isShutNow(party)) return groupShut();
  return party.members.filter(({ ref }) => ref).length >= LIMITS.members ? partyFull() : undefined;
}

export async function join(
  db: DrizzleD1Database,
  invitation: string,
  { name, idempotency_key = randomSecret() }: z.output<typeof joinRequest>,
  client: string,
): Promise<WireMembership> {
  const key = `${invitation}.${idempotency_key}`;
  await changeAsRead(db, async () => {
    // Before any check: whoever has joined is in, though the party has filled since.
    if (await findMembership(db, key)) return [];
    const party = await requireInviting(db, invitation);
    const [partyId, refusal] = [party.id, whyNotJoin(party)];
    if (refusal) throw refusal;
    await countUse(db, addressLimit("joined parties", party.businessId, client));
    if (party.members.some((each) => each.ref && each.name.toLowerCase() === name.toLowerCase()))
      throw new Refused("name_taken", "Another member has this name");
    await noteUse(db, party);
    return [
      precondition(
        db,
        sql`(select invitation from parties where id = ${partyId}) = ${invitation}
          and ${isUnorderedInSql(partyId)} and ${isUnshutInSql(partyId)}
          and ${memberCountInSql(partyId)} < ${LIMITS.members}
          and not exists (select 1 from party_members where party_id = ${partyId} and ref is not null and name = ${name})`,
      ),
      db.insert(members).values({ partyId, name, ref: randomSecret(), idempotencyKey: key }),
    ];
  }).catch(async (error: unknown) => {
    // A copy of this request may have just taken the name, or the last place.
    if (!(await findMembership(db, key))) throw error;
  });
  return requireMembership(db, key);
}

export async function findMembership(
  db: DrizzleD1Database,
  idempotencyKey: string,
): Promise<WireMembership | undefined> {
  const found = await db
    .select({ id: members.id, ref: members.ref, partyId: parties.id, type: parties.sellingType })
    .from(members)
    .innerJoin(parties, eq(parties.id, members.partyId))
    .where(eq(members.idempotencyKey, idempotencyKey))
    .get();
  return found?.ref
    ? {
        member: { id: found.id, ref: found.ref },
        party_id: found.partyId,
        selling_types: found.type,
      }
    : undefined;
}

export async function requireMembership(
  db: DrizzleD1Database,
  idempotencyKey: string,
): Promise<WireMembership> {
  const membership = await findMembership(db, idempotencyKey);
  if (!membership) throw noSuchMember();
  return membership;
}
