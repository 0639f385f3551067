import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startServer, temporaryFolder } from "../support/server";
import { startPush } from "../support/stand-ins/push";
import { startReceiver } from "../support/stand-ins/receiver";
import { startStripe } from "../support/stand-ins/stripe";
import { startTap } from "../support/stand-ins/tap";
import { startTwilio } from "../support/stand-ins/twilio";
import { audit } from "./rush/audit";
import { drainOutbox, readBooks } from "./rush/books";
import { neverHappened } from "./rush/coverage";
import { COUNTED } from "./rush/dishes";
import { startKillable } from "./rush/killable-server";
import { runRush } from "./rush/run";
import { summaryOf } from "./rush/summary";
import { openRushVenue } from "./rush/venue";

const SIZE = {
  seed: Number(process.env.SEED ?? 1),
  customers: 50,
  ordersEach: 40,
  waves: 10,
  limit: 20,
  stock: 400,
};
const ORDERS = SIZE.customers * SIZE.ordersEach;

test(
  `${ORDERS} orders from ${SIZE.customers} customers outlive three kills of the server`,
  async () => {
    const dataFolder = temporaryFolder();
    const standIns = await Promise.all([
      startTwilio(),
      startTap(),
      startStripe(),
      startPush(),
      startReceiver(),
    ]);
    const [twilio, tap, stripe, push, receiver] = standIns;
    onTestFinished(() => {
      for (const standIn of standIns) standIn.stop();
      rmSync(dataFolder, { recursive: true, force: true });
    });
    const apiVariables = {
      ...twilio.variables,
      TAP_BASE_URL: tap.origin,
      STRIPE_BASE_URL: stripe.origin,
      PUSH_BASE_URL: push.origin,
      API_URL: "http://api.localhost",
    };
    const server = await startKillable(dataFolder, apiVariables);
    onTestFinished(server.kill);
    const addresses = { ...server.addresses, twilio: twilio.origin };
    const venue = await openRushVenue({ addresses, tap, receiver }, SIZE);
    const { counts } = venue.diary;

    // Each kill comes at a bad moment: one side has acted, and the other has yet to hear so.
    const restarts: Promise<void>[] = [];
    const killOnce = (turn: number, share: number) => () => {
      if (restarts.length === turn && counts["orders confirmed"] >= ORDERS * share)
        restarts.push(server.killAndRestart());
    };
    receiver.onEvent = killOnce(0, 0.25);
    venue.staff.onUnheard = killOnce(1, 0.45);
    const started = Date.now();
    await runRush(venue, killOnce(2, 0.65));
    const seconds = Math.round((Date.now() - started) / 1000);
    const kills = (await Promise.all(restarts)).length;
    await server.kill();

    // The command cannot be told the time, so the same data is opened here for the cron's later runs.
    const store = await startServer({ dataFolder, apiVariables });
    onTestFinished(store.stop);
    const cronRuns = await drainOutbox(store);
    const books = await readBooks(store, venue);
    console.log(
      summaryOf(books, venue.diary, { seconds, kills, "cron runs afterwards": cronRuns }),
    );

    expect(audit(books, venue)).toEqual([]);
    expect(neverHappened(venue.diary)).toEqual([]);
    for (const { name } of COUNTED) expect(counts).toHaveProperty([`refused: not enough ${name}`]);
    expect(kills).toBe(3);
    expect(Object.keys(counts)).toContainEqual(expect.stringMatching(/^changes retried/));
    expect(venue.diary.cutOffAt.size).toBeGreaterThan(0);
    expect(Object.keys(counts).filter((name) => name.endsWith("status 500"))).toEqual([]);
  },
  30 * 60_000,
);
