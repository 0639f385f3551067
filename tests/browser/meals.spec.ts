import { WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { DINER, MEAL, PIZZA } from "../support/diner";
import { expect, NOOR, test } from "./shopper";

test("a customer builds a meal, changes it in the cart, takes a suggestion and gets a tax invoice", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue({
    ...DINER,
    suggestions: ["Cookie"],
    selling: { car_pickup: { service_charge: 10 } },
    taxes: [{ name: "VAT", rate: 10, inclusive: true }],
    tax_id: "123",
    legal_address: "1 Gulf Road",
  });
  await shopper.open(`${venue.menu}/1/${MEAL}`);
  const pickles = page.getByRole("checkbox", { name: "Pickles" });
  await expect(pickles).toBeHidden();
  await page.getByRole("radio", { name: /^Wrap/ }).check();
  await page.getByRole("checkbox", { name: /^Onion/ }).check();
  await page.getByRole("radio", { name: /^Burger/ }).check();
  await pickles.uncheck();
  if (shopper.hasScripts)
    await expect(page.getByRole("button", { name: /^Add to cart/ })).toContainText("3.500");
  await shopper.press(/^Add to cart/);
  await shopper.cartBar.click();
  await expect(shopper.cartLines).toContainText("Main: Burger (Salad: Tomato · Without: Pickles)");
  await expect(shopper.cartLines).toContainText("730 kcal");

  await shopper.saved();
  await shopper.follow("Edit Meal");
  await expect(pickles).not.toBeChecked();
  await shopper.settle();
  await page.getByRole("radio", { name: /^Fries – Large/ }).check();
  await shopper.press(/^Update/);
  await expect(shopper.cartLines).toContainText("Side: Fries – Large");
  await shopper.press("Add Cookie");
  await expect(shopper.cartLines).toHaveCount(2);
  await expect(page.getByText("You might also like")).toBeHidden();
  await shopper.saved();
  await shopper.follow(/^Go to checkout/);
  await shopper.fill(NOOR);
  await shopper.press(/^Place order/);
  await shopper.expectOrder(
    "Simplified tax invoice",
    "Without: Pickles",
    /Service charge\D+0\.400/,
  );
  await expect(page.getByRole("row", { name: /VAT/ })).toHaveText(/4\.000\D+0\.400\D+4\.400/);
});

test("a topping's price is plain for each size", async ({ page, shopper, api }) => {
  await shopper.open(`${(await api.openVenue(DINER)).menu}/1/${PIZZA}`);
  await page.getByRole("radio", { name: /^Large/ }).check();
  const olives = page.locator("label", { hasText: "Olives" });
  await expect(olives).toHaveText(
    shopper.hasScripts ? /45 kcal\D+0\.400$/ : /Small\D+0\.200.*Large\D+0\.400/,
  );
  await olives.click();
  await shopper.press(/^Add to cart/);
  await expect(shopper.cartBar).toContainText("5.400");
});

test("checkout says what will be earned, and the wallet has it once the order is completed", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue({ ...WITH_WALLET, cashback: 10 });
  await shopper.open(venue.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await expect(page.getByText(/Log in before you order, and get\D+0\.050/)).toBeVisible();
  await shopper.press(/^Log in/);
  await page.waitForURL(/\/login/);
  await shopper.settle();
  await shopper.logIn();
  await expect(page.getByText(/You get\D+0\.050 back in your wallet/)).toBeVisible();
  await shopper.press(/^Place order/);
  await shopper.expectOrder("0.050 back in your wallet");
  const [desk, [{ id }]] = [await deskOf(api, venue.id), await venue.orders()];
  for (const status of [1, 3, 5]) await desk.call(`orders/${id}/status`, { status });
  await shopper.open(`/${venue.id}/wallet/history`);
  await expect(page.getByRole("main")).toContainText(/Cashback on order #1.*0\.050/);
});
