import { and, eq, inArray, lte, sql } from "drizzle-orm";
import type { MiddlewareHandler } from "hono";
import { HOUR_MINUTES, MINUTE_MS } from "~/domain/duration";
import { log } from "~/log/log.server";
import { hasAddedDueJob } from "../db/added-jobs";
import { type JobKind, outbox } from "../db/tables/housekeeping";
import type { ApiEnv } from "../http/router";
import { refundAttempt } from "../payments/refund";
import { expirePayment, watchAttempt } from "../payments/watch";
import type { Services } from "../runtime/services";
import { ringWhenDue, sendNotification } from "../updates/send";
import { deliverWebhook } from "../webhooks/deliver";
import { endParty } from "./end-party";
import { sendOrderLink } from "./order-link";
import { alertStaff, rejectUnanswered, startWaiting } from "./unanswered";

/** True once it is done, or the time at which to run again. One that is not done, or that throws, runs again later. */
type Job = (services: Services, subject: number, now: number) => Promise<boolean | number>;

const JOBS: Readonly<Record<JobKind, Job>> = {
  "check-attempt": watchAttempt,
  "expire-payment": expirePayment,
  "refund-attempt": refundAttempt,
  "send-order-link": sendOrderLink,
  "start-waiting": startWaiting,
  "alert-staff": alertStaff,
  "reject-unanswered": rejectUnanswered,
  "ring-when-due": ringWhenDue,
  "end-party": endParty,
  "send-notification": sendNotification,
  "deliver-webhook": deliverWebhook,
};

/** A worker may wait on six connections at once. */
const AT_ONCE = 5;
const ROUNDS_BEHIND_A_CALL = 4;
const LEASE_MS = 2 * MINUTE_MS;
/** A payment's half hour is checked each minute. After that, the waits double. */
const STEADY_TRIES = 30;
const LONGEST_WAIT_MINUTES = 6 * HOUR_MINUTES;

/** Refunds go first. Webhooks and notifications that have failed go last, since a dead endpoint can pile up thousands. */
const RANK = sql`case
  when ${eq(outbox.kind, "refund-attempt")} then 0
  when ${inArray(outbox.kind, ["deliver-webhook", "send-notification"])} and ${outbox.tries} > 0 then 2
  else 1 end`;

/** Runs up to `rounds` batches of the jobs that are due. A lease keeps two workers off one job. */
export async function runOutbox(services: Services, now: number, rounds: number): Promise<void> {
  const { db } = services;
  for (let round = 0; round < rounds; round++) {
    const due = db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(lte(outbox.runAt, now), lte(outbox.leasedUntil, Date.now())))
      .orderBy(RANK, outbox.runAt)
      .limit(AT_ONCE);
    const jobs = await db
      .update(outbox)
      .set({ leasedUntil: Date.now() + LEASE_MS, tries: sql`tries + 1` })
      .where(inArray(outbox.id, due))
      .returning();
    if (jobs.length === 0) return;
    await Promise.all(jobs.map((job) => runJob(services, job, now)));
  }
}

/** A job that a call has added is run behind its answer, and does not wait for the next minute. */
export const runAddedJobs: MiddlewareHandler<ApiEnv> = async (context, next) => {
  await next();
  const { services } = context.var;
  if (hasAddedDueJob(services.db))
    context.executionCtx.waitUntil(runOutbox(services, Date.now(), ROUNDS_BEHIND_A_CALL));
};

async function runJob(
  services: Services,
  { id, kind, subject, tries }: typeof outbox.$inferSelect,
  now: number,
): Promise<void> {
  const { db } = services;
  const outcome = await JOBS[kind](services, subject, now).catch((error: unknown) => {
    log("error", "A job failed", { kind, subject, tries }, error);
    return false;
  });
  // An endpoint that is down must not keep the outbox busy.
  const steadyTries = kind === "deliver-webhook" || kind === "send-notification" ? 1 : STEADY_TRIES;
  const minutes = Math.min(2 ** Math.max(0, tries - steadyTries), LONGEST_WAIT_MINUTES);
  const runAt = typeof outcome === "number" ? outcome : now + minutes * MINUTE_MS;
  // If it was enqueued again while it ran, it has new work, and is only released.
  const isUntouched = and(eq(outbox.id, id), eq(outbox.tries, tries));
  await db.batch([
    outcome === true
      ? db.delete(outbox).where(isUntouched)
      : db.update(outbox).set({ runAt }).where(isUntouched),
    db.update(outbox).set({ leasedUntil: 0 }).where(eq(outbox.id, id)),
  ]);
}
