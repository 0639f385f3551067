import AxeBuilder from "@axe-core/playwright";
import { customersAt } from "../support/customers";
import { deskOf } from "../support/desk";
import { HOUSE, NEAR } from "../support/places";
import { openBistro } from "../support/reservations";
import { openTroubled } from "../support/troubled";
import { expect, server, test } from "./shopper";

test.use({ viewport: { width: 1024, height: 768 } });

const placeAt = (venue, changes = {}) => customersAt(server()).orderTea(venue, 4, changes);

test("staff take a delivery to the door, turn a reservation down, sell out, pause and read feedback", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await openBistro(api, {
    selling: { delivery: {} },
    branch: { hours: "always", zones: [NEAR] },
    feedback: {},
  });
  await placeAt(venue, { selling_types: "delivery", area_id: 1, address: HOUSE });
  await venue.reserve("19:00");
  await api.call("users/rate", { branch_id: venue.branchId, rate: 4, comment: "Good tea" });
  const desk = await deskOf(api, venue.id);
  await page.goto("/desk");
  await shopper.settle();
  // A poll can bring the next button before the last press is answered, which pressing it would abort.
  const press = async (name: string) => {
    await shopper.press(name);
    await shopper.settle();
  };
  await shopper.fill({ "This branch's key": desk.key });
  await press("Open the desk");

  const reservation = page.locator(".desk-card", { hasText: "Reservation #1" });
  await reservation.getByText("Reject").click();
  await reservation.getByRole("button", { name: "Yes, I am sure" }).click();
  await expect(reservation).toBeHidden();
  await shopper.settle();
  await shopper.follow("Ticket");
  await expect(page.locator(".ticket")).toContainText("Palm Street");
  await shopper.follow("Orders");
  for (const step of ["Accept", "Ready", "Out for delivery", "Delivered"]) await press(step);
  await expect(page.locator("#ended")).toContainText("Delivered");

  await page.getByText("Pause ordering").click();
  await press("30 minutes");
  await expect(page.getByRole("status")).toContainText("paused until");
  await press("Resume ordering");
  await expect(page.getByText("Pause ordering")).toBeVisible();
  await shopper.follow("Sold out");
  await press("Mark sold out");
  await expect(page.locator(".desk-stock li").first()).toHaveText(/Tea Sold out.*Put back on sale/);
  await shopper.follow("Feedback");
  await expect(page.getByRole("main")).toContainText(/★★★★☆.*Good tea/);
  expect([
    (await venue.listed())[0].status,
    (await desk.call("items")).body.items[0].sold_out,
  ]).toEqual([2, true]);
});

test("a new order appears with a sound, on a tablet that stays awake and shows when contact is lost", {
  tag: "@scripts",
}, async ({ page, context, shopper, api }) => {
  const venue = await api.openVenue();
  await page.addInitScript(`
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.tones += 1; start.call(this, when); };
    navigator.wakeLock.request = async (kind) => { window.keptAwake = kind; return { released: false, release() {} }; };
  `);
  await page.goto((await deskOf(api, venue.id)).link);
  await page.waitForFunction(() => window.keptAwake === "screen");
  await page.getByRole("heading", { name: /^New/ }).click();
  await expect(page.getByText("Tap to turn the sound on")).toBeHidden();
  expect(await page.evaluate("window.tones")).toBe(0);

  await placeAt(venue);
  await expect(page.locator("#fresh")).toContainText("Tea");
  await page.waitForFunction(() => window.tones > 0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await context.setOffline(true);
  await expect(page.getByRole("alert")).toContainText("The connection is lost");
  await shopper.press("Accept");
  await expect(page.locator(".error-summary")).toContainText("did not get through");
  await context.setOffline(false);
  await expect(page.getByText("The connection is lost")).toBeHidden();
  await shopper.press("Accept");
  await expect(page.locator("#cooking")).toContainText("Tea");
});

test("a second tap accepts no second order, and another branch's link does not take a tab over", {
  tag: "@scripts",
}, async ({ page, context, shopper, api }) => {
  const [venue, other] = [await api.openVenue(), await api.openVenue()];
  for (const _ of [1, 2]) await placeAt(venue);
  await page.clock.install();
  await page.goto((await deskOf(api, venue.id)).link);
  await shopper.settle();
  await page.clock.pauseAt(Date.now() + 60_000);
  const accept = page.getByRole("button", { name: "Accept" }).first();
  await accept.click();
  await expect(page.locator("#cooking .desk-card")).toHaveCount(1);
  await expect(accept).toHaveCSS("pointer-events", "none");
  await page.clock.resume();
  await expect(accept).toHaveCSS("pointer-events", "auto");

  await context.request.get((await deskOf(api, other.id)).link);
  await expect(page.getByRole("alert")).toContainText("Another branch's desk");
  await expect(page.locator(".desk-card")).toHaveCount(2);
});

test("a payment that needs a person is on the board until staff have dealt with it", async ({
  page,
  shopper,
}) => {
  await page.goto((await openTroubled(server())).desk.link);
  await shopper.settle();
  await shopper.follow("Payments that need you (1)");
  await expect(page.locator("#payment-problems")).toContainText(
    "Tap gives the payment of KD 1.000 the status “PUZZLED”",
  );
  await page.getByText("Mark as settled").click();
  await shopper.press("Yes, I am sure");
  await expect(page.locator("#payment-problems")).toHaveCount(0);
});
