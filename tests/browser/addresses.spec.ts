import { HILLS, OLD_TOWN } from "../support/places";
import { PASSWORD } from "../support/remembering";
import { logIn } from "./other-device";
import { expect, test } from "./shopper";

for (const ending of ["changePassword", "deleteAccount"]) {
  test(`after ${ending} on another device, nothing of the account is offered here`, async ({
    page,
    shopper,
    api,
  }) => {
    const { chain, elsewhere } = await logIn({ page, shopper, api }, "Palm Street");
    await shopper.goToCheckout();
    await shopper.fill({ Directions: "Blue door" });
    await shopper.leaveCheckout();
    await elsewhere[ending]();

    await shopper.follow("Profile");
    await expect(page.getByText("You have been logged out")).toBeInViewport();
    await expect(page.getByRole("main")).not.toContainText(/Dana|Palm Street|\+965/);
    await shopper.open(`/${chain.id}/login?register`);
    await shopper.expectFields({ "Phone number": "" });
    await shopper.fill({ Name: "Omar", "Phone number": "5001 2399", Password: PASSWORD });
    await shopper.press("Create an account");
    await expect(page.getByRole("button", { name: "Log out" })).toBeVisible();
    await shopper.deliverTo(chain, "Old Town");
    await shopper.expectFields({ Name: "Omar", Street: "", Directions: "" });
  });
}

test("checkout follows the account's name and addresses, wherever they are changed", async ({
  page,
  shopper,
  api,
}) => {
  const { chain, elsewhere, location } = await logIn({ page, shopper, api }, "Palm Street");
  await shopper.goToCheckout();
  await shopper.expectFields({ Name: "Dana", Street: "Palm Street" });
  await shopper.leaveCheckout();
  await elsewhere.rename("Dana Saleh");
  await elsewhere.saveAddress(HILLS, "Mill Road", location);
  await shopper.follow(/^Go to checkout/);
  await shopper.expectFields({ Name: "Dana Saleh", Street: "Mill Road" });
  await expect(page.locator(".place")).toContainText("Hills");

  const office = await elsewhere.saveAddress(OLD_TOWN, "Office Street");
  await shopper.press("Change");
  await shopper.press(/Office Street/);
  await shopper.expectFields({ Street: "Office Street" });
  await shopper.leaveCheckout();
  await elsewhere.saveAddress(OLD_TOWN, "Tower Street", office);
  await shopper.open(`${chain.delivery}/checkout`);
  await shopper.expectFields({ Street: "Tower Street" });
  await elsewhere.deleteAddress(office);
  await page.reload();
  await shopper.expectFields({ Street: "" });
});

test("each area keeps its own address, and Save address stays ticked", async ({
  page,
  shopper,
  api,
}) => {
  const { chain } = await logIn({ page, shopper, api });
  await shopper.deliverTo(chain, "Old Town");
  await shopper.fill({ Street: "Palm Street", "House number": "7" });
  await page.getByLabel("Save this address").check();
  for (const [area, street] of [
    ["Hills", ""],
    ["Old Town", "Palm Street"],
    ["Hills", "Office Street"],
  ]) {
    await shopper.press("Change");
    await shopper.press(RegExp(`^${area}`));
    await expect(page.locator("form .place")).toContainText(area);
    await shopper.expectFields({ Street: street });
    await expect(page.getByLabel("Save this address")).toBeChecked();
    if (!street) await shopper.fill({ Street: "Office Street" });
  }
});

