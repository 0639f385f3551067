import { expect, test } from "./shopper";

const DETAILS = {
  Name: "Noor",
  "Phone number": "5001 2345",
  "Make and model": "Toyota Prado",
  Colour: "White",
};

test("a guest orders for car pickup and pays cash", async ({ page, shopper }) => {
  await shopper.open("/demo");
  await shopper.follow(/^Car pickup/);
  await shopper.add("Hummus");
  await shopper.add("Falafel");

  await shopper.follow("Chicken shawarma");
  for (const option of ["Large", "Wholemeal", "Garlic sauce"])
    await page.getByLabel(option).check();
  await shopper.fill({ "Note for the kitchen": "No onions" });
  await page.getByLabel("Quantity", { exact: true }).fill("2");
  await shopper.press(/^Add to cart/);
  await expect(shopper.cartBar).toHaveText("4 View cart KD 6.200");
  await expect(shopper.card("Chicken shawarma")).toBeInViewport();

  await shopper.cartBar.click();
  await expect(shopper.cartLines).toHaveCount(3);
  await shopper.press("One more Hummus");
  await expect(shopper.cartLines.first()).toContainText("KD 2.500");
  await shopper.press("Remove Falafel");
  await expect(shopper.cartLines).toHaveText([
    /Hummus/,
    /Large\sBread: Wholemeal\sExtras: Garlic sauce.*No onions/,
  ]);

  await shopper.follow(/^Go to checkout KD.6.500/);
  await shopper.fill({ ...DETAILS, "Note for the venue": "By the palm tree" });
  await expect(page.getByLabel(/^Cash/)).toBeChecked();
  await shopper.press(/^Place order KD.6.500/);

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Order #\d+$/);
  for (const fact of ["KD 6.500", "No onions", "Toyota Prado · White", "By the palm tree"]) {
    await expect(page.getByRole("main")).toContainText(fact);
  }

  await shopper.follow("Back to the menu");
  await shopper.add("Fattoush");
  await expect(shopper.cartBar).toHaveText("1 View cart KD 1.500");
  await shopper.goToCheckout();
  await expect(page.getByLabel("Name")).toHaveValue("Noor");
  await expect(page.getByLabel("Make and model")).toHaveValue("Toyota Prado");
  await expect(page.getByLabel("Note for the venue")).toBeEmpty();
});

test("adding and stepping down keep the customer's place in a long menu", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo-large/car_pickup");
  const card = page.locator(".cards > li:has([name=add])").nth(120);
  for (const [button, count] of [
    [/^Add/, "1"],
    [/^Add/, "2"],
    [/^One less/, "1"],
  ] as const) {
    await card.getByRole("button", { name: button }).click();
    await expect(card.locator(".stepper b")).toHaveText(count);
    await expect(card).toBeInViewport();
  }
  await card.getByRole("button", { name: /^Remove/ }).click();
  await expect(shopper.cartBar).toBeHidden();
  await expect(card).toBeInViewport();
});

test("a required modifier left out is pointed to, and what was chosen stays", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/car_pickup");
  await shopper.follow("Mixed grill");
  await page.getByLabel("Tahini", { exact: true }).fill("2");
  await shopper.press(/^Add to cart/);
  await expect(page.locator(".error-summary")).toBeFocused();
  await shopper.follow("Side: choose one.");
  await expect(page.getByLabel("Saffron rice")).toBeFocused();

  await page.getByLabel("Saffron rice").check();
  await shopper.press(/^Add to cart/);
  await expect(shopper.cartBar).toHaveText("1 View cart KD 6.150");
});

test("an item's own page adds to the cart and leads to its place in the menu", async ({
  shopper,
}) => {
  await shopper.open("/demo/dinein/1/3");
  await shopper.press(/^Add to cart/);
  await expect(shopper.card("Falafel").locator(".stepper b")).toHaveText("1");
  await expect(shopper.card("Falafel")).toBeInViewport();
});

test("checkout names a mistake, keeps what was typed, and Enter places the order", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/car_pickup");
  await shopper.add("Hummus");
  await shopper.goToCheckout();
  await shopper.fill({ ...DETAILS, "Phone number": "5001" });
  await shopper.press(/^Place order/);
  await expect(page.locator(".error-summary")).toBeFocused();
  await expect(page.getByLabel("Phone number")).toHaveAccessibleDescription(
    /Check the phone number/,
  );
  await expect(page.getByLabel("Colour")).toHaveValue("White");

  await shopper.fill({ "Phone number": "50012345" });
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/demo\/order\/\d+$/);
  await shopper.open("/demo/account");
  await expect(page.getByRole("link", { name: /^Order #/ })).toHaveCount(1);
  await shopper.press("Forget my details");
  await expect(page.getByText("Toyota Prado")).toBeHidden();
});

test("the cart can be emptied", async ({ page, shopper }) => {
  await shopper.open("/demo/car_pickup");
  await shopper.add("Hummus");
  await shopper.cartBar.click();
  await shopper.press("Empty the cart");
  await expect(page.getByRole("heading", { name: "Your cart is empty", level: 1 })).toBeVisible();
});

test("switching to Arabic keeps the page and the cart, right to left", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/car_pickup");
  await shopper.add("Hummus");
  await shopper.cartBar.click();
  await expect(shopper.cartLines).toHaveCount(1);
  await page.locator("summary").click();
  await shopper.press("العربية");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page).toHaveURL(/\/demo\/car_pickup\/cart$/);
  await expect(shopper.cartLines).toHaveText([/حمص.*1\.250.د\.ك/]);
});

test("a guest orders on the venue's own domain", async ({ page, shopper, baseURL }) => {
  await shopper.open(`http://demo.localhost:${new URL(baseURL).port}/`);
  await shopper.follow(/^Car pickup/);
  await shopper.add("Hummus");
  await shopper.goToCheckout();
  await shopper.fill(DETAILS);
  await shopper.press(/^Place order/);
  await expect(page).toHaveURL(/demo\.localhost:\d+\/demo\/order\/\d+$/);
  await shopper.follow("Home");
  await expect(page).toHaveURL(/demo\.localhost:\d+\/$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bayt Zaytoun");
});

test("on a wide screen the cart is beside the menu", async ({ page, shopper }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await shopper.open("/demo/car_pickup");
  await shopper.add("Hummus");
  await shopper.press("One more Hummus");
  await expect(page.getByRole("complementary")).toContainText("Go to checkout KD 2.500");
  await shopper.follow("Drinks");
  await expect(shopper.card("Karak tea")).toBeInViewport();
});
