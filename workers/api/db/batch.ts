import { type SQL, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { Refused } from "../runtime/refused";
import { noteAddedJobs } from "./added-jobs";
import { violates } from "./errors";
import { preconditions } from "./tables/housekeeping";

export type Statement = BatchItem<"sqlite">;

const MOST_TRIES = 8;

/** All of them, or none. */
export async function atomically(
  db: DrizzleD1Database,
  [first, ...rest]: readonly Statement[],
): Promise<void> {
  if (first) noteAddedJobs(db, await db.batch([first, ...rest]));
}

/** As `atomically`, and reads what the changes have left in the same trip. */
export async function changeAndRead<const Reads extends readonly [Statement, ...Statement[]]>(
  db: DrizzleD1Database,
  changes: readonly Statement[],
  reads: Reads,
): Promise<BatchResponse<Reads>> {
  const results = await db.batch([...changes, ...reads] as readonly Statement[] as Reads);
  noteAddedJobs(db, results.slice(0, changes.length));
  return results.slice(changes.length) as BatchResponse<Reads>;
}

/** Fails its batch unless the condition holds then. D1 cannot read and write in one transaction, so this guards what was read. */
export function precondition(db: DrizzleD1Database, condition: SQL): Statement {
  return db.insert(preconditions).select(sql`select 1 where not coalesce(${condition}, 0)`);
}

/** Starts again, from its first read, each time that its batch fails on a precondition or a stock count. */
export function retryOnStaleRead<Result>(work: () => Promise<Result>): Promise<Result> {
  return retrying(work, "precondition_holds", "stock_covers_it");
}

/** Reads and decides again each time that another change has taken the next sequence number first. */
export function changeOptimistically(
  db: DrizzleD1Database,
  decide: () => Promise<readonly Statement[]>,
): Promise<void> {
  return retrying(async () => atomically(db, await decide()), "UNIQUE constraint");
}

/** As `changeOptimistically`, for a change that preconditions guard too. */
export function changeAsRead(
  db: DrizzleD1Database,
  decide: () => Promise<readonly Statement[]>,
): Promise<void> {
  return retrying(
    async () => atomically(db, await decide()),
    "UNIQUE constraint",
    "precondition_holds",
  );
}

async function retrying<Result>(
  work: () => Promise<Result>,
  ...lostOn: Parameters<typeof violates>[1][]
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!lostOn.some((constraint) => violates(error, constraint))) throw error;
      if (tries === MOST_TRIES)
        throw new Refused("conflict", "Too many changes came at once. Try again");
    }
  }
}

/** Refuses now unless the condition holds, and gives the statement that fails a batch if it no longer does. */
export async function requireHolds(
  db: DrizzleD1Database,
  condition: SQL,
  refusal: Refused,
): Promise<Statement[]> {
  const [[holds] = []] = await db.values<[number]>(sql`select ${condition}`);
  if (!holds) throw refusal;
  return [precondition(db, condition)];
}
