import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { CALL_REPEAT_MS, type TableCall } from "~/domain/tab";
import { changeAsRead, precondition } from "../db/batch";
import { parties } from "../db/tables/parties";
import { countUse, type RateLimit, takeBackUse } from "../limits/rate-limit";
import { ringDesks } from "../outbox/notifications";
import { type MemberSecret, requireOwnParty } from "../parties/find-party";
import { requireOpen } from "./bill";

const CALLS_A_TABLE = { limit: 4, windowMs: 10 * MINUTE_MS };

/** A call that is fresh and unanswered does not ring again, so a whole table can press at once. */
export function callStaff(
  db: DrizzleD1Database,
  secret: MemberSecret,
  call: TableCall,
): Promise<void> {
  const column = `${call}CalledAt` as const;
  let counted: RateLimit | undefined;
  return changeAsRead(db, async () => {
    // Another guest's call got in first.
    if (counted) await takeBackUse(db, counted);
    const tab = await requireOwnParty(db, secret, "tab");
    requireOpen(tab);
    if (Date.now() - (tab[column] ?? 0) < CALL_REPEAT_MS) return [];
    counted = { key: `${call} call ${tab.id}`, ...CALLS_A_TABLE };
    await countUse(db, counted);
    const isIt = eq(parties.id, tab.id);
    return [
      precondition(
        db,
        sql`(select ${parties[column]} from parties where ${isIt}) is ${tab[column]}`,
      ),
      db
        .update(parties)
        .set({ [column]: Date.now() })
        .where(isIt),
      ...ringDesks(db, tab.branchId, call, tab.id),
    ];
  });
}
