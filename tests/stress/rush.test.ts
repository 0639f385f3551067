import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startServer, temporaryFolder } from "../support/server";
import { startReceiver } from "../support/stand-ins/receiver";
import { startTap } from "../support/stand-ins/tap";
import { startTwilio } from "../support/stand-ins/twilio";
import { audit } from "./rush/audit";
import { drainOutbox, readBooks } from "./rush/books";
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
};
const ORDERS = SIZE.customers * SIZE.ordersEach;

test(
  `${ORDERS} orders from ${SIZE.customers} customers outlive two kills of the server`,
  async () => {
    const dataFolder = temporaryFolder();
    const [twilio, tap, receiver] = await Promise.all([startTwilio(), startTap(), startReceiver()]);
    onTestFinished(() => {
      for (const standIn of [twilio, tap, receiver]) standIn.stop();
      rmSync(dataFolder, { recursive: true, force: true });
    });
    const apiVariables = {
      ...twilio.variables,
      TAP_BASE_URL: tap.origin,
      API_URL: "http://api.localhost",
    };
    const server = await startKillable(dataFolder, apiVariables);
    onTestFinished(server.kill);
    const addresses = { ...server.addresses, twilio: twilio.origin };
    const venue = await openRushVenue({ addresses, tap, receiver }, SIZE);
    const { counts } = venue.diary;

    // Each kill comes at a bad moment: another system has acted, and the server has yet to hear so.
    const restarts: Promise<void>[] = [];
    const killOnce = (turn: number, share: number) => () => {
      if (restarts.length === turn && counts["orders confirmed"] >= ORDERS * share)
        restarts.push(server.killAndRestart());
    };
    receiver.onEvent = killOnce(0, 0.3);
    const started = Date.now();
    await runRush(venue, killOnce(1, 0.6));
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
    expect(kills).toBe(2);
    expect(venue.diary.cutOffAt.size).toBeGreaterThan(0);
    expect(Object.keys(counts).filter((name) => name.endsWith("status 500"))).toEqual([]);
  },
  30 * 60_000,
);
