import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { branchWithOrders } from "../bench/stored-orders";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";

const ORDERS = 100_000;

test("100,000 orders are exported by a command with a small heap", async () => {
  const [shop, home] = [await branchWithOrders(ORDERS), folderWith()];
  onTestFinished(shop.stop);
  const exported = async (...flags: string[]) => {
    const { status, errors, output } = await runSufra(
      home,
      ["orders", shop.business, "--remote", shop.addresses.api, ...flags],
      {
        SUFRA_KEY: shop.addresses.key,
        NODE_OPTIONS: `--max-old-space-size=96 --import ${resolve("tests/stress/peak-memory.js")}`,
      },
    );
    expect(status, errors).toBe(0);
    console.log(flags, `${readFileSync(join(home, "peak-kilobytes"), "utf8")} KB at most`);
    return output;
  };
  const rows = (await exported("--csv")).trimEnd().split("\r\n").slice(1);
  expect(rows.findIndex((row, index) => !row.startsWith(`"${ORDERS - index}",`))).toBe(-1);
  expect(rows).toHaveLength(ORDERS);
  expect(JSON.parse(await exported("--json", "--limit", "10001"))).toHaveLength(10_001);
});
