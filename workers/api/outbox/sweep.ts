import { lt } from "drizzle-orm";
import { DAY_MS } from "~/domain/duration";
import { passcodes, tokens } from "../db/tables/customers";
import { rateCounters } from "../db/tables/housekeeping";
import type { Services } from "../runtime/services";
import { runOutbox } from "./run";

/** Keeps a run within D1's thousand queries. */
const ROUNDS = 10;

/** The cron's work, once a minute. */
export async function sweep(services: Services, now: number): Promise<void> {
  const { db } = services;
  await runOutbox(services, now, ROUNDS);
  await db.batch([
    db.delete(rateCounters).where(lt(rateCounters.expiresAt, now)),
    db.delete(tokens).where(lt(tokens.expiresAt, now)),
    // A lapsed passcode is kept for a while, so that a new one can still be asked for.
    db.delete(passcodes).where(lt(passcodes.expiresAt, now - DAY_MS)),
  ]);
}
