import { writeFileSync } from "node:fs";
import { LIMITS } from "~/domain/limits";
import { ownerLinkOf } from "../support/owner";
import { expect, test } from "./shopper";

const PHOTO = "demo/demo/pictures/karak-tea.webp";

test("an owner changes a price, adds a photo, reorders and undoes it all, and a customer sees each", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue();
  const served = async () =>
    (await api.call(`webapp/v5/restaurant/${venue.id}`)).body.menu.items.map(
      ({ name, price_labels, image }) => `${name} ${price_labels[0].price}${image && " pictured"}`,
    );
  await page.goto((await ownerLinkOf(api, venue.id)).link);
  await shopper.settle();
  await expect(page).toHaveURL(/\/desk\/owner$/);
  for (const name of ["Menu", /^Counter/, /^Tea/]) await shopper.follow(name);
  await page.getByLabel("Photo").setInputFiles(PHOTO);
  await page.getByLabel("Price (KWD)").first().fill("half");
  await shopper.press("Save");
  await expect(page.getByRole("alert")).toContainText("Enter the amount in digits");
  await expect(page.locator(".editor-photo img")).toHaveJSProperty("complete", true);
  await page.getByLabel("Price (KWD)").first().fill("0.75");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Saved.");
  await shopper.press("Move Tea down");
  await expect(page.locator(".owner-rows strong")).toHaveText(["Coffee", "Tea", "Cake"]);
  await shopper.press("Hide Cake");
  await expect(page.getByRole("button", { name: "Show Cake" })).toBeVisible();
  expect(await served()).toEqual(["Coffee 1", "Tea 0.75 pictured"]);

  await page.goto("/desk/owner/history");
  await shopper.settle();
  await shopper.press("Restore version 1");
  await expect(page.getByRole("status")).toContainText("live again");
  expect(await served()).toEqual(["Tea 0.5", "Coffee 1", "Cake 1.005"]);
});

test("a new owner goes from a sheet and photos to a first order", async ({
  page,
  shopper,
  api,
}) => {
  const venue = await api.openVenue({ menu: [] });
  await page.goto((await ownerLinkOf(api, venue.id)).link);
  await shopper.settle();
  await shopper.follow("Upload a menu sheet");
  const buffer = Buffer.from("category,name,price\nDrinks,Karak tea,0.500\n");
  await page.getByLabel("File").setInputFiles({ name: "menu.csv", mimeType: "text/csv", buffer });
  await shopper.press("Show what would change");
  await expect(page.locator(".changes")).toContainText("Added Item · Karak tea");
  await shopper.press("Publish these changes");
  await expect(page.getByRole("status")).toContainText("Saved.");
  await page.goto("/desk/owner/photos");
  await shopper.settle();
  await page.getByLabel("Photos").setInputFiles(PHOTO);
  await shopper.press("Add the photos");
  await expect(page.locator(".changes")).toContainText("Karak tea");

  await shopper.open(venue.menu);
  await expect(shopper.card("Karak tea").locator("img")).toBeVisible();
  await shopper.add("Karak tea");
  await shopper.goToCheckout();
  await shopper.fillContact();
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Karak tea");
  await page.goto("/desk/owner/report");
  await shopper.settle();
  await expect(page.getByText("Total of the orders").locator("../..")).toContainText("KD 0.500");
});

test("photos that are too large together are not sent, and the limit is named @scripts", async ({
  page,
  shopper,
  api,
}) => {
  await page.goto((await ownerLinkOf(api, (await api.openVenue()).id)).link);
  await shopper.follow("Photos");
  await expect(page.getByRole("heading", { name: "Photos" })).toBeVisible();
  await shopper.settle();
  const file = test.info().outputPath("Tea.jpg");
  writeFileSync(file, new Uint8Array(LIMITS.ownerBodyBytes + 1));
  await page.getByLabel("Photos").setInputFiles(file);
  await shopper.press("Add the photos");
  await expect(page.getByRole("main")).toContainText("more than 32 MB");
});
