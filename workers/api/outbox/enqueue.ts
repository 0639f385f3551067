import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ADDED_JOB } from "../db/added-jobs";
import type { Statement } from "../db/batch";
import { type JobKind, outbox } from "../db/tables/housekeeping";

/** A job that is already waiting is brought forward. One that is running finds its tries reset, and runs again. */
export function enqueue(
  db: DrizzleD1Database,
  kind: JobKind,
  subject: number | SQL,
  runAt: number,
): Statement {
  return db
    .insert(outbox)
    .values({ kind, subject, runAt })
    .onConflictDoUpdate({
      target: [outbox.kind, outbox.subject],
      set: { runAt: sql`min(run_at, excluded.run_at)`, tries: 0 },
    })
    .returning(ADDED_JOB);
}
