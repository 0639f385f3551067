import { lt } from "drizzle-orm";
import { DAY_MS } from "~/domain/duration";
import { eraseEnded } from "../accounts/erasure";
import { dropAbandonedTables } from "../backups/scratch-tables";
import { atomically } from "../db/batch";
import { passcodes, passwordResets, tokens } from "../db/tables/customers";
import { rateCounters } from "../db/tables/housekeeping";
import { subscriptions } from "../db/tables/updates";
import { setUpPushKeys } from "../push/keys";
import type { Services } from "../runtime/services";
import { encryptStoredLogins } from "../webhooks/login";
import { runOutbox } from "./run";

/** Keeps a run within D1's thousand queries. */
const ROUNDS = 10;

/** The cron's work, once a minute. */
export async function sweep(services: Services, now: number): Promise<void> {
  const { db } = services;
  await runOutbox(services, now, ROUNDS);
  await atomically(db, [
    ...eraseEnded(db, now),
    db.delete(passwordResets).where(lt(passwordResets.expiresAt, now)),
    db.delete(rateCounters).where(lt(rateCounters.expiresAt, now)),
    db.delete(subscriptions).where(lt(subscriptions.expiresAt, now)),
    db.delete(tokens).where(lt(tokens.expiresAt, now)),
    // A lapsed passcode is kept for a while, so that a new one can still be asked for.
    db.delete(passcodes).where(lt(passcodes.expiresAt, now - DAY_MS)),
  ]);
  await dropAbandonedTables(services.env.DB, now);
  await encryptStoredLogins(services);
  await setUpPushKeys(services);
}
