import { customersAt } from "../support/customers";
import { openChain } from "../support/places";
import { expect, NOOR, server, test } from "./shopper";

const PHONE = { "Phone number": "5001 2345" };

test("a guest has a gift delivered to an apartment, later", async ({ page, shopper }) => {
  await shopper.open("/demo");
  await shopper.follow(/^Delivery/);
  await shopper.follow(/^Choose your area/);
  await page.getByRole("searchbox").fill("salm");
  await page.keyboard.press("Enter");
  await expect(page.locator(".place-list button")).toHaveCount(1);
  await shopper.press(/^Salmiya Delivery KD.0.500/);

  await shopper.add("Hummus");
  await expect(shopper.cartBar).toContainText("KD 0.750 below the minimum");
  await shopper.add("Fattoush");
  await shopper.goToCheckout();
  await page.getByLabel("Name", { exact: true }).fill("Noor");
  await shopper.setGift(true);
  await expect(page.getByLabel("Building")).toBeHidden();
  await page.getByLabel("Apartment", { exact: true }).check();
  await expect(page.getByLabel("House number")).toBeHidden();
  await shopper.fill({
    ...PHONE,
    Block: "4",
    Street: "Baghdad",
    Building: "12",
    "Apartment number": "7",
    "Recipient's name": "Dana",
    "Recipient's phone": "50012346",
  });
  await page.getByLabel("Later", { exact: true }).check();
  await shopper.chooseSlot(2, /^7:30.PM/);
  await page.getByLabel("Card in person").check();
  await shopper.press(/^Place order KD.3.250/);
  await shopper.expectOrder("Scheduled", /7:30.PM – 8:00.PM/, "Baghdad", "Dana", "Card in person");
});

test("a guest ships abroad", async ({ page, shopper }) => {
  await shopper.open("/demo/delivery");
  await shopper.follow("Hummus");
  await page.getByLabel("Quantity", { exact: true }).fill("10");
  await shopper.press(/^Add to cart/);
  await shopper.cartBar.click();
  await shopper.follow(/^Choose your area KD/);
  await shopper.press(/^Saudi Arabia/);
  await page.getByLabel("Name", { exact: true }).fill("Noor");
  await shopper.fill({ ...PHONE, City: "Riyadh", Street: "Olaya", Building: "3" });
  await page.keyboard.press("Enter");
  await shopper.expectOrder("Saudi Arabia", "Riyadh");
});

test("a guest scans a table's code and orders from the cart", async ({ page, shopper }) => {
  await shopper.open("/demo?table=5");
  await shopper.add("Hummus");
  await shopper.cartBar.click();
  await shopper.press("One more Hummus");
  await expect(shopper.cartLines).toContainText("KD 2.500");
  await shopper.fill(NOOR);
  await shopper.press(/^Place order KD.2.500/);
  await shopper.expectOrder("Table5", "KD 2.500");
  await shopper.follow("Back to the menu");
  await expect(page.getByRole("main")).toContainText("Table 5");
});

test("a guest books a service at the salon", async ({ page, shopper }) => {
  await shopper.open("/demo-salon");
  await shopper.follow(/^Service/);
  await page.locator(".plan-bar a").click();
  await shopper.chooseSlot(shopper.hasScripts ? 3 : 4, /^5:00.PM/);
  await shopper.press("Confirm");
  await expect(page.locator(".plan-bar")).toContainText(/5:00.PM – 6:00.PM/);
  await shopper.add("Classic manicure");
  await shopper.goToCheckout();
  await shopper.fill(NOOR);
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Scheduled", /5:00.PM – 6:00.PM/, "Service");
});

test("an area of another branch leads there, with the lines that it has", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/delivery");
  await shopper.add("Hummus");
  await shopper.follow(/^Choose your area/);
  await shopper.press(/^Mangaf Fahaheel branch/);
  await shopper.follow("Order from Fahaheel");
  await expect(page.locator(".plan-bar")).toContainText("Mangaf");
  await expect(shopper.cartBar).toContainText("KD 1.250");

  await shopper.follow("Fahaheel");
  await shopper.follow(/^Salmiya Open now/);
  await expect(page).toHaveURL("/demo/delivery");
});

test("a guest whose slot fills is told, and picks another", async ({ page, shopper, api }) => {
  const chain = await openChain(api, {
    selling: { car_pickup: { scheduling: { only: true, capacity: 1 } } },
  });
  await shopper.open(chain.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill(NOOR);
  await shopper.chooseSlot(2, /^1:00.PM/);
  await customersAt(server()).orderTea(chain, 1, {
    name: "Rival",
    phone: "50012346",
    scheduled_at: await page.getByLabel("Time", { exact: true }).inputValue(),
  });
  await shopper.press(/^Place order/);
  await shopper.follow(/is now full/);
  await expect(page.getByLabel("Name")).toHaveValue("Noor");
  await page.getByLabel("Time", { exact: true }).selectOption({ index: 1 });
  await shopper.press(/^Place order/);
  await shopper.expectOrder(/12:00.AM – 12:30.AM/);
});
