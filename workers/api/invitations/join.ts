import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { VISIT_MS } from "~/domain/party";
import type { joinRequest, WireMembership } from "~/v5/contract/party";
import { type Customer, requireSameBusiness } from "../auth/tokens";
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
  type StoredMember,
  type StoredParty,
} from "../parties/find-party";
import {
  hostPassedOn,
  isNameFreeInSql,
  isPresent,
  memberNamed,
  nameTaken,
  removedKey,
} from "../parties/members";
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
  return party.members.filter(isPresent).length >= LIMITS.members ? partyFull() : undefined;
}

export async function join(
  db: DrizzleD1Database,
  invitation: string,
  { name, former_refs, idempotency_key = randomSecret() }: z.output<typeof joinRequest>,
  client: string,
  customer: Customer | undefined,
): Promise<WireMembership> {
  const key = `${invitation}.${idempotency_key}`;
  await changeAsRead(db, async () => {
    // Before any check: whoever has joined is in, though the party has filled since.
    if (await findMembership(db, key)) return [];
    const party = await requireInviting(db, invitation);
    const [partyId, refusal] = [party.id, whyNotJoin(party)];
    if (refusal) throw refusal;
    await countUse(db, addressLimit("joined parties", party.businessId, client));
    requireSameBusiness(customer, party);
    const former = memberNamed(party, name);
    if (former && !(await isOwnPlace(db, former, former_refs, customer))) throw nameTaken();
    const place = {
      ref: former?.ref ?? randomSecret(),
      idempotencyKey: key,
      customerId: customer?.id,
      isAway: false,
    };
    await noteUse(db, party);
    return [
      precondition(
        db,
        sql`(select invitation from parties where id = ${partyId}) = ${invitation}
          and ${isUnorderedInSql(partyId)} and ${isUnshutInSql(partyId)}
          and ${memberCountInSql(partyId)} < ${LIMITS.members}
          and ${isNameFreeInSql(partyId, name, former?.id)}`,
      ),
      former
        ? db.update(members).set(place).where(eq(members.id, former.id))
        : db.insert(members).values({ ...place, partyId, name }),
      hostPassedOn(db, [partyId]),
    ];
  }).catch(async (error: unknown) => {
    // A copy of this request may have just taken the name, or the last place.
    if (!(await findMembership(db, key))) throw error;
  });
  return requireMembership(db, key);
}

/** By their account, or by a secret that they had on this tab or in the group that they came with. */
async function isOwnPlace(
  db: DrizzleD1Database,
  { customerId, ref, idempotencyKey, groupMemberId }: StoredMember,
  refs: string[],
  customer: Customer | undefined,
): Promise<boolean> {
  if (customerId === customer?.id) return true;
  if (refs.some((each) => each === ref || removedKey(each) === idempotencyKey)) return true;
  const wasInGroup = and(eq(members.id, groupMemberId ?? 0), inArray(members.ref, refs));
  return (await db.$count(members, wasInGroup)) > 0;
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
