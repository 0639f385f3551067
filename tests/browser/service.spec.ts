import type { Page } from "@playwright/test";
import { customersAt, newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { at, DAY, openBistro } from "../support/reservations";
import { newDevice } from "../support/stand-ins/push";
import { expect, Shopper, server, test } from "./shopper";

const customers = () => customersAt(server());
const linkTo = (venue, { id, ref }) => `/${venue.id}/order/${id}?ref=${ref}`;

/** A second tab, with steps that wait for each answer. */
async function openDesk(page: Page, hasScripts: boolean, link: string) {
  const tab = await page.context().newPage();
  const shopper = new Shopper(tab, hasScripts);
  await tab.goto(link);
  const settled =
    (step: (name: string | RegExp) => Promise<void>) => async (name: string | RegExp) => {
      await shopper.settle();
      await step(name);
      await shopper.settle();
    };
  return {
    tab,
    press: settled((name) => shopper.press(name)),
    follow: settled((name) => shopper.follow(name)),
    unfold: settled((name) => tab.locator("summary", { hasText: name }).first().click()),
  };
}

test("a customer follows a promise, a delay and a change, says that they are outside, and the day adds up", async ({
  page,
  shopper,
  api,
}) => {
  const [venue, phone] = [await api.openVenue({ order_updates: ["sms"] }), newPhone()];
  const order = await customers().orderTea(venue, 4, { phone });
  await shopper.open(linkTo(venue, order));
  await shopper.press("Text me by SMS");
  await expect(page.getByText(/Updates go by SMS to/)).toBeVisible();
  const staff = await openDesk(page, shopper.hasScripts, (await deskOf(api, venue.id)).link);
  const card = staff.tab.locator(".desk-card");

  await staff.tab.getByLabel("Tell the customer it will be ready in").selectOption("30");
  await staff.press("Accept");
  await expect(card).toContainText("Promised for:");
  await staff.unfold("Running late");
  await staff.press("20 minutes");
  await expect(card).toContainText("Delayed to:");
  await staff.follow("Change or refund");
  await staff.tab.getByLabel("4 × Tea").selectOption("1");
  await staff.tab.getByLabel("Goodwill refund").fill("0.25");
  await staff.tab.locator("#change").getByLabel("Reason").selectOption("sold_out");
  await staff.press("Check the change");
  await expect(staff.tab.locator("#change")).toContainText(/Taken off the amount to pay.*0.750/);
  await staff.tab.locator("#change").getByRole("button", { name: "Yes, I am sure" }).click();
  await expect(card).toContainText(/3 ×Tea.*1 ×Tea Removed.*Collect KD.1.250/);

  await page.bringToFront();
  if (!shopper.hasScripts) await shopper.follow("Refresh the status");
  const [, promise] = /Delayed to: .*?(\d+:\d\d)/.exec(await card.textContent());
  await expect(page.getByRole("main")).toContainText(
    /running late.*has run out.*Left to payKD.1.250/,
    { timeout: 15_000 },
  );
  await expect(page.locator(".order-head")).toContainText(promise);
  await shopper.press("I’m here");
  await expect(page.getByText(/The staff were told/)).toBeVisible();
  await shopper.follow("Back to the menu");
  await expect(page.locator(".live-orders")).toContainText("Order #1 · Being prepared");

  await staff.follow("Find an order");
  await staff.tab.getByLabel("Number, name or phone").fill(phone.slice(-6));
  await staff.press("Find");
  await expect(card).toContainText("The customer is outside");
  await expect(staff.tab.getByText("Waiting outside:")).toBeVisible({ timeout: 15_000 });
  for (const step of ["Ready", "Handed over", "Undo", "Handed over"]) await staff.press(step);
  await staff.follow("Close the day");
  await expect(staff.tab.getByRole("main")).toContainText(
    /Total after goodwillKD.1.250.*CashKD.1.250.*3 × Tea/,
  );
  await expect.poll(async () => (await customers().messagesTo(phone)).length).toBe(4);
});

test("staff work a day's reservations and orders for later, and count an option", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await openBistro(api, { selling: { car_pickup: { scheduling: {} } } });
  await venue.move((await venue.reserve("19:00")).body.reservation.id, 1);
  await customers().orderTea(venue, 1, { scheduled_at: at("20:00") });
  const staff = await openDesk(page, shopper.hasScripts, (await deskOf(api, venue.id)).link);
  const card = staff.tab.locator(".desk-card");
  await staff.press("Accept");
  await expect(card).toHaveCount(0);
  await staff.follow("For later 1");
  await expect(card).toContainText("Confirmed");

  await staff.follow("Reservations");
  await staff.tab.getByRole("textbox", { name: "Day" }).fill(DAY);
  await staff.press("Show");
  await staff.unfold("They have left");
  await expect(card.getByText(/^This is early/).locator("visible=true")).toHaveCount(1);
  await staff.press("Yes, I am sure");
  await expect(card).toContainText("Completed");
  await staff.press("Undo");
  await expect(card).toContainText("Confirmed");

  await staff.follow("Sold out");
  const oat = staff.tab.locator(".desk-stock li", { hasText: "Oat" });
  await oat.getByLabel("More for Oat").click();
  await oat.getByLabel("How many are left").fill("٧");
  await oat.getByRole("button", { name: "Confirm" }).click();
  await expect(oat).toContainText("Left: 7");
  await staff.tab.getByLabel("More for Tea").click();
  await staff.press("Mark sold out until the next opening");
  await expect(staff.tab.locator(".desk-stock li").first()).toContainText(
    /Sold out.*Back on sale: .*5:00/,
  );
});

