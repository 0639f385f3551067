import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { runSufra } from "../support/command";
import { temporaryFolder } from "../support/server";
import { printRatio } from "./report";
import { branchWithOrders } from "./stored-orders";

/** The most memory that `sufra orders --csv` holds, in megabytes. Its heap is given no limit. */
async function exportPeak(orders: number) {
  const [shop, folder] = [await branchWithOrders(orders), temporaryFolder()];
  try {
    const { status, errors, output } = await runSufra(
      folder,
      ["orders", shop.business, "--remote", shop.addresses.api, "--csv"],
      {
        SUFRA_KEY: shop.addresses.key,
        NODE_OPTIONS: `--import ${resolve("tests/stress/peak-memory.js")}`,
      },
    );
    if (status !== 0) throw new Error(errors);
    const rows = output.trimEnd().split("\r\n").length - 1;
    if (rows !== orders) throw new Error(`${rows} of ${orders} orders were exported`);
    return [Number(readFileSync(join(folder, "peak-kilobytes"), "utf8")) / 1000];
  } finally {
    await shop.stop();
    rmSync(folder, { recursive: true });
  }
}

export async function csv() {
  const [few, some, many] = [
    await exportPeak(1000),
    await exportPeak(10_000),
    await exportPeak(100_000),
  ];
  printRatio("Memory of the CSV export, 100,000 orders ÷ 10,000", many, some, "MB", "level");
  printRatio("The same ÷ 1,000", many, few, "MB");
}
