import { HILLS } from "../support/places";
import { openFullChain } from "../support/remembering";
import { logIn } from "./other-device";
import { expect, test } from "./shopper";

const RECIPIENT = { "Recipient's name": "Omar", "Recipient's phone": "50012346" };
const ROSE_STREET = { Street: "Rose Street", "House number": "7" };

async function firstCheckout({ shopper, api }) {
  const chain = await openFullChain(api);
  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.deliverTo(chain, "Old Town");
  await shopper.fillContact();
}

test("a first address stays the customer's own when the gift box is ticked", async ({
  page,
  shopper,
  api,
}) => {
  const own = { Street: "Palm Street", "House number": "7", Directions: "Blue door" };
  await firstCheckout({ shopper, api });
  await shopper.fill(own);
  await shopper.setGift(true);
  await shopper.expectFields({ Street: "", "House number": "", Directions: "" });
  await shopper.fill({ ...RECIPIENT, ...ROSE_STREET });
  await shopper.leaveCheckout();
  await shopper.follow(/^Go to checkout/);
  await shopper.settle();
  await shopper.setGift(false);
  await shopper.expectFields(own);
  await shopper.setGift(true);
  // The two share a house number, which must not be taken for a leftover.
  await shopper.expectFields({ ...ROSE_STREET, Directions: "" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Rose Street");
  await expect(page.getByRole("main")).not.toContainText("Blue door");
});

test("a refused gift keeps its address type, and lists its problems in the form's order", async ({
  page,
  shopper,
  api,
}) => {
  await firstCheckout({ shopper, api });
  await shopper.setGift(true);
  await page.getByLabel("Apartment", { exact: true }).check();
  await shopper.fill({
    ...RECIPIENT,
    "Recipient's phone": "123",
    Building: "4",
    "Apartment number": "12",
  });
  await shopper.press(/^Place order/);
  await expect(page.locator(".error-summary li")).toHaveText([/phone number/, /Street/]);
  await shopper.settle();
  await expect(page.getByLabel("Apartment", { exact: true })).toBeChecked();
  await shopper.fill({ ...RECIPIENT, Street: "Rose Street" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Rose Street", "Apartment");
});

for (const ending of ["ordered", "given up"]) {
  test(`once a gift is ${ending}, the address that was last chosen is back`, async ({
    page,
    shopper,
    api,
  }) => {
    const { chain, elsewhere } = await logIn({ page, shopper, api }, "Home Street");
    await elsewhere.saveAddress(HILLS, "Work Street");
    await shopper.goToCheckout();
    await shopper.fill({ Directions: "Blue door" });
    await shopper.press("Change");
    await shopper.press(/Work Street/);
    await shopper.expectFields({ Street: "Work Street" });
    await shopper.setGift(true);
    await shopper.press("Change");
    await page
      .locator(".place-list")
      .getByRole("button", { name: /^Old Town/ })
      .last()
      .click();
    await expect(page.locator("form .place")).toContainText("Old Town");
    await shopper.fill({ ...RECIPIENT, ...ROSE_STREET });
    if (ending === "ordered") {
      await shopper.press(/^Place order/);
      await shopper.expectOrder("Rose Street");
    } else {
      await shopper.leaveCheckout();
      await shopper.press("Empty the cart");
      await shopper.saved();
    }
    await shopper.open(chain.delivery);
    await shopper.add("Tea");
    await shopper.goToCheckout();
    await shopper.expectFields({ Street: "Work Street" });
  });
}
