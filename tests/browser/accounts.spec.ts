import { newPhone, WITH_WALLET } from "../support/customers";
import { openChain } from "../support/places";
import { STRIPE_KEYS } from "../support/stand-ins/stripe";
import { expect, NOOR, test } from "./shopper";

test("a customer logs in at checkout, tops up and pays from the wallet", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue(WITH_WALLET);
  await shopper.open(venue.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill({ "Note for the venue": "Gate 2" });
  await shopper.press("Log in");
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
  await shopper.logIn();
  await expect(page.getByLabel("Note for the venue")).toHaveValue("Gate 2");

  for (const link of ["Profile", /^Wallet KD.0.000/, "Top up", /^Starter/])
    await shopper.follow(link);
  await shopper.press(/^Pay KD.2.000/);
  await shopper.press("Approve");
  await expect(page.locator(".balance")).toContainText("KD 2.500");

  await shopper.open(`${venue.menu}/checkout`);
  await page.getByLabel("Use my wallet").check();
  if (!shopper.hasScripts) await shopper.press("Update what is left to pay");
  await shopper.press(/^Place order KD.0.000/);
  await shopper.expectOrder("Paid from wallet", "Gate 2");
  await page.getByText("Cancel this order").click();
  await shopper.press("Yes, cancel it");
  await expect(page.getByRole("main")).toContainText("is back in it");
  await shopper.press("Order again");
  await expect(shopper.cartLines).toHaveText([/Tea/]);
});

test("a customer finds an order in their history, and logs out", async ({ page, shopper, api }) => {
  const venue = await api.openVenue();
  await shopper.open(`/${venue.id}/login?returnTo=${venue.menu}`);
  await shopper.logIn();
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.press(/^Place order/);
  await shopper.expectOrder();

  for (const link of ["Profile", /^Your orders/]) await shopper.follow(link);
  // Not the address, which changes before the page does.
  await expect(page.getByRole("heading", { name: "Your orders", level: 1 })).toBeVisible();
  await page.locator(".row-link").click();
  await shopper.expectOrder("Tea", "Noor");
  await shopper.follow("Profile");
  await shopper.press("Log out");
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Noor");
});

test("a guest is declined, tries again, and follows the order", async ({ page, shopper, api }) => {
  const venue = await api.openVenue(WITH_WALLET);
  await shopper.open(venue.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill(NOOR);
  await page.getByLabel("KNET").check();
  await shopper.press(/^Place order/);
  await shopper.press("Decline");
  await expect(page.getByRole("link", { name: "Cart 1" })).toBeVisible();
  await shopper.press(/^Try again KD.0.500/);
  await shopper.press("Approve");
  await shopper.expectOrder("KNET · Practice money");

  await api.operate(`orders/${/\d+$/.exec(page.url())}/status`, { status: 1 });
  if (!shopper.hasScripts) await shopper.follow("Refresh the status");
  await expect(page.locator(".timeline [aria-current]")).toContainText("Being prepared", {
    timeout: 20_000,
  });
  await shopper.follow("Printable receipt");
  await expect(page).toHaveURL(/details/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(page.getByText(/^practice-/)).toBeVisible();
});

test("a guest verifies their phone and pays on the gateway's own site", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue({ payments: ["online"], verify_guests: true });
  await api.operate("gateways", { business: venue.id, gateway: "stripe", ...STRIPE_KEYS });
  const phone = newPhone();
  await shopper.open(venue.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill({ ...NOOR, "Phone number": phone });
  await shopper.press(/^Place order/);
  await shopper.enterCode(phone);
  await page.keyboard.press("Enter");
  await shopper.follow("Return to the venue");
  await shopper.expectOrder("Paid", /pi_\d+/);
});

test("a customer registers with a password, saves an address and deletes the account", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await openChain(api, { disable_otp: true });
  await shopper.open(`/${venue.id}/locations`);
  await shopper.follow("I am new here");
  await shopper.fill({ ...NOOR, Password: "olive branch" });
  await shopper.press("Create an account");
  await shopper.follow("Add an address");
  await page.getByLabel("Area or country").selectOption("Old Town");
  await shopper.fill({ Street: "Palm Street", "House number": "7" });
  await page.keyboard.press("Enter");
  await expect(page.locator(".panel")).toContainText("Old Town Default");

  await shopper.follow("Profile");
  await shopper.follow(/^Your details/);
  await page.locator("summary", { hasText: "Delete my account" }).click();
  await page.getByLabel("I want to delete my account").check();
  await shopper.press("Delete it now");
  await expect(page.getByRole("main")).toContainText("Your account has been deleted");
});
