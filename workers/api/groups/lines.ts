import { eq, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { lineKey, linesLess, withoutLine } from "~/domain/cart";
import type { Choice } from "~/domain/choice";
import { LIMITS } from "~/domain/limits";
import { currencyOf, type Money, sum } from "~/domain/money";
import { discountsAt } from "~/domain/pricing/discount";
import { priceOrder } from "~/domain/pricing/price-order";
import { menuListOf } from "~/domain/selling-type";
import { type GroupLinesRequest, toChoice } from "~/v5/contract/group";
import { toDiscounts } from "~/v5/read/venue";
import { checkLines } from "../checkout/lines";
import { changeAsRead, precondition, type Statement } from "../db/batch";
import { members } from "../db/tables/parties";
import { discountsOnList } from "../menu/wire-discounts";
import {
  groupShut,
  isShutNow,
  isUnorderedInSql,
  isUnshutInSql,
  type MemberSecret,
  type OwnParty,
  requireHost,
  requireOwnParty,
  requireUnordered,
  type StoredMember,
  type StoredParty,
} from "../parties/find-party";
import { tooManyLines } from "../parties/store";
import { invalidRequest, Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { type Branch, requireBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";

/** Replaces a member's own lines. It never waits on another member's change, unless that takes the last room. */
export function saveLines(
  services: Services,
  secret: MemberSecret,
  request: GroupLinesRequest,
): Promise<void> {
  const { db } = services;
  const lines = request.lines.map(toChoice);
  return changeAsRead(db, async () => {
    const group = await requireOwnParty(db, secret, "group");
    const { id, self } = group;
    if (
      self.revision === request.revision + 1 &&
      request.edit_id &&
      self.editId === request.edit_id
    )
      return [];
    requireChangeable(group);
    if (self.revision !== request.revision)
      throw new Refused("group_changed", `This member's revision is ${self.revision}`);
    // Taking something off is always allowed, even if the rest has sold out or is over a new limit.
    const isAdding = linesLess(lines, self.lines).length > 0;
    if (isAdding) await requireAffordable(services, group, lines);
    const others = group.members.filter((each) => each !== self).map((each) => each.lines.length);
    if (sum(others) + lines.length > LIMITS.sharedLines) throw tooManyLines();
    return [
      precondition(db, self.isHost ? sql`1` : isUnshutInSql(id)),
      ...linesChange(db, self, {
        lines,
        editId: request.edit_id,
        isDone: self.isDone && !isAdding,
        removedLines: lines.map(lineKey).reduce(withoutLine, self.removedLines),
      }),
      precondition(db, sql`${lineCountInSql(id)} <= ${LIMITS.sharedLines}`),
    ];
  });
}

/** A line that has gone is no error, since the form may only have been sent twice. */
export function removeLine(
  db: DrizzleD1Database,
  secret: MemberSecret,
  memberId: number,
  line: Choice,
): Promise<void> {
  return changeAsRead(db, async () => {
    const group = await requireOwnParty(db, secret, "group");
    requireHost(group);
    requireUnordered(group);
    const member = group.members.find(({ id }) => id === memberId);
    const key = lineKey(line);
    const removed = member?.lines.find((each) => lineKey(each) === key);
    if (!member || !removed) return [];
    return linesChange(db, member, {
      lines: withoutLine(member.lines, key),
      removedLines: member.isHost
        ? []
        : [...withoutLine(member.removedLines, key), removed].slice(-LIMITS.cartLines),
    });
  });
}

function requireChangeable(group: OwnParty): void {
  requireUnordered(group);
  if (!group.self.isHost && isShutNow(group)) throw groupShut();
}

async function requireAffordable(
  services: Services,
  group: OwnParty,
  lines: readonly Choice[],
): Promise<void> {
  const { self, spendingLimit: limit } = group;
  const subtotal = subtotalOf(await requireBranchById(services, group.branchId), group, lines);
  if (limit !== null && !self.isHost && subtotal > limit)
    throw new Refused("over_spending_limit", "These lines come to more than the host allows", {
      limit,
    });
}

/** Checks the lines against the menu of the time that the group's order is for. */
export function subtotalOf(
  branch: Branch,
  { sellingType, wantedAt }: Pick<StoredParty, "sellingType" | "wantedAt">,
  choices: readonly Choice[],
): Money {
  if (new Set(choices.map(lineKey)).size < choices.length)
    throw invalidRequest([{ path: ["lines"], message: "Give equal lines as one" }]);
  const { currency: code, time_zone } = branch.file;
  const [currency, list] = [currencyOf(code), menuListOf(sellingType)];
  const servedAt = Math.max(wantedAt ?? 0, Date.now());
  const lines = checkLines(presenterFor(branch, undefined), list, choices, servedAt);
  const discounts = discountsAt(
    toDiscounts(discountsOnList(branch, list), currency),
    time_zone,
    servedAt,
  );
  return priceOrder({ currency, lines, discounts }).subtotal;
}

/** It fails if the group has been ordered, or this member's lines have changed, since they were read. */
function linesChange(
  db: DrizzleD1Database,
  { id, partyId, revision }: StoredMember,
  change: Partial<StoredMember>,
): Statement[] {
  return [
    precondition(
      db,
      sql`${isUnorderedInSql(partyId)} and (select revision from party_members where id = ${id}) = ${revision}`,
    ),
    db
      .update(members)
      .set({ ...change, revision: revision + 1 })
      .where(eq(members.id, id)),
  ];
}

function lineCountInSql(groupId: number): SQL {
  return sql`(select sum(json_array_length(lines)) from party_members where party_id = ${groupId})`;
}
