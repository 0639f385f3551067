import { and, eq, gt, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { RefusalCode } from "~/v5/contract/refusal";
import type { Statement } from "../db/batch";
import { rateCounters } from "../db/tables/housekeeping";
import { Refused } from "../runtime/refused";
import { sha256Hex } from "../secrets/digest";

export interface RateLimit {
  /** It may hold a phone number or an address, so only its hash is stored. */
  readonly key: string;
  readonly limit: number;
  readonly windowMs: number;
  /** Left out where nobody is told of the refusal. */
  readonly message?: string;
  readonly code?: RefusalCode;
}

/** Counts one use, atomically, and refuses if that passes the limit. */
export async function countUse(db: DrizzleD1Database, rate: RateLimit): Promise<void> {
  const now = Date.now();
  const isOver = sql`expires_at <= ${now}`;
  const counter = await db
    .insert(rateCounters)
    .values({ key: await sha256Hex(rate.key), count: 1, expiresAt: now + rate.windowMs })
    .onConflictDoUpdate({
      target: rateCounters.key,
      set: {
        count: sql`iif(${isOver}, 1, count + 1)`,
        expiresAt: sql`iif(${isOver}, excluded.expires_at, expires_at)`,
      },
    })
    .returning()
    .get();
  refusePast(rate, counter);
}

/** True once for each key within the window. */
export async function isFirstUse(
  db: DrizzleD1Database,
  key: string,
  windowMs: number,
): Promise<boolean> {
  try {
    await countUse(db, { key, limit: 1, windowMs });
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** Refuses if the limit has been passed, without counting. */
export async function requireWithin(db: DrizzleD1Database, rate: RateLimit): Promise<void> {
  const isLive = and(
    eq(rateCounters.key, await sha256Hex(rate.key)),
    gt(rateCounters.expiresAt, Date.now()),
  );
  refusePast(rate, await db.select().from(rateCounters).where(isLive).get());
}

/** For a use that turned out not to be one. Refused tries since then go with it. */
export async function takeBackUse(db: DrizzleD1Database, { key, limit }: RateLimit): Promise<void> {
  await db
    .update(rateCounters)
    .set({ count: sql`max(0, min(count, ${limit}) - 1)` })
    .where(eq(rateCounters.key, await sha256Hex(key)));
}

export async function forgetUses(db: DrizzleD1Database, { key }: RateLimit): Promise<Statement[]> {
  return [db.delete(rateCounters).where(eq(rateCounters.key, await sha256Hex(key)))];
}

function refusePast(
  { limit, message = "Too many tries", code = "too_many_tries" }: RateLimit,
  counter: typeof rateCounters.$inferSelect | undefined,
): void {
  if (!counter || counter.count <= limit) return;
  throw new Refused(code, message, {
    retry_after: Math.max(1, Math.ceil((counter.expiresAt - Date.now()) / 1000)),
  });
}
