import type { BatchItem } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { Refused } from "../http/refusals";
import { noteAddedJobs } from "./added-jobs";
import { violates } from "./errors";

export type Statement = BatchItem<"sqlite">;

const CONTESTED_TRIES = 8;

/** All of them, or none. */
export async function atomically(
  db: DrizzleD1Database,
  [first, ...rest]: readonly Statement[],
): Promise<void> {
  if (first) noteAddedJobs(db, await db.batch([first, ...rest]));
}

/** Reads and decides again each time that another change has taken the next sequence number first. */
export async function changeInTurn(
  db: DrizzleD1Database,
  decide: () => Promise<readonly Statement[]>,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await atomically(db, await decide());
    } catch (error) {
      if (!violates(error, "UNIQUE constraint")) throw error;
      if (tries === CONTESTED_TRIES)
        throw new Refused("conflict", "Too many changes came at once. Try again");
    }
  }
}
