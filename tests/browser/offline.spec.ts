import type { Page } from "@playwright/test";
import { menuOf, TEA } from "../support/api";
import { test as base, expect, Shopper, server } from "./shopper";
import { startSignal } from "./signal";

const test = base.extend<{ signal: Awaited<ReturnType<typeof startSignal>> }>({
  signal: async ({ browserName: _ }, use) => {
    const signal = await startSignal(server().origin);
    await use(signal);
    signal.stop();
  },
  baseURL: ({ signal }, use) => use(signal.origin),
});

const MENU = "/demo/car_pickup";

/** All that the site has in the browser's Cache Storage, as "language address". */
const stored = (page: Page) =>
  page.evaluate(async () => {
    const entries = [];
    for (const name of await caches.keys())
      for (const request of await (await caches.open(name)).keys()) {
        const language = (await caches.match(request))?.headers.get("Content-Language");
        entries.push(`${language} ${request.url.slice(origin.length)}`);
      }
    return entries.sort();
  });

const expectStored = (page: Page, ...entries: string[]) =>
  expect.poll(() => stored(page), { intervals: [50] }).toEqual(entries.sort());

const savedBar = (page: Page) => page.getByRole("status").filter({ hasText: "Saved copy" });

test.describe("with no signal", { tag: "@scripts" }, () => {
  test("a menu that was seen opens as a copy, with nothing of the customer's and nothing to order", async ({
    page,
    shopper,
    signal,
  }) => {
    await page.request.post(MENU, { form: { add: 1 }, maxRedirects: 0 });
    await shopper.open("/demo?without=nuts");
    await shopper.follow("Menu");
    await expect(shopper.cartBar).toBeVisible();
    const picture = shopper.card("Hummus").locator("img");
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    const [menu] = /\/demo\/\w+/.exec(page.url());
    await expectStored(page, `en ${menu}`);
    await shopper.open(`${MENU}/checkout`);
    await expectStored(page, `en ${menu}`);
    expect(signal.requests.filter(({ path }) => path.includes("saved.html"))).toEqual([
      { method: "GET", path: `${menu}/saved.html?dark=auto`, cookie: undefined, kind: "empty" },
    ]);

    signal.strength = "none";
    await page.reload();
    await expect(page.getByRole("heading", { level: 2 })).toHaveText([/needs a connection/]);
    await shopper.follow("Open the saved menu");
    await expect(savedBar(page)).toHaveText(/From \w+ \d+ at \d+:\d\d/);
    await expect(shopper.card("Hummus")).toContainText(/Allergens: Sesame.*KD.1\.250/);
    await expect(page.locator("form, button, .cards a, script[src]")).toHaveCount(0);
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    await expect(picture).toHaveAttribute("src", /^\/images/);
    await page.locator(".cards img").last().scrollIntoViewIfNeeded();
    await expect(page.locator(".cards img").last()).toHaveAttribute("src", /^data:/);

    signal.strength = "good";
    await shopper.follow("Try again");
    await expect(shopper.cartBar).toHaveText(/^1 View cart/);
  });

  test("a repeat visit fetches no script, style or picture, and a release replaces the worker but keeps the copy", async ({
    page,
    context,
    shopper,
    signal,
  }) => {
    await shopper.open(MENU);
    await expectStored(page, `en ${MENU}`);
    // A picture that is still on its way, or out of view, is not yet the browser's to keep.
    const had = new Set(
      await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
      ),
    );
    expect([...had].filter((path) => path.startsWith("/images/"))).not.toEqual([]);
    signal.requests.length = 0;
    await shopper.open(MENU);
    const again = signal.requests.filter(
      ({ path, kind }) =>
        kind === "script" || kind === "style" || (kind === "image" && had.has(path)),
    );
    expect(again).toEqual([]);
    expect(signal.requests.filter(({ path }) => path.startsWith(MENU))).toHaveLength(1);

    signal.isReleased = true;
    const replaced = context.waitForEvent("serviceworker");
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
      });
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    expect(await (await replaced).evaluate("self.isNew")).toBe(true);
    signal.strength = "none";
    await page.reload();
    await expect(savedBar(page)).toBeVisible();
  });

  test("each venue's home opens its own menu, in the language last read, until the venue is suspended or deleted", async ({
    page,
    shopper,
    signal,
    api,
  }) => {
    const venue = await api.openVenue();
    await shopper.open(MENU);
    await expectStored(page, `en ${MENU}`);
    await shopper.open(venue.menu);
    await expectStored(page, `en ${MENU}`, `en ${venue.menu}`);
    await shopper.open(`${venue.menu}?lang=ar`);
    await expectStored(page, `en ${MENU}`, `ar ${venue.menu}`);

    signal.strength = "none";
    await page.goto(`/${venue.id}`);
    await expect(page.locator(`[dir=rtl] .cards li:nth-child(${TEA}) h3`)).toHaveText("شاي");
    await page.goto("/demo");
    await expect(shopper.card("Hummus")).toBeVisible();

    signal.strength = "good";
    await page.goto("/demo/car_pickup/999");
    await venue.republish({ suspended: true });
    // In a language that the storefront has no answer in yet, so that it learns of this at once.
    await page.goto(`${venue.menu}?lang=fr`);
    await expectStored(page, `en ${MENU}`);
    signal.isDemoGone = true;
    await page.goto("/demo");
    await expectStored(page);
  });

  test("on a venue's own domain, a link that fails and a start that hangs both open the copy", async ({
    page,
    shopper,
    signal,
  }) => {
    const home = signal.origin.replace("127.0.0.1", "demo.localhost");
    await shopper.open(home + MENU);
    await expectStored(page, `en ${MENU}`);
    await shopper.goHome();
    signal.strength = "none";
    await shopper.follow("Menu");
    await expect(savedBar(page)).toBeVisible();
    signal.strength = "hanging";
    await page.goto(home, { waitUntil: "commit" });
    await expect(savedBar(page)).toBeVisible();
  });

  test("a link to a page that has no copy says so, whether its script or its data is missing", async ({
    context,
    signal,
  }) => {
    // A tab of its own, since Remix logs the script that it could not load.
    const page = await context.newPage();
    const shopper = new Shopper(page, true);
    for (const link of ["More", "Dine-in"]) {
      signal.strength = "good";
      await shopper.open(MENU);
      await expectStored(page, `en ${MENU}`);
      signal.strength = "none";
      await page.getByRole("link", { name: link }).click();
      await expect(page.getByRole("heading", { level: 2 })).toHaveText([/needs a connection/]);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bayt Zaytoun");
    }
  });

  test("a server's error opens the copy, and Try again waits for a slow page beyond a redirect", async ({
    page,
    shopper,
    signal,
  }) => {
    await shopper.open(MENU);
    await expectStored(page, `en ${MENU}`);
    signal.strength = "bad gateway";
    await page.goto(`${MENU}?coupon=WELCOME10`);
    await expect(savedBar(page)).toBeVisible();
    signal.strength = "slow";
    await shopper.follow("Try again");
    await expect(page.getByRole("link", { name: "More" })).toBeVisible();
  });

  test("a long menu keeps the categories that were opened, for a week", async ({
    page,
    context,
    shopper,
    signal,
    api,
  }) => {
    const category = (name: string, length: number) => ({
      ...menuOf(Array.from({ length }, (_, at) => ({ name: `${name} ${at}`, price: 1 }))).menu[0],
      name,
    });
    const venue = await api.openVenue({
      menu: [category("Soup", 1), category("Tea", 1), category("Cake", 250)],
    });
    await shopper.open(venue.menu);
    await shopper.follow("Tea");
    await expectStored(page, `en ${venue.menu}/1`, `en ${venue.menu}/2`);

    signal.strength = "none";
    await page.goto(venue.menu);
    await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Soup", "Tea"]);
    await shopper.follow("Soup");
    await expect(page.locator(".cards h3")).toHaveText(["Soup 0"]);

    await context.serviceWorkers()[0].evaluate(() => {
      const nextWeek = Date.now() + 7 * 24 * 3600_000;
      Date.now = () => nextWeek;
    });
    await expect(page.reload()).rejects.toThrow("net::ERR_FAILED");
    signal.strength = "good";
    await (await context.newPage()).goto("/robots.txt");
    await expectStored(context.pages()[1]);
  });
});

test.describe("with no signal and no service worker", { tag: "@scripts" }, () => {
  test.use({ serviceWorkers: "block" });

  test("a step that fails keeps the venue's name", async ({ page, shopper, signal }) => {
    await shopper.open(MENU);
    signal.strength = "none";
    await page.getByRole("link", { name: "Dine-in" }).click();
    await expect(page.getByRole("link", { name: "Try again" })).toBeVisible();
    await expect(page.getByRole("banner")).toContainText("Bayt Zaytoun");
  });
});
