import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MEGABYTE } from "~/domain/limits";
import { branchWithOrders } from "../bench/stored-orders";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { startServer } from "../support/server";

const ORDERS = 100_000;

test("a shop with 100,000 orders is backed up while it trades, and restored, by a command with a small heap", async () => {
  const [live, empty, home] = [await branchWithOrders(ORDERS), await startServer(), folderWith()];
  onTestFinished(() => Promise.all([live.stop(), empty.stop()]));
  const timed = async (command: string, { api, key }) => {
    const start = performance.now();
    const variables = { SUFRA_KEY: key, NODE_OPTIONS: "--max-old-space-size=128" };
    const { status, errors } = await runSufra(
      home,
      [command, "shop.sufra", "--remote", api],
      variables,
    );
    expect(status, errors).toBe(0);
    return ((performance.now() - start) / 1000).toFixed(1);
  };

  let [isBackingUp, longestWait] = [true, 0];
  const backingUp = timed("backup", live.addresses).finally(() => {
    isBackingUp = false;
  });
  for (let placed = 0; isBackingUp && placed < 290; placed++)
    longestWait = Math.max(longestWait, await live.place());
  const seconds = { backup: await backingUp, restore: await timed("restore", empty.addresses) };
  const [orders, lines] = await empty.database
    .prepare("select (select count(*) from orders), count(*) from order_lines")
    .raw()
    .then(([row]) => row);
  expect([orders >= ORDERS, lines]).toEqual([true, orders]);
  const megabytes = (statSync(join(home, "shop.sufra")).size / MEGABYTE).toFixed(1);
  console.log({ ...seconds, megabytes, longestOrderSeconds: (longestWait / 1e6).toFixed(1) });
});
