import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Choice } from "~/domain/choice";
import { namedApart } from "~/domain/party";
import type { OrderRequest, QuoteRequest } from "~/v5/contract/order-request";
import { precondition, type Statement } from "../db/batch";
import { members, parties } from "../db/tables/parties";
import type { QuotedLine } from "../orders/find-order";
import {
  isUnorderedInSql,
  noSuchMember,
  requireHost,
  requireOwnParty,
  requireUnordered,
  type StoredMember,
  type StoredParty,
} from "../parties/find-party";
import { sameMembers } from "../parties/members";
import { invalidRequest, Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { choiceOf } from "./lines";

/** What an order is asked to have. */
export interface AskedLines {
  readonly choices: readonly Choice[];
  /** For a group, whose each line is. */
  readonly people: readonly QuotedLine["person"][];
  readonly groupId: number | undefined;
  /** A group's, under the names that they have on the order. */
  readonly guests: readonly StoredMember[];
  /** They fail the order's batch if a member has changed a line since. */
  readonly statements: readonly Statement[];
}

/** A group's lines are read from the group, so that an order has each of them once, as its member left it. */
export async function askedLines(
  db: DrizzleD1Database,
  branch: Branch,
  { order_lines, group: asked, name = "", tab }: QuoteRequest & Pick<OrderRequest, "tab">,
): Promise<AskedLines> {
  if (order_lines && !asked)
    return {
      choices: order_lines.map(choiceOf),
      people: [],
      groupId: undefined,
      guests: [],
      statements: [],
    };
  if (order_lines || !asked) throw invalidLines("Give either order_lines or group");

  const group = await requireOwnParty(db, asked, "group");
  if (group.branchId !== branch.id) throw noSuchMember();
  requireHost(group);
  requireUnordered(group);
  if (group.revision !== asked.revision)
    throw new Refused("group_changed", `The group's revision is ${group.revision}`);
  const table = tab && (await requireOwnParty(db, tab, "tab"));
  const host = { ...group.self, name: table?.self.name ?? (group.self.name || name) };
  const others = group.members.filter(({ isHost }) => !isHost);
  const guests = table ? namedAtTable(others, table) : others;
  const all = [host, ...guests].flatMap(({ id, name, customerId, lines }) =>
    lines.map((choice) => ({ choice, person: { id, name, customerId: customerId ?? undefined } })),
  );
  const kept = all.filter((_, place) => !asked.left_out.includes(place));
  if (kept.length === 0) throw invalidLines("The group has no line to order");
  const isIt = eq(parties.id, group.id);
  return {
    choices: kept.map(({ choice }) => choice),
    people: kept.map(({ person }) => person),
    groupId: group.id,
    guests,
    statements: [
      ...[group, table].flatMap((party) => (party ? sameMembers(db, party) : [])),
      precondition(
        db,
        sql`(select revision from parties where ${isIt}) = ${group.revision} and ${isUnorderedInSql(group.id)}`,
      ),
      // If the order is called off, it is for the host to open the group again.
      db.update(parties).set({ isLocked: true, leftOut: asked.left_out }).where(isIt),
      db
        .update(members)
        .set({ name: group.self.name || host.name })
        .where(eq(members.id, group.self.id)),
    ],
  };
}

/** A guest keeps the name of a place that an earlier order of the group's gave them. */
function namedAtTable(guests: readonly StoredMember[], { members }: StoredParty): StoredMember[] {
  const placeOf = ({ id }: StoredMember): StoredMember | undefined =>
    members.find(({ groupMemberId }) => groupMemberId === id);
  const taken = members.filter((member) => !guests.some((guest) => placeOf(guest) === member));
  return namedApart(
    taken.map(({ name }) => name),
    guests.map((guest) => ({ ...guest, name: placeOf(guest)?.name ?? guest.name })),
  );
}

function invalidLines(message: string): Refused {
  return invalidRequest([{ path: ["order_lines"], message }]);
}
