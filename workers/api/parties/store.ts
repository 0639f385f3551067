import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import { ORDER_STATUS } from "~/domain/order-codes";
import { VISIT_MS } from "~/domain/party";
import type { Statement } from "../db/batch";
import { members, parties } from "../db/tables/parties";
import { enqueue } from "../outbox/enqueue";
import { Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";

type NewParty = Omit<typeof parties.$inferInsert, "invitation" | "createdAt" | "usedAt">;
type NewHost = Omit<typeof members.$inferInsert, "partyId" | "ref" | "isHost">;

/** For one batch, whose later statements can name the new rows by these ids. */
export function partyInsertion(
  db: DrizzleD1Database,
  party: NewParty,
  host: NewHost,
): { statements: Statement[]; partyId: SQL; memberId: SQL } {
  const [invitation, ref, now] = [randomSecret(), randomSecret(), Date.now()];
  const partyId = sql`(select id from parties where invitation = ${invitation})`;
  return {
    partyId,
    memberId: sql`(select id from party_members where ref = ${ref})`,
    statements: [
      db.insert(parties).values({ ...party, invitation, createdAt: now, usedAt: now }),
      db.insert(members).values({ ...host, partyId, ref, isHost: true }),
      enqueue(db, "end-party", partyId, now + VISIT_MS),
    ],
  };
}

export function memberCountInSql(...partyIds: number[]): SQL {
  return sql`(select count(ref) from party_members where party_id in ${partyIds} and not is_away)`;
}

/** Those of the rounds that were not called off. */
export function tabLinesInSql(...tabIds: number[]): SQL {
  return sql`(select count(*) from orders cross join order_lines on order_id = orders.id
    where tab_id in ${tabIds} and status not in (${ORDER_STATUS.rejected}, ${ORDER_STATUS.cancelled}))`;
}

export function partyFull(): Refused {
  const limit = LIMITS.members;
  return new Refused("party_full", `A group or a tab holds at most ${limit} people`, { limit });
}

export function tooManyLines(): Refused {
  const limit = LIMITS.sharedLines;
  return new Refused("too_many_lines", `A group or a tab holds at most ${limit} lines`, { limit });
}
