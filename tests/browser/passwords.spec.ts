import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { expect, test } from "./shopper";

const PASSWORD = "olive branch";

async function venueWithDana(api) {
  const venue = await api.openVenue({ disable_otp: true });
  const phone = newPhone();
  await api.call("webapp/register", {
    branch_id: venue.branchId,
    phone,
    name: "Dana",
    password: PASSWORD,
  });
  return { venue, phone };
}

test("staff send a customer a link, with which they choose a password and then change their number", async ({
  page,
  shopper,
  api,
}) => {
  const { venue, phone } = await venueWithDana(api);
  await page.goto((await deskOf(api, venue.id)).link);
  await shopper.follow("Customers");
  await shopper.fill({ "Phone number": phone.slice(4) });
  await shopper.press("Find");
  await expect(page.getByRole("article")).toContainText("Dana");
  await shopper.press("Make a password reset link");
  const link = await page.getByLabel("Password reset link").inputValue();
  await page.setViewportSize({ width: 390, height: 844 });
  const tabs = await page.locator(".desk-top nav a").all();
  const boxes = await Promise.all(tabs.map((tab) => tab.boundingBox()));
  // On a phone they stand in two even rows.
  expect(boxes.map(({ y }) => y === boxes[0].y)).toEqual([
    ...Array(4).fill(true),
    ...Array(4).fill(false),
  ]);
  if (shopper.hasScripts) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await shopper.press("Copy the link");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  }

  await page.context().clearCookies();
  await page.goto(link);
  expect(page.url()).not.toContain("secret");
  await shopper.settle();
  await shopper.fill({ "New password": "short" });
  await shopper.press("Save and log in");
  await expect(page.locator(".error-summary")).toContainText("8");
  await shopper.fill({ "New password": "date palm tree" });
  await shopper.press("Save and log in");
  await expect(page.getByText("Your new password is saved.")).toBeVisible();

  await shopper.follow(/^Your details/);
  const [form, newNumber] = [page.locator("#new-phone"), newPhone()];
  await expect(form.getByLabel("Phone number")).toHaveValue(new RegExp(phone.slice(-4)));
  await form.getByLabel("Phone number").fill(newNumber);
  await form.getByLabel("Password").fill(PASSWORD);
  await shopper.press("Change number");
  await expect(form.locator(".field-error")).toContainText("wrong");
  await form.getByLabel("Password").fill("date palm tree");
  await shopper.press("Change number");
  await expect(page.getByText("Saved.")).toBeVisible();
  const login = { branch_id: venue.branchId, phone: newNumber, password: "date palm tree" };
  expect((await api.call("webapp/login", login)).body.user.name).toBe("Dana");

  await page.goto(link);
  await expect(page.getByRole("main")).toContainText("This link no longer works");
});

test("once passcodes are on, a password brings a customer's earlier account back", async ({
  page,
  shopper,
  api,
}) => {
  const { venue, phone } = await venueWithDana(api);
  await venue.republish({ disable_otp: false });
  await page.goto(`/${venue.id}/login`);
  await shopper.settle();
  await shopper.fill({ "Phone number": phone });
  await shopper.press("Send me a code by SMS");
  await shopper.enterCode(phone);
  await shopper.press("Log in");
  await expect(page.getByRole("heading", { name: "What is your name?" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Dana");
  await expect(page.getByRole("main")).toContainText(/I had an account here.*Continue/);
  await shopper.fill({ Password: PASSWORD });
  await shopper.press("Bring it here");
  await expect(page.getByText("are now in this account")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Dana");
});
