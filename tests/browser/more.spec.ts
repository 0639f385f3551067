import { openTracked } from "../support/tracking";
import { expect, server, test } from "./shopper";

test("a customer reads the policies, chooses the dark theme and answers the survey", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/more");
  await shopper.follow(/^Policies/);
  await expect(page.locator(".rich-text strong")).toHaveText("until we accept it");
  await shopper.follow("Back");
  await shopper.follow(/^Settings/);
  await shopper.press("Dark");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await shopper.follow("Back");
  await shopper.follow(/^Feedback/);
  await page.locator(".scale-smile label").last().click();
  await page.getByRole("slider").fill("9");
  await page.getByLabel("Portions").check();
  await shopper.fill({ "Which dish should we add?": "Harees", "Your number": "5001 2345" });
  await shopper.press("Send feedback");
  await expect(page.locator(".error-summary")).toContainText("one to five stars");
  await expect(page.getByRole("slider")).toHaveValue("9");
  await page.locator("[for=rate-4]").click();
  await shopper.press("Send feedback");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thank you");
});

test("trackers start only after consent, and get each step once", async ({ page, shopper }) => {
  const venue = await openTracked(server());
  const outside: string[] = [];
  // No request leaves the machine. An empty script leaves each tracker's calls in its queue.
  await page.route(/^https:/, (route) => {
    outside.push(new URL(route.request().url()).pathname);
    return route.fulfill({ contentType: "text/javascript", body: "" });
  });
  await shopper.open(`http://${venue.domain}:${new URL(server().origin).port}${venue.menu}`);
  await shopper.add("Cake");
  expect(outside).toEqual([]);
  await shopper.press("Allow");
  await expect(page.locator(".consent")).toBeHidden();
  await shopper.follow("Tea");
  await shopper.press(/^Add to cart/);
  await shopper.goToCheckout();
  await shopper.fill({ Name: "Noor", "Phone number": "5001 2345" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder();
  const STEPS = ["ViewContent", "AddToCart", "InitiateCheckout", "Purchase"];
  await expect
    .poll(async () => (await venue.atMeta()).map(({ event_name }) => event_name).sort())
    .toEqual([...STEPS].sort());
  if (!shopper.hasScripts) return;

  const metaCalls = () =>
    page.evaluate(
      "fbq.queue.filter(([, , , options]) => options?.eventID).map((call) => [call[1], call[3].eventID])",
    );
  const sent = await venue.atMeta();
  await expect
    .poll(metaCalls)
    .toEqual(
      STEPS.map((step) => [step, sent.find(({ event_name }) => event_name === step).event_id]),
    );
  const GOOGLE = ["view_item", "add_to_cart", "begin_checkout", "purchase"];
  expect(
    await page.evaluate(`[
      dataLayer.filter((call) => call[0] === "event").map((call) => call[1]),
      dataLayer.filter((entry) => entry.ecommerce).map((entry) => entry.event),
      [...ttq].filter(([method]) => method === "track").map((call) => call[1]),
      snaptr.queue.filter((call) => call[2]?.currency).map((call) => call[1]),
    ]`),
  ).toEqual([GOOGLE, GOOGLE, STEPS, ["VIEW_CONTENT", "ADD_CART", "START_CHECKOUT", "PURCHASE"]]);
  expect(outside.sort()).toEqual([
    "/en_US/fbevents.js",
    "/gtag/js",
    "/gtm.js",
    "/i18n/pixel/events.js",
    "/scevent.min.js",
  ]);
  await page.reload();
  await page.waitForFunction(() => window.fbq?.queue.some((call) => call[1] === "PageView"));
  expect(await metaCalls()).toEqual([]);
});
