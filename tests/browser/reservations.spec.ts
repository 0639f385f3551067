import { at, DAY, openBistro } from "../support/reservations";
import { expect, test } from "./shopper";

async function chooseDay(page, shopper, date) {
  await page.getByLabel("Guests").selectOption("4");
  await page.getByLabel("Day", { exact: true }).selectOption(date);
  if (!shopper.hasScripts) await shopper.press("Show the free times");
  await page.locator(`[name=time][value="${at("19:00")}"]`).check();
}

test("a guest reserves a table of their choice, saves it to a calendar and cancels it", async ({
  page,
  shopper,
  api,
}) => {
  const tables = [
    { name: "Window", seats: 4 },
    { name: "Garden", seats: 6 },
  ];
  const venue = await openBistro(api, { tables, reservations: { choose_table: true } });
  await shopper.open(`/${venue.id}`);
  await shopper.follow(/^Reserve a table/);
  await shopper.fill({ Name: "Noor" });
  await chooseDay(page, shopper, DAY);
  await page.getByLabel("Table", { exact: true }).selectOption("2");
  await shopper.press("Reserve");
  await expect(page.locator(".error-summary")).toHaveText(/Enter your phone number/);
  await shopper.fill({ "Phone number": "5001 2345" });
  await shopper.press("Reserve");
  await expect(page.getByRole("main")).toContainText(
    /Reservation #1.*Noor.*Waiting for the venue.*7:00.*4 guests.*Garden/,
  );

  const download = page.waitForEvent("download");
  await shopper.follow("Add to calendar");
  expect((await download).suggestedFilename()).toBe("reservation-1.ics");

  await venue.move((await venue.listed())[0].id, 1);
  if (shopper.hasScripts)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  else await shopper.follow("Refresh the status");
  await expect(page.locator(".pill")).toHaveText("Confirmed");

  await page.getByText("Cancel this reservation").click();
  await shopper.press("Yes, cancel it");
  await expect(page.locator(".pill")).toHaveText("Cancelled");
});

test("a customer orders ahead with a reservation, and finds it in their history", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await openBistro(api, { reservations: { order_ahead: true } });
  await shopper.open(`/${venue.id}/login?returnTo=${encodeURIComponent(`${venue.form}?party=1`)}`);
  await shopper.logIn();
  await chooseDay(page, shopper, DAY);
  await shopper.press("Order ahead, then reserve");
  await shopper.add("Feast");
  await shopper.goToCheckout();
  await expect(page.locator(".plan-bar")).toContainText(/7:00.*4 guests/);
  await shopper.press(/^Place order/);
  await shopper.follow(/^Your order/);
  await shopper.expectOrder("Feast", "Scheduled");
  await shopper.follow("Profile");
  await shopper.follow(/^Your reservations/);
  await expect(page.locator(".row-link")).toHaveText([/7:00.*Waiting for the venue · 4 guests/]);
});
