import type { Browser, Page } from "@playwright/test";
import { WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { ALL, partiesAt, pick, withTabs } from "../support/parties";
import { expect, Shopper, server, test } from "./shopper";

const LIVE = { timeout: 5000 };

/** Another person's phone. */
async function phoneOf(browser: Browser, locale: string, javaScriptEnabled: boolean) {
  const page = await (await browser.newContext({ locale, javaScriptEnabled })).newPage();
  return { page, shopper: new Shopper(page, javaScriptEnabled), main: page.getByRole("main") };
}

/** With JavaScript a change shows by itself, and without it after a reload. */
async function expectNews(
  { page, shopper }: { page: Page; shopper: Shopper },
  text: string | RegExp,
) {
  if (!shopper.hasScripts) await page.reload();
  await expect(page.getByRole("main")).toContainText(text, LIVE);
}

async function unfold({ page, shopper }: { page: Page; shopper: Shopper }, name: string) {
  await shopper.settle();
  await page.locator("summary", { hasText: name }).first().click();
}

test("an office orders together, each in their own language, and everyone sees what they owe", async ({
  page,
  shopper,
  browser,
  api,
}) => {
  const venue = await api.openVenue();
  const host = { page, shopper };
  await shopper.open(venue.menu);
  await shopper.add("Tea");
  await shopper.cartBar.click();
  await shopper.press(/^Start a group order/);
  const link = await page.locator("#invitation").textContent();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();

  const [dana, sam] = [
    await phoneOf(browser, "ar", shopper.hasScripts),
    await phoneOf(browser, "en", !shopper.hasScripts),
  ];
  await dana.shopper.open(link);
  await dana.shopper.fill({ الاسم: "دانة" });
  await dana.shopper.press("انضمام");
  await dana.page.locator("[name=add][value='1']").click();
  await dana.page.locator(".cart-bar:not(.cart-bar-empty)").click();
  await dana.shopper.press("انتهيت");
  await expect(dana.main).toContainText("انتهى: 1 من 1");
  await expectNews(host, /دانة.*Finished.*1 ×\s*Tea/);

  await sam.shopper.open(link);
  await sam.shopper.fill({ Name: "Sam" });
  await sam.shopper.press("Join");
  for (const name of ["Cake", "Tea"]) await sam.shopper.add(name);
  await sam.shopper.saved();
  await expectNews(host, /Sam.*Cake.*Tea/);
  await shopper.press("Remove Tea for Sam");
  await shopper.press("One more Tea");
  await expect(page.locator(".totals-total")).toContainText("2.505");
  await shopper.follow(/^Go to checkout/);
  await expect(page.getByRole("heading", { name: "Checkout" })).toBeVisible();

  await sam.shopper.open(venue.menu);
  await sam.shopper.add("Tea");
  await sam.shopper.saved();
  await shopper.fillContact();
  await shopper.press(/^Place order/);
  await expect(page.getByRole("alert")).toContainText("has changed their items");
  await shopper.press(/^Place order.*3\.005/);
  await shopper.expectOrder(/Noor.*دانة.*Sam/);

  await sam.shopper.press("Add Cake");
  await expect(sam.page.getByRole("alert")).toContainText("has already placed the group’s order");
  await expectNews(dana, /ما عليك.*0\.500/);
  await expect(dana.page.locator(".badge")).toHaveCount(0);
  await api.operate(`orders/${(await venue.orders())[0].id}/status`, { status: 1 });
  await sam.shopper.open(link);
  await expect(sam.main).toContainText(/Being prepared.*You owe Noor\sKD\s1\.505/);
});

test("a table orders rounds, calls a waiter and splits its bill, and the desk closes it", async ({
  page,
  shopper,
  browser,
  api,
}) => {
  const venue = await api.openVenue(WITH_WALLET);
  await venue.republish(withTabs(venue.id));
  const host = { page, shopper };
  await shopper.open(`/${venue.id}?table=2`);
  await shopper.add("Cake");
  await shopper.goToCheckout();
  await shopper.fillContact();
  await shopper.press(/^Place order/);
  await shopper.press("View the bill");
  const link = await page.locator("#invitation").textContent();

  const dana = await phoneOf(browser, "ar", !shopper.hasScripts);
  await dana.shopper.open(link);
  await dana.shopper.fill({ الاسم: "دانة" });
  await dana.shopper.press("انضمام");
  await dana.page.locator("[name=add][value='1']").click();
  await dana.page.locator(".cart-bar:not(.cart-bar-empty)").click();
  await dana.page.locator(".button[value=place-order]").click();
  await dana.shopper.press("عرض الفاتورة");
  await expectNews(host, /Left to pay\sKD\s1\.505/);
  await shopper.press("Call a waiter");
  await expect(page.getByText(/^A waiter was called at/)).toBeVisible();

  await unfold(host, "Split it equally");
  await page.locator("[name=part][value=equal]").click();
  await page.getByLabel(/^10%/).check();
  await expect(page.locator("[value=pay-share]")).toBeInViewport();
  await shopper.press(/^Pay KD\s0\.828$/);
  await expect(page.getByRole("heading", { name: "Practice payment" })).toBeVisible();
  await expectNews(dana, /يدفع آخرون.*0\.753/);
  await shopper.press("Approve");
  await expect(page.getByRole("main")).toContainText(
    /Your payment is on the bill.*plus KD\s0\.075 tip/,
  );
  await dana.shopper.follow(/^دفع المتبقي/);
  await dana.page.locator("[name=method][value=cash]").check();
  await dana.page.locator("[value=pay-share]").click();
  await expect(dana.main).toContainText("أُبلغ الموظفون");

  const desk = await phoneOf(browser, "en", shopper.hasScripts);
  await desk.page.goto((await deskOf(api, venue.id)).link);
  await expect(desk.page.getByRole("status").filter({ hasText: "Calling" })).toContainText(
    "Table 2",
  );
  await desk.shopper.follow(/^Tables/);
  await expect(desk.main).toContainText(/Called a waiter.*wants to pay you KD\s0\.752/);
  await desk.shopper.press("Done");
  await expect(desk.main).not.toContainText("Called a waiter");
  await desk.shopper.press("Paid in cash");
  await desk.shopper.press("Close the tab");
  await expect(desk.main).toContainText("No table has an open tab.");
  await expectNews(host, "This bill is paid and closed");
});

test("what staff have typed stays through a round and a guest's payment @scripts", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue();
  await venue.republish(withTabs(venue.id));
  const table = await partiesAt(server()).openTab(venue);
  await page.goto((await deskOf(api, venue.id)).link);
  await page.goto(`/desk/tables/${table.tabId}`);
  await shopper.settle();
  // All nine of the desk's pages stand in two rows on a phone.
  const tops = await page
    .locator(".desk-top nav a")
    .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().top));
  expect([tops.length, new Set(tops).size]).toEqual([9, 2]);
  const [amount, main] = [page.locator("[name=amount]"), page.getByRole("main")];
  await table.round([pick(1)]);
  await expect(amount).toHaveValue("1.500");
  await amount.fill("0.2");
  await table.round([pick(1)]);
  const { id } = await table.pay(ALL);
  await expect(main).toContainText(/wants to pay you KD\s2\.000/);
  await expect(amount).toHaveValue("0.2");
  await table.send("release", { share_id: id });
  await expect(main).not.toContainText("wants to pay you");
  await shopper.press("Paid in cash");
  await expect(amount).toHaveValue("1.800");
  await shopper.press("Paid in cash");
  await expect(main).toContainText(/Left to pay\s?KD\s0\.000/);
});
