import { expect, Shopper, test } from "./shopper";

const MENU = "/demo/car_pickup";

// These tests rewrite whole pages, which `page.route` cannot do behind a service worker.
test.use({ serviceWorkers: "block" });

/** Loads the menu as a tab from before a release would have it, with hummus in its cart. */
async function openOldTab(page, shopper) {
  await page.route(
    `**${MENU}`,
    async (route) => {
      const html = await (await route.fetch()).text();
      const [, id] = /manifest-(\w+)\.js/.exec(html);
      await route.fulfill({
        contentType: "text/html",
        body: html.replace(`\\"${id}\\"`, '\\"0ld\\"'),
      });
    },
    { times: 1 },
  );
  await shopper.open(MENU);
  await shopper.add("Hummus");
  await page.evaluate("window.isOldTab = true");
}

async function expectNewCart(page, shopper) {
  await page.waitForFunction(() => !window.isOldTab && location.pathname.endsWith("/cart"));
  await expect(shopper.cartLines).toHaveText([/Hummus/]);
}

test.describe("a tab left open across a release", { tag: "@scripts" }, () => {
  test("asks once an hour, is left alone, and moves on at its next step", async ({
    page,
    shopper,
  }) => {
    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.clock.install();
    await openOldTab(page, shopper);
    await page.clock.fastForward("58:00");
    const answer = page.waitForResponse("**/builds/meta/*");
    await page.clock.fastForward("03:00");
    await (await answer).finished();
    expect([
      asked.filter((path) => path.includes("builds")),
      await page.evaluate("window.isOldTab"),
    ]).toEqual([["/builds/meta/0ld.json"], true]);
    // Its data never comes, so only the hourly check can have told it.
    await page.route("**/cart.data*", () => {});
    await shopper.cartBar.click();
    await expectNewCart(page, shopper);
  });

  test("moves on when its data comes from the new build", async ({ page, shopper }) => {
    await openOldTab(page, shopper);
    await shopper.cartBar.click();
    await expectNewCart(page, shopper);
  });

  test("does not reload one address twice in ten seconds", async ({ page, shopper }) => {
    await page.clock.setFixedTime(Date.now());
    await openOldTab(page, shopper);
    await shopper.cartBar.click();
    await expectNewCart(page, shopper);
    await openOldTab(page, shopper);
    await shopper.cartBar.click();
    const saved = page.waitForResponse("**/cart/edits");
    await expect(shopper.cartLines).toHaveCount(1);
    await shopper.press("Remove Hummus");
    await saved;
    expect(await page.evaluate("[window.isOldTab, location.pathname]")).toEqual([
      true,
      `${MENU}/cart`,
    ]);
  });

  test("opens an item although the sheet's script has gone", async ({ page, shopper }) => {
    await page.route("**/assets/item-details-*.js", (route) => route.fulfill({ status: 404 }), {
      times: 1,
    });
    await openOldTab(page, shopper);
    await shopper.follow("Fattoush");
    await expect(page.locator("dialog [value=add-item]")).toBeVisible();
    expect(await page.evaluate("window.isOldTab")).toBeUndefined();
  });

  test("still gets where it was going when that page's script has gone", async ({ context }) => {
    // A page of its own, since Remix logs the missing script.
    const page = await context.newPage();
    const shopper = new Shopper(page, true);
    await openOldTab(page, shopper);
    await page.route("**/assets/cart-*.js", (route) => route.fulfill({ status: 404 }), {
      times: 1,
    });
    await shopper.cartBar.click();
    await expectNewCart(page, shopper);
  });
});

test("a start-up failure is logged", { tag: "@scripts" }, async ({ context }) => {
  const page = await context.newPage();
  await page.route("**/demo/more", async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: html.replace("<h1>More</h1>", "<h1>Less</h1>"),
    });
  });
  const logged = page.waitForEvent("console", (message) =>
    message.text().startsWith("Error while mounting app:"),
  );
  await page.goto("/demo/more");
  expect((await logged).type()).toBe("error");
});
