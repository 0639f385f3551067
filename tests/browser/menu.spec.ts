import { FIRST_SCREEN, wholeDishes } from "../support/first-screen";
import { expect, test } from "./shopper";

test("the fullest head leaves room for two dishes, and a venue with no home has its cover on More", async ({
  page,
  shopper,
}) => {
  await page.setViewportSize(FIRST_SCREEN);
  await shopper.open("/demo/delivery");
  await expect(page.locator(".banners")).toBeVisible();
  expect(await wholeDishes(page)).toBeGreaterThanOrEqual(2);
  await shopper.open("/demo-large/more");
  await expect(page.locator("main img")).toHaveAttribute("src", /cover/);
});

test("a coupon and a tip go from the cart to the receipt", async ({ page, shopper }) => {
  await shopper.open("/demo/car_pickup");
  await shopper.add("Fattoush");
  await shopper.cartBar.click();
  await page.getByLabel("Coupon code").fill("summer");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Coupon code")).toHaveAccessibleDescription(
    "This coupon has expired.",
  );
  await page.getByLabel("Coupon code").fill("welcome10");
  await page.getByLabel("Coupon code").press("Enter");
  await expect(page.getByRole("main")).toContainText("You save KD 0.150");
  await expect(shopper.cartLines).toHaveCount(1);

  await shopper.follow(/^Go to checkout KD.1.350/);
  await shopper.fill({
    Name: "Noor",
    "Phone number": "50012345",
    "Make and model": "Kia",
    Colour: "Red",
  });
  await page.getByLabel("10%").check();
  if (!shopper.hasScripts) await shopper.press("Update the total");
  await expect(page.getByRole("button", { name: /^Place order/ })).toContainText("KD 1.500");
  await page.getByLabel("Name").press("Enter");
  await expect(page).toHaveURL(/order\/\d+$/);
  await expect(page.locator(".totals")).toHaveText(
    /Coupon WELCOME10.*0\.150TipKD.0\.150TotalKD.1\.500/,
  );
});

test("a cart line is edited on the item's own form", async ({ page, shopper }) => {
  await shopper.open("/demo/dinein");
  await shopper.follow("Chicken shawarma");
  for (const option of [/^Saj/, /^Pickles/]) await page.getByLabel(option).check();
  await shopper.press(/^Add to cart/);
  await shopper.cartBar.click();
  await shopper.follow("Edit Chicken shawarma");
  await expect(page.getByLabel(/^Pickles/)).toBeChecked();
  await page.getByLabel("Large").check();
  await page.getByLabel("Quantity", { exact: true }).fill("30");
  await shopper.press(/^Update cart/);
  await expect(shopper.cartLines).toHaveText([
    /Large\sBread: Saj\sExtras: Pickles.*30.*KD.55\.500/,
  ]);
});

test("an allergen filter holds while the customer adds items", async ({ page, shopper }) => {
  await shopper.open("/demo/car_pickup");
  await page.getByText("Diet and allergies").click();
  await page.getByLabel("Sesame").check();
  await shopper.press("Show items");
  await expect(page.getByText("Without: Sesame")).toBeVisible();
  await shopper.add("Fattoush");
  await shopper.follow("Karak tea");
  await shopper.press(/^Add to cart/);
  await expect(shopper.cartBar).toHaveText(/^2 View cart/);
  // Hummus has sesame, and the venue has not said what the vine leaves have.
  for (const name of ["Hummus", "Vine leaves"]) await expect(shopper.card(name)).toHaveCount(0);
  await shopper.press("Clear filters");
  await expect(shopper.card("Hummus")).toHaveCount(1);
});

test("search finds an item by its name in another language", async ({ page, shopper }) => {
  await shopper.open("/demo/car_pickup");
  await page.getByText("Diet and allergies").click();
  await page.getByLabel("Sesame").check();
  await shopper.press("Search");
  await expect(page).toHaveURL(/search$/);
  await expect(page.getByText("Without: Sesame")).toBeVisible();
  await page.getByRole("searchbox").fill("فتوش");
  await page.keyboard.press("Enter");
  await shopper.add("Fattoush");
  await expect(shopper.cartBar).toHaveText("1 View cart KD 1.500");
  await expect(page.getByRole("searchbox")).toHaveValue("فتوش");

  await page.getByText("Diet and allergies").click();
  await page.getByLabel("Gluten").check();
  await page.getByRole("searchbox").fill("fattoush");
  if (!shopper.hasScripts) await page.keyboard.press("Enter");
  await expect(page.getByText("0 items · Hidden by your filters: 1")).toBeVisible();
  if (shopper.hasScripts) await expect(page.getByRole("searchbox")).toBeFocused();
});

test("at 320 px a long name is whole, and quantity buttons are 44 px", { tag: "@scripts" }, async ({
  page,
  shopper,
  api,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await shopper.open((await api.openVenue({ name: "The Old Harbour Fish and Grill House" })).menu);
  await shopper.add("Tea");
  const isWhole = (name: Element) => name.scrollWidth <= name.clientWidth;
  expect(await page.locator(".brand > span").evaluate(isWhole)).toBe(true);
  await expect(shopper.card("Tea").locator(".step")).toHaveCount(2);
  for (const step of await shopper.card("Tea").locator(".step").all())
    await expect.poll(() => step.boundingBox()).toMatchObject({ width: 44, height: 44 });
});
