import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../../cli/build/find-chromium";
import { scriptBytes } from "../support/script-bytes";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";
import { startBaseline } from "./baseline";
import { importTime } from "./import-time";
import { openVenuesOfSizes } from "./menu-sizes";
import { paintOnSlowPhone } from "./paint";
import { serverTimes } from "./server-time";
import { requestsASecond } from "./throughput";
import { openCheckouts } from "./zone-lookup";

const MENU = "/demo-large/car_pickup";
const ROUNDS = 5;

const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs the measures in turn, so that a busy moment falls on all alike. The first round warms up. */
async function inTurn<Result>(...measures: (() => Promise<Result>)[]) {
  const results = measures.map((): Result[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((each) => each.slice(1));
}

function printRatio(name: string, ours: number[], theirs: number[], unit: string, target = "") {
  const [a, b] = [median(ours), median(theirs)];
  const figures = `${(a / b).toFixed(2)}  (${a.toFixed(0)} ÷ ${b.toFixed(0)} ${unit})`;
  console.log(`${name.padEnd(54)}${figures.padEnd(30)}${target}`);
}

function printSize(name: string, bytes: number, target = "") {
  console.log(`${name.padEnd(54)}${`${(bytes / 1000).toFixed(1)} kB`.padEnd(30)}${target}`);
}

const server = await startServer({ demo: true });
const { origin } = server.addresses;
const page = await new Visitor(origin).send(MENU);
const baseline = await startBaseline(page.bytes);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`;
  console.log(`${MENU}, median of ${ROUNDS}, on ${machine}\n`);

  const [menu, oneLine] = await inTurn(
    () => paintOnSlowPhone(browser, origin + MENU),
    () => paintOnSlowPhone(browser, `${baseline.origin}/one-line`),
  );
  const paints = (name: "first" | "largest") =>
    [menu, oneLine].map((visits) => visits.map((visit) => visit[name])) as [number[], number[]];
  printRatio("First paint ÷ a one-line page's", ...paints("first"), "ms", "target ≤ 1.5");
  printRatio("Largest paint ÷ a one-line page's", ...paints("largest"), "ms");
  printSize("Script, gzip", await scriptBytes(origin, MENU), "target ≤ 115 kB");
  printSize("HTML with its CSS, gzip", page.bytes.length);

  const shopper = new Visitor(origin);
  for (const add of [1, 2, 3]) await shopper.send(MENU, { add });
  const cookie = shopper.cookieHeader;
  const [newVisitor, withCart, bare] = await inTurn(
    () => requestsASecond(origin + MENU),
    () => requestsASecond(origin + MENU, { cookie }),
    () => requestsASecond(baseline.origin + MENU),
  );
  printRatio("Requests a second, new visitor ÷ a bare worker", newVisitor, bare, "a second");
  printRatio("Requests a second, with a cart ÷ a bare worker", withCart, bare, "a second");

  const menus = await openVenuesOfSizes(server.addresses, [2000, 200]);
  // Any cookie of ours takes a request past the page cache, so that each page is rendered.
  const times = await serverTimes(menus.map((url) => ({ url, cookie: "sufra_bench=1" })));
  printRatio(
    "First page of 2,000 items ÷ of 200, server time",
    times[0],
    times[1],
    "µs",
    "target ≤ 1.5",
  );

  const [withLookup, without] = await serverTimes(await openCheckouts(server.addresses));
  printRatio(
    "Checkout with a zone lookup ÷ without, server time",
    withLookup,
    without,
    "µs",
    "target < 1.1",
  );
  const [long, short] = await inTurn(
    () => importTime(server.addresses, 5000),
    () => importTime(server.addresses, 500),
  );
  printRatio("Importing 5,000 items ÷ 500", long, short, "ms", "target ≤ 12");
} finally {
  await Promise.all([browser.close(), baseline.stop(), server.stop()]);
}
