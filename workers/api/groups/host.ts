import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { GroupType } from "~/domain/group";
import { currencyOf, fitsCurrency, fromDecimal } from "~/domain/money";
import { type GroupSettingsRequest, type StartGroupRequest, toChoice } from "~/v5/contract/group";
import type { WireMembership } from "~/v5/contract/party";
import { type Customer, requireSameBusiness } from "../auth/tokens";
import { changeAsRead, precondition } from "../db/batch";
import { members, parties } from "../db/tables/parties";
import { findMembership, requireMembership } from "../invitations/join";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import {
  findParty,
  hasMember,
  isUnorderedInSql,
  type MemberSecret,
  requireHost,
  requireOwnParty,
  requireUnordered,
} from "../parties/find-party";
import { isNameFreeInSql, memberNamed, nameTaken } from "../parties/members";
import { partyInsertion } from "../parties/store";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { type Branch, requireBranchById, stillPublished } from "../venues/find-branch";
import { typesAt } from "../venues/selling";
import { subtotalOf } from "./lines";

export async function startGroup(
  services: Services,
  request: StartGroupRequest,
  client: string,
  customer: Customer | undefined,
): Promise<WireMembership> {
  const { db } = services;
  const { branch_id: branchId, selling_types: sellingType, name } = request;
  const idempotencyKey = `${branchId}.${request.idempotency_key ?? randomSecret()}`;
  const lines = request.lines.map(toChoice);
  await changeAsRead(db, async () => {
    if (await findMembership(db, idempotencyKey)) return [];
    const branch = await requireBranchById(services, branchId);
    const { businessId, file } = branch;
    if (!file.cart || !file.group_orders)
      throw new Refused("type_not_offered", "This venue takes no group orders");
    requireOffered(branch, sellingType);
    requireSameBusiness(customer, branch);
    await countUse(db, addressLimit("group orders", businessId, client));
    const plan = { sellingType, wantedAt: instantIn(request.scheduled_at) ?? null };
    subtotalOf(branch, plan, lines);
    const group = {
      ...plan,
      businessId,
      branchId,
      kind: "group",
      currency: file.currency,
    } as const;
    return [
      stillPublished(db, branch),
      ...partyInsertion(db, group, { name, lines, idempotencyKey, customerId: customer?.id })
        .statements,
    ];
  });
  return requireMembership(db, idempotencyKey);
}

/** What is left out of the request stays as it is. */
export function changeSettings(
  services: Services,
  secret: MemberSecret,
  request: GroupSettingsRequest,
): Promise<void> {
  const { db } = services;
  return changeAsRead(db, async () => {
    const group = await requireOwnParty(db, secret, "group");
    requireHost(group);
    requireUnordered(group);
    const { name, locked: isLocked, spending_limit: limit, selling_types: sellingType } = request;
    if (name && (memberNamed(group, name) ?? group.self) !== group.self) throw nameTaken();
    const currency = currencyOf(group.currency);
    if (limit && !fitsCurrency(limit, currency))
      throw new Refused(
        "invalid_request",
        `spending_limit: ${currency.code} has ${currency.digits} decimals`,
      );
    if (sellingType) requireOffered(await requireBranchById(services, group.branchId), sellingType);
    const change = {
      isLocked,
      sellingType,
      spendingLimit: limit && fromDecimal(limit, currency),
      closesAt: instantIn(request.closes_at),
      wantedAt: instantIn(request.scheduled_at),
      usedAt: Date.now(),
    };
    return [
      precondition(db, isUnorderedInSql(group.id)),
      precondition(db, isNameFreeInSql(group.id, name ?? "", secret.id)),
      db.update(parties).set(change).where(eq(parties.id, group.id)),
      db
        .update(members)
        .set({ name: name ?? group.self.name })
        .where(eq(members.id, secret.id)),
    ];
  });
}

/** A guest takes their lines with them, and the host the whole group. Once it is ordered, nothing changes. */
export function leaveGroup(db: DrizzleD1Database, secret: MemberSecret): Promise<void> {
  return changeAsRead(db, async () => {
    const group = await findParty(db, hasMember(secret));
    if (group?.kind !== "group" || group.isOrdered) return [];
    const isHost = group.members.some((each) => each.isHost && each.id === secret.id);
    return [
      precondition(db, isUnorderedInSql(group.id)),
      isHost
        ? db.delete(parties).where(eq(parties.id, group.id))
        : db.delete(members).where(eq(members.id, secret.id)),
    ];
  });
}

function requireOffered(branch: Branch, type: GroupType): void {
  if (!typesAt(branch).includes(type))
    throw new Refused("type_not_offered", `This branch does not offer ${type}`);
}

function instantIn(written: string | null | undefined): number | null | undefined {
  return typeof written === "string" ? Date.parse(written) : written;
}
