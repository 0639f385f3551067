import { openFullChain, PASSWORD } from "../support/remembering";
import { logIn } from "./other-device";
import { expect, NOOR, test } from "./shopper";

const NOTE = { "Note for the venue": "No nuts" };

async function pickupCheckout({ shopper, api }) {
  const chain = await openFullChain(api);
  await shopper.open(chain.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.settle();
  return chain;
}

for (const when of ["Now", "Later"]) {
  test(`"${when}" on the time page overrules a time that checkout never sent`, {
    tag: "@scripts",
  }, async ({ page, shopper, api }) => {
    await pickupCheckout({ shopper, api });
    await page.getByLabel("Later", { exact: true }).check();
    await shopper.chooseSlot(1, /^5:00.AM/);
    await shopper.fill(NOTE);
    await shopper.follow("Cart 1");
    await page.locator(".plan-bar a").last().click();
    await page.locator(`[name=when][value=${when.toLowerCase()}]`).check();
    if (when === "Later") await shopper.chooseSlot(3, /^3:00.PM/);
    const slot = await page.getByLabel("Time", { exact: true }).inputValue();
    await shopper.press("Confirm");
    await shopper.follow(/^Go to checkout/);
    // The note is filled in last.
    await shopper.expectFields(NOTE);
    await expect(page.locator("[name=when]:checked")).toHaveValue(when.toLowerCase());
    if (when === "Later") await expect(page.getByLabel("Time", { exact: true })).toHaveValue(slot);
  });
}

test("a note outlasts swapping the only dish, but not Empty the cart", async ({ shopper, api }) => {
  await pickupCheckout({ shopper, api });
  await shopper.fill(NOTE);
  if (shopper.hasScripts) await shopper.follow("Cart 1");
  else await shopper.leaveCheckout();
  await shopper.press("Remove Tea");
  await shopper.follow("Browse the menu");
  await shopper.add("Cake");
  await shopper.goToCheckout();
  await shopper.expectFields(NOTE);

  await shopper.leaveCheckout();
  await shopper.press("Empty the cart");
  await shopper.follow("Browse the menu");
  await shopper.add("Cake");
  await shopper.goToCheckout();
  await shopper.expectFields({ "Note for the venue": "" });
});

test("a note outlasts a login that ended elsewhere, and the login page says why", async ({
  page,
  shopper,
  api,
}) => {
  const { elsewhere } = await logIn({ page, shopper, api }, "Palm Street");
  await shopper.goToCheckout();
  await shopper.fill(NOTE);
  await elsewhere.changePassword();
  await shopper.press(/^Place order/);
  await expect(page.getByText("You have been logged out")).toBeInViewport();
  await shopper.fill({ "Phone number": elsewhere.phone, Password: elsewhere.password });
  await page.keyboard.press("Enter");
  await shopper.expectFields({ ...NOTE, Street: "Palm Street" });
});

test("a fast checkout keeps what was typed when a line changes", async ({ page, shopper, api }) => {
  const chain = await openFullChain(api, { selling: { dinein: { fast_checkout: true } } });
  await shopper.open(`/${chain.id}?table=2`);
  await shopper.add("Tea");
  await shopper.add("Cake");
  await shopper.cartBar.click();
  await shopper.fill({ ...NOOR, ...NOTE });
  await shopper.press("One more Tea");
  await expect(shopper.cartLines.locator("b")).toHaveText(["2", "1"]);
  await shopper.expectFields({ Name: "Noor", ...NOTE });
  await shopper.fill({ "Note for the venue": "No milk" });
  await shopper.press("Remove Cake");
  await expect(shopper.cartLines).toHaveCount(1);
  await shopper.saved();
  await page.getByLabel("Name").press("Enter");
  await shopper.expectOrder("No milk", "Noor");
});

for (const button of ["Forget my details", "Log out"]) {
  test(`"${button}" erases what the tab has kept`, { tag: "@scripts" }, async ({
    page,
    shopper,
    api,
  }) => {
    const isGuest = button !== "Log out";
    const chain = isGuest
      ? await pickupCheckout({ shopper, api })
      : (await logIn({ page, shopper, api })).chain;
    const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
    await shopper.deliverTo(chain, "Old Town");
    await shopper.fillContact();
    await shopper.leaveCheckout();
    await shopper.follow(/^Go to checkout/);
    await shopper.settle();
    await shopper.fill({ Street: "Secret Street" });
    await expect.poll(kept).toContain("Secret Street");
    await shopper.follow("Profile");
    await shopper.press(button);
    await expect.poll(kept).not.toContain("Secret Street");
    await shopper.deliverTo(chain, "Old Town");
    await shopper.expectFields({ Street: "" });
  });
}

test("Order again drops an abandoned checkout's name and time, and says so", async ({
  page,
  shopper,
  api,
}) => {
  const chain = await openFullChain(api);
  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.deliverTo(chain, "Old Town");
  await shopper.fillContact();
  await shopper.fill({ Street: "Palm Street", "House number": "7" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder();
  const order = page.url();

  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await page.getByLabel("Name", { exact: true }).fill("Abandoned");
  await page.getByLabel("Later", { exact: true }).check();
  await shopper.leaveCheckout();
  await shopper.open(order);
  await shopper.press("Order again");
  await expect(page.getByText("The time that you chose earlier was cleared")).toBeInViewport();
  await shopper.follow(/^Go to checkout/);
  await shopper.expectFields({ Name: "Noor" });
  await expect(page.locator("[name=when]:checked")).toHaveValue("now");
});

test("the profile keeps neither used passwords nor an old notice", async ({
  page,
  shopper,
  api,
}) => {
  const { chain } = await logIn({ page, shopper, api });
  await shopper.saved();
  await shopper.open(`/${chain.id}/profile`);
  await shopper.fill({ "Current password": PASSWORD, "New password": "date palm tree" });
  await shopper.press("Change password");
  await expect(page.getByText("Saved.")).toBeVisible();
  await shopper.expectFields({ "Current password": "", "New password": "" });
  await shopper.fill({ Email: "dana@" });
  await shopper.press("Save");
  await expect(page.locator(".error-summary")).toBeVisible();
  await expect(page.getByText("Saved.")).toHaveCount(0);
});
