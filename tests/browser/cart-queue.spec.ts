import type { Page } from "@playwright/test";
import { expect, holdBack, test } from "./shopper";

const MENU = "/demo-large/car_pickup";

async function tapAdd(page: Page, items: number) {
  for (let index = 0; index < items; index++) await page.locator("[name=add]").nth(index).click();
}

test.describe("the queue of cart edits", { tag: "@scripts" }, () => {
  test("ten quick taps show before the server has answered, and none is lost", async ({
    page,
    shopper,
  }) => {
    await shopper.open(MENU);
    const release = await holdBack(page, "**/cart/edits");
    await tapAdd(page, 10);
    await expect(shopper.cartBar).toHaveText(/^10 View cart/);
    const shown = await shopper.cartBar.locator("bdi").innerText();

    await shopper.cartBar.click();
    release();
    await expect(page).toHaveURL(/cart$/);
    await page.reload();
    await expect(shopper.cartLines).toHaveCount(10);
    await expect(page.locator(".totals-total dd")).toHaveText(shown);
  });

  test("taps made before hydration show at once, and React takes them over", async ({
    page,
    shopper,
  }) => {
    const release = await holdBack(page, "**/assets/**");
    await page.goto(MENU, { waitUntil: "commit" });
    await tapAdd(page, 3);
    await expect(page.locator("[data-taps='1']")).toHaveCount(3);
    await expect(shopper.cartBar).toBeVisible();

    release();
    await expect(shopper.cartBar).toHaveText(/^3 View cart KD/);
    await expect(page.locator(".cards .stepper b")).toHaveText(["1", "1", "1"]);
    await expect(page.locator("[data-taps]")).toHaveCount(0);
  });

  test("a tap that was refused before hydration is explained, though another followed", async ({
    page,
    api,
  }) => {
    const items = [
      { name: "Tea", price: 1, max: 1 },
      { name: "Cake", price: 1 },
    ];
    const venue = await api.openVenue({ menu: [{ name: "Counter", items }] });
    const release = await holdBack(page, "**/assets/**");
    await page.goto(venue.menu, { waitUntil: "commit" });
    for (const index of [0, 0, 1])
      await Promise.all([
        page.waitForResponse("**/cart/edits"),
        page.locator("[name=add]").nth(index).click(),
      ]);
    release();
    await expect(page.getByRole("alert")).toContainText("at most 1 of this");
  });

  test("a refused tap is taken back, with the reason", async ({ page, shopper, api }) => {
    const venue = await api.openVenue({
      menu: [{ name: "Counter", items: [{ name: "Tea", price: 1, max: 1 }] }],
    });
    await shopper.open(venue.menu);
    await tapAdd(page, 1);
    await tapAdd(page, 1);
    await expect(page.getByRole("alert")).toContainText("at most 1 of this");
    await expect(shopper.cartBar).toHaveText(/^1 View cart/);
  });

  test("taps that were still waiting survive a reload", async ({ page, shopper }) => {
    await shopper.open(MENU);
    await page.route("**/cart/edits", (route) => route.abort());
    await tapAdd(page, 3);
    await expect(page.getByRole("alert")).toContainText("not saved yet");
    await page.unroute("**/cart/edits");
    await page.reload();
    await expect(shopper.cartBar).toHaveText(/^3 View cart/);
  });

  test.describe(() => {
    // It holds a whole page back, which `page.route` cannot do behind a service worker.
    test.use({ serviceWorkers: "block" });

    test("a tap that is answered while the page reloads shows on the new page", async ({
      page,
      shopper,
    }) => {
      await shopper.open(MENU);
      const release = await holdBack(page, "**/cart/edits");
      await tapAdd(page, 1);
      let onAnswer: () => void;
      const answered = new Promise<void>((resolve) => {
        onAnswer = resolve;
      });
      await page.exposeFunction("onAnswer", onAnswer);
      await page.evaluate(() => {
        window.cartQueue.onChange = () => window.cartQueue.state.answer && window.onAnswer();
      });
      await page.route(`**${MENU}`, async (route) => {
        const response = await route.fetch();
        release();
        await answered;
        await route.fulfill({ response });
      });
      await page.reload();
      await expect(shopper.cartBar).toHaveText(/^1 View cart/);
    });
  });

  test("a banner that was streamed after the shell hydrates cleanly, with a tap waiting", async ({
    page,
    shopper,
    api,
  }) => {
    const venue = await api.openVenue({ banners: [{ name: "Two for one" }] });
    const release = await holdBack(page, "**/assets/**");
    await page.goto(venue.menu, { waitUntil: "commit" });
    await expect(page.getByText("Two for one")).toBeVisible();
    await tapAdd(page, 1);
    release();
    await expect(shopper.cartBar).toHaveText("1 View cart KD 0.500");
    await expect(page.getByText("Two for one")).toBeVisible();
  });
});