test("a gift's address and the customer's own never mix", async ({ page, shopper, api }) => {
  const { chain } = await logIn({ page, shopper, api });
  const own = { Street: "Palm Street", "House number": "7", Directions: "Blue door" };
  const isGift = page.getByLabel("Send this as a gift");
  await shopper.deliverTo(chain, "Old Town");
  await shopper.fill(own);
  await page.getByLabel("Save this address").check();
  await shopper.leaveCheckout();
  await shopper.follow(/^Go to checkout/);
  await shopper.settle();

  await shopper.setGift(true);
  await shopper.fill({
    "Recipient's name": "Omar",
    "Recipient's phone": "50012346",
    Street: "Rose Street",
    "House number": "9",
  });
  await shopper.expectFields({ Street: "Rose Street", Directions: "" });
  await shopper.leaveCheckout();
  await shopper.follow(/^Go to checkout/);
  await shopper.settle();
  await isGift.uncheck();
  if (!shopper.hasScripts) await shopper.press(/^Place order/);
  await shopper.expectFields(own);

  await isGift.check();
  if (!shopper.hasScripts) {
    await shopper.press(/^Place order/);
    await expect(page.locator(".error-summary")).toContainText("A gift has its own address");
    await expect(page.getByLabel("Street")).toHaveAccessibleDescription(/A gift has its own/);
  }
  await shopper.expectFields({ Street: "Rose Street" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Rose Street", "Omar");
  await expect(page.getByRole("main")).not.toContainText("Blue door");
  await shopper.open(`/${chain.id}/locations`);
  await expect(page.getByRole("main")).toContainText("No saved addresses");
  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.expectFields(own);
});

for (const [change, street] of [
  ["edited", "New Street"],
  ["deleted", ""],
]) {
  test(`directions that were added to a saved address end when it is ${change}`, async ({
    page,
    shopper,
    api,
  }) => {
    const { chain, elsewhere, location } = await logIn({ page, shopper, api }, "Old Street");
    await shopper.goToCheckout();
    await shopper.fill({ Directions: "Ring twice" });
    await shopper.press(/^Place order/);
    await shopper.expectOrder("Ring twice");
    await shopper.press("Order again");
    await shopper.follow(/^Go to checkout/);
    await shopper.expectFields({ Street: "Old Street", Directions: "Ring twice" });

    if (street) await elsewhere.saveAddress(OLD_TOWN, street, location);
    else await elsewhere.deleteAddress(location);
    await shopper.open(`${chain.delivery}/checkout`);
    await shopper.expectFields({ Street: street, Directions: "" });
  });
}

test("a checkout that was left open does not bring the account's old details back", async ({
  page,
  shopper,
  api,
}) => {
  const { elsewhere, location } = await logIn({ page, shopper, api }, "Old Street");
  await shopper.goToCheckout();
  await elsewhere.rename("Dana Saleh");
  await elsewhere.saveAddress(OLD_TOWN, "New Street", location);
  await shopper.fill({ "Phone number": "12", Directions: "Ring twice" });
  await shopper.press(/^Place order/);
  await expect(page.locator(".error-summary")).toBeVisible();
  await shopper.leaveCheckout();
  await shopper.follow(/^Go to checkout/);
  await shopper.settle();
  await shopper.expectFields({
    Name: "Dana Saleh",
    Street: "New Street",
    Directions: "Ring twice",
  });
});

test("unsent changes to one saved address are not laid over another", { tag: "@scripts" }, async ({
  page,
  shopper,
  api,
}) => {
  const { elsewhere } = await logIn({ page, shopper, api }, "Home Street");
  await elsewhere.saveAddress(OLD_TOWN, "Work Street");
  await shopper.goToCheckout();
  await shopper.expectFields({ Street: "Home Street" });
  for (const _ of ["another address", "the same one again"]) {
    await shopper.settle();
    await shopper.fill({
      "House number": "12",
      Directions: "Gate 1234",
      "Note for the venue": "No nuts",
    });
    await shopper.follow("Cart 1");
    await page.locator(".plan-bar a").first().click();
    await shopper.press(/Work Street/);
    await shopper.follow(/^Go to checkout/);
    await shopper.expectFields({
      "Note for the venue": "No nuts",
      Street: "Work Street",
      "House number": "7",
      Directions: "",
    });
  }
});