test.describe("with scripts", { tag: "@scripts" }, () => {
  test("an open ticket and the Sold out page follow what happens elsewhere", async ({
    page,
    api,
  }) => {
    const venue = await api.openVenue();
    const [order, desk] = [await customers().orderTea(venue), await deskOf(api, venue.id)];
    const staff = await openDesk(page, true, desk.link);
    await staff.follow("Ticket");
    await expect(staff.tab.locator(".ticket")).toContainText("Collect");
    await api.call(`webapp/order/${order.id}/${order.ref}/cancel`, {});
    await expect(staff.tab.locator(".ticket")).toContainText("Cancelled", { timeout: 15_000 });
    await expect(staff.tab.locator(".ticket")).not.toContainText("Collect");
    await staff.follow("Sold out");
    await desk.call("items/1", { sold_out: true });
    await expect(staff.tab.locator(".desk-stock li").first()).toContainText("Put back on sale", {
      timeout: 15_000,
    });
  });

  test("a browser subscribes to an order and to a desk, and its worker shows the push", async ({
    page,
    context,
    shopper,
    api,
  }) => {
    const venue = await api.openVenue();
    const { push_key } = (await api.call(`webapp/v5/restaurant/${venue.id}`)).body.restaurant;
    const device = await newDevice(server().push, push_key);
    // Chromium subscribes only at Google's own service, so that one step is the stand-in's.
    await context.addInitScript(({ endpoint, ...keys }) => {
      const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
      PushManager.prototype.getSubscription = async () => (localStorage.key1 ? subscription : null);
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.key1 = applicationServerKey;
        return subscription;
      };
    }, device.subscription);
    await context.grantPermissions(["notifications"]);
    const desk = await deskOf(api, venue.id);
    await shopper.open(linkTo(venue, await customers().orderTea(venue)));
    await shopper.press("Notify me on this device");
    await expect(page.getByText("This device will be notified.")).toBeVisible();
    expect(await page.evaluate(() => localStorage.key1)).toBe(push_key);

    const staff = await openDesk(page, true, desk.link);
    await staff.press("Ring this device even when it is asleep");
    await expect(staff.tab.getByText("Stop the notifications")).toBeVisible();
    await staff.press("Accept");
    await expect.poll(device.received).toHaveLength(1);
    await customers().orderTea(venue);
    await expect.poll(device.received).toHaveLength(2);

    // Chromium's getNotifications() forgets for good one that is stored but not yet on display.
    // So the list is read only once, after the worker has shown both.
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      const show = self.registration.showNotification.bind(self.registration);
      self.shownCount = 0;
      self.registration.showNotification = async (...notification) => {
        await show(...notification);
        self.shownCount++;
      };
    });
    const session = await context.newCDPSession(page);
    const registered = new Promise((resolve) =>
      session.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      ),
    );
    await session.send("ServiceWorker.enable");
    for (const push of await device.received())
      await session.send("ServiceWorker.deliverPushMessage", {
        origin: server().origin,
        registrationId: await registered,
        data: JSON.stringify(push),
      });
    await expect.poll(() => worker.evaluate(() => self.shownCount)).toBe(2);
    const shown = await page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
    expect(shown.sort()).toEqual(["Corner Café · Order #1", "New order #2"]);

    await staff.press("Log out");
    await expect.poll(async () => (await desk.call("board")).body.push_devices).toEqual([]);
  });
});
