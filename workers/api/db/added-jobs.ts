import type { DrizzleD1Database } from "drizzle-orm/d1";
import { outbox } from "./tables/housekeeping";

/** What each insertion into the outbox returns. Only the database knows whether it added a row. */
export const ADDED_JOB = { jobRunsAt: outbox.runAt };

// Each call has a `db` of its own.
const withDueJobs = new WeakSet<DrizzleD1Database>();

export function noteAddedJobs(db: DrizzleD1Database, batchResults: readonly unknown[]): void {
  const rows: { jobRunsAt?: number }[] = batchResults.filter(Array.isArray).flat();
  if (rows.some(({ jobRunsAt = Infinity }) => jobRunsAt <= Date.now())) withDueJobs.add(db);
}

export function hasAddedDueJob(db: DrizzleD1Database): boolean {
  return withDueJobs.has(db);
}
