import { launchOptions } from "../support/chromium";
import { openFullChain } from "../support/remembering";
import { expect, Shopper, test } from "./shopper";

// Playwright turns off the cache from which a customer's browser restores pages.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

test("a form that was opened earlier takes off only what it showed", async ({
  page,
  shopper,
  api,
  context,
}) => {
  const chain = await openFullChain(api);
  await shopper.open(`${chain.menu}?without=eggs`);
  const other = new Shopper(await context.newPage(), shopper.hasScripts);
  await other.open(chain.delivery);
  await other.filterOut("Tree nuts");
  await page.getByText("Diet and allergies").click();
  await page.getByLabel("Eggs").uncheck();
  await page.getByLabel("Fish", { exact: true }).check();
  await shopper.press("Show items");
  await expect(page.locator(".active-filters span")).toHaveText(/^[^,]*Tree nuts, [^,]*Fish$/);

  await other.open(chain.delivery);
  await other.filterOut("Milk");
  await shopper.press("Clear filters");
  await expect(page.locator(".active-filters span")).toHaveText(/^[^,]*Milk$/);
});

test("Back shows no menu from before the filter was set", async ({ page, shopper, api }) => {
  const chain = await openFullChain(api);
  await shopper.open(`/${chain.id}?table=2`);
  await expect(shopper.card("Cake")).toHaveCount(1);
  await shopper.open(chain.delivery);
  await shopper.filterOut("Tree nuts");
  // `goBack` waits for a load, which a restored page does not have.
  await page.evaluate((steps) => history.go(steps), shopper.hasScripts ? -1 : -2);
  await expect.poll(() => page.url()).toContain(chain.dinein);
  await expect(page.locator(".plan-bar")).toContainText("Table 2");
  await expect(page.locator(".active-filters")).toContainText("Tree nuts");
  await expect(page.getByLabel("Tree nuts")).toBeChecked();
  await expect(shopper.card("Cake")).toHaveCount(0);
});

test("a food filter leaves services alone, and still holds afterwards", async ({
  page,
  shopper,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await shopper.open("/demo/delivery?without=nuts&without=sesame&without=crustaceans");
  const [chip, line] = await Promise.all(
    [".filters summary", ".active-filters span"].map((selector) =>
      page.locator(selector).evaluate((element) => {
        const text = document.createRange();
        text.selectNodeContents(element);
        return {
          bottom: element.getBoundingClientRect().bottom,
          top: text.getBoundingClientRect().top,
        };
      }),
    ),
  );
  expect(line.top - chip.bottom).toBeGreaterThanOrEqual(8);

  await shopper.open("/demo-salon/product_service");
  await expect(shopper.card("Classic manicure").first()).toBeVisible();
  await expect(page.locator(".active-filters")).toHaveCount(0);
  await shopper.open("/demo/delivery");
  await expect(page.locator(".active-filters")).toContainText("Tree nuts");
});

test("a tick that was not applied does not seem to hold on the next menu", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/delivery");
  await page.getByText("Diet and allergies").click();
  await page.getByLabel("Tree nuts").check();
  await shopper.follow("Car pickup");
  await expect(page).toHaveURL(/car_pickup$/);
  await expect(page.getByLabel("Tree nuts")).not.toBeChecked();
});
