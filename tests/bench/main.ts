import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { apiCallsFor } from "../support/api-calls";
import { launchOptions } from "../support/chromium";
import { FIRST_SCREEN, wholeDishes } from "../support/first-screen";
import { scriptBytes } from "../support/script-bytes";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";
import { startBaseline } from "./baseline";
import { chain } from "./chain";
import { deskPollTimes } from "./desk-poll";
import { csv } from "./export-memory";
import { heapAfterVenues } from "./heap";
import { importTime } from "./import-time";
import { wholeJourney } from "./journey";
import { openVenuesOfSizes } from "./menu-sizes";
import { trips } from "./order-trips";
import { firstPaint, wholeLoad } from "./paint";
import { inTurn, kilobytes, median, print, printRatio, ROUNDS } from "./report";
import { serverTimes } from "./server-time";
import { branchWithOrders } from "./stored-orders";
import { requestsASecond } from "./throughput";
import { openCheckouts } from "./zone-lookup";

const MENU = "/demo-large/car_pickup";

const server = await startServer({ demo: true });
const { origin } = server.addresses;
const page = await new Visitor(origin).send(MENU);
const baseline = await startBaseline(page.bytes);
const browser = await chromium.launch(launchOptions);
const oneLine = () => firstPaint(browser, `${baseline.origin}/one-line`);
const shopper = new Visitor(origin);
for (const add of [1, 2, 3]) await shopper.send(MENU, { add });

