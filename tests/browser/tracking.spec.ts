import { openTracked } from "../support/tracking";
import { expect, NOOR, server, test } from "./shopper";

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
  await shopper.fill(NOOR);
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
