import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Statement } from "../db/batch";
import { branches } from "../db/tables/venues";

/** A mark of null is removed. Marks that are made at once are all kept, since the database merges them. */
export function markItems(
  db: DrizzleD1Database,
  referenceId: string,
  marks: Record<number, boolean | null>,
): Statement {
  return db
    .update(branches)
    .set({ soldOut: sql`json_patch(sold_out, ${JSON.stringify(marks)})` })
    .where(eq(branches.referenceId, referenceId));
}