const PARTS = {
  async size() {
    print("Script, gzip", kilobytes(await scriptBytes(origin, MENU)), "≤ 110 kB");
    print("HTML with its CSS, gzip", kilobytes(page.bytes.length), "≤ 27 kB");
  },

  async paint() {
    const cookies = [...shopper.cookies].map(([name, value]) => ({ name, value, url: origin }));
    const visits = [
      ["menu", MENU],
      ["menu in Arabic", MENU, { locale: "ar" }],
      ["menu with a cart", MENU, { cookies }],
      // The large venue has one way to order, so its home is its menu.
      ["home", "/demo"],
      ["item", `${MENU}/1/1`],
      ["cart", `${MENU}/cart`, { cookies }],
      ["checkout", `${MENU}/checkout`, { cookies }],
    ] as const;
    const [bare, ...times] = await inTurn([
      oneLine,
      ...visits.map(
        ([, path, arrival]) =>
          () =>
            firstPaint(browser, origin + path, arrival),
      ),
    ]);
    for (const [index, [name]] of visits.entries())
      printRatio(`First paint ÷ a one-line page's: ${name}`, times[index], bare, "ms", "≤ 1.25");
  },

  async dishes() {
    const menus = [MENU, "/demo/delivery", "/demo/car_pickup", "/demo-tokyo/dinein"];
    for (const locale of ["en", "ar"]) {
      const page = await browser.newPage({ viewport: FIRST_SCREEN, locale });
      const counts = [];
      for (const menu of menus) {
        await page.goto(origin + menu);
        counts.push(await wholeDishes(page));
      }
      await page.close();
      print(`Whole dishes on four menus' first screens: ${locale}`, counts.join(", "), "≥ 2");
    }
  },

  async load() {
    const menus = [MENU, "/demo/delivery"];
    const [bare, ...runs] = await inTurn([
      oneLine,
      ...menus.map((menu) => () => wholeLoad(browser, origin + menu)),
    ]);
    for (const [index, loads] of runs.entries()) {
      const all = (name: string) => loads.map((load) => load[name]);
      const largest = all("isPictureLargest").some(Boolean) ? "a picture" : "text";
      console.log(menus[index]);
      printRatio(
        `Largest paint (${largest}) ÷ a one-line page's`,
        all("largest"),
        bare,
        "ms",
        "≤ 1.6",
      );
      printRatio(
        "All pictures of the first screen ÷ the same",
        all("pictures"),
        bare,
        "ms",
        "≤ 2.8",
      );
      print("Layout shift, the worst", Math.max(...all("shift")).toFixed(3), "≤ 0.01");
      print(
        "Tap on Add to its feedback, hydrated",
        `${median(all("tap")).toFixed(0)} ms`,
        "≤ 100 ms",
      );
      print(
        "Tap on Add to the stepper and the new total",
        `${median(all("stepper")).toFixed(0)} ms`,
      );
    }
  },

  async journey() {
    const journeys = await inTurn(
      [true, false].map((isOn) => () => wholeJourney(browser, origin + MENU, isOn)),
      3,
    );
    for (const [index, runs] of journeys.entries()) {
      const of = (name: string) => median(runs.map((run) => run[name]));
      print(
        `Cold link to a placed order, JavaScript ${index === 0 ? "on" : "off"}`,
        `${(of("time") / 1000).toFixed(1)} s, ${of("requests")} requests, ${kilobytes(of("bytes"))}`,
      );
    }
  },

  async rate() {
    const [newVisitor, withCart, smallest, bare] = await inTurn([
      () => requestsASecond(origin + MENU),
      () => requestsASecond(origin + MENU, shopper.cookieHeader),
      () => requestsASecond(`${origin}/demo-large/more`, shopper.cookieHeader),
      () => requestsASecond(baseline.origin + MENU),
    ]);
    printRatio(
      "Requests a second, new visitor ÷ a bare worker",
      newVisitor,
      bare,
      "a second",
      "≥ 0.7",
    );
    printRatio(
      "Requests a second, with a cart ÷ a near-empty page",
      withCart,
      smallest,
      "a second",
      "≥ 0.6",
    );
    printRatio("The near-empty page ÷ a bare worker", smallest, bare, "a second");
  },

  async calls() {
    const { warm, stale } = await apiCallsFor(server.addresses, MENU);
    print("API calls for a warm menu page", String(warm.length), "0");
    print(
      "API calls when 50 visitors meet a stale menu",
      `${stale.length}, for ${new Set(stale).size} keys`,
      "1 a key",
    );
  },

  async growth() {
    const menus = await openVenuesOfSizes(server.addresses, [2000, 200]);
    // Any cookie of ours takes a request past the page cache, so that each page is rendered.
    const [longer, shorter] = await serverTimes(
      menus.map((url) => ({ url, cookie: "sufra_bench=1" })),
    );
    printRatio("First page of 2,000 items ÷ of 200, server time", longer, shorter, "µs", "≤ 1.5");
    const [withLookup, without] = await serverTimes(await openCheckouts(server.addresses));
    printRatio(
      "Checkout with a zone lookup ÷ without, server time",
      withLookup,
      without,
      "µs",
      "< 1.1",
    );

    const branches = [await branchWithOrders(100_000), await branchWithOrders(100)];
    const [many, few] = await inTurn(
      branches.map(({ place }) => place),
      100,
    );
    await Promise.all(branches.map(({ stop }) => stop()));
    printRatio("Placing an order with 100,000 stored ÷ with 100", many, few, "µs", "≤ 1.2");

    const [long, short] = await inTurn(
      [5000, 500].map((items) => () => importTime(server.addresses, items)),
    );
    printRatio("Importing 5,000 items ÷ 500", long, short, "ms", "≤ 12");
  },

  async desk() {
    const { unchanged, mostlyLater, allLive } = await deskPollTimes();
    printRatio("Desk's poll, 1,000 open ÷ 20: nothing has changed", ...unchanged, "µs", "≤ 2");
    printRatio("The same after a change, 980 of them for later days", ...mostlyLater, "µs", "≤ 2");
    printRatio("The same after a change, all 1,000 on the board", ...allLive, "µs");
  },

  async heap() {
    const sizes = await heapAfterVenues([1, 300, 400, 500]);
    print(
      "Heap after 1, 300, 400 and 500 venues",
      `${sizes.map((size) => (size / 1e6).toFixed(1)).join(", ")} MB`,
      "≤ 64 MB, and level",
    );
  },

  chain,
  trips,
  csv,
};

try {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !(name in PARTS));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Name any of: ${Object.keys(PARTS).join(", ")}`);
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`;
  console.log(`${MENU}, median of ${ROUNDS}, on ${machine}\n`);
  for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
} finally {
  await Promise.all([browser.close(), baseline.stop(), server.stop()]);
}
