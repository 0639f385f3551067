import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/duration";
import type { LocalApi } from "../../../cli/local/runtime";
import type { RushVenue } from "./venue";

type Store = Pick<LocalApi, "database" | "sweep">;

export type Books = Awaited<ReturnType<typeof readBooks>>;

/** A job that a killed server held is leased for two minutes of real time. */
const TIMEOUT_MS = 4 * MINUTE_MS;

/** Runs the cron at later and later times, until the outbox is empty. Gives the number of runs. */
export async function drainOutbox({ database, sweep }: Store) {
  const started = Date.now();
  let [now, runs] = [started, 0];
  while (Date.now() - started < TIMEOUT_MS && now < started + 7 * DAY_MS) {
    const jobs = (await database.prepare("select * from outbox").all()).results;
    if (jobs.length === 0) break;
    const times = jobs.filter((job) => job.leased_until <= Date.now()).map((job) => job.run_at);
    const next = Math.min(...times);
    // An order for later has a job days ahead. The clock must not leap to it past a webhook's retries.
    if (next > now && times.length < jobs.length) await sleep(100);
    else {
      if (next > now) now = Math.max(...times.filter((time) => time < next + HOUR_MS));
      await sweep(now);
      runs++;
    }
  }
  return runs;
}

/** The database's rows, with what the gateway and the webhook's receiver have on their side. */
export async function readBooks({ database }: Store, { tap, receiver, diary }: RushVenue) {
  const rowsOf = async (table: string) =>
    (await database.prepare(`select * from ${table} order by rowid`).all()).results;
  const fils = ({ amount }) => Math.round(amount * 1000);
  return {
    orders: await rowsOf("orders"),
    lines: await rowsOf("order_lines"),
    orderEvents: await rowsOf("order_events"),
    amendments: await rowsOf("order_amendments"),
    stock: await rowsOf("stock_counts"),
    customers: await rowsOf("customers"),
    walletEntries: await rowsOf("wallet_entries"),
    payments: await rowsOf("payments"),
    attempts: await rowsOf("payment_attempts"),
    coupons: await rowsOf("coupon_uses"),
    slots: await rowsOf("slot_bookings"),
    unfinished: [...(await rowsOf("outbox")), ...(await rowsOf("webhook_deliveries"))],
    captures: [...diary.paidAt].map((url) => ({
      url,
      amount: fils(tap.chargeAt(url)),
      refunds: tap.refundsOf(tap.chargeAt(url)).map(fils),
    })),
    deliveries: [...receiver.log],
  };
}
