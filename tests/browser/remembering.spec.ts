import { randomBytes } from "node:crypto";
import { cafeItems, menuOf } from "../support/api";
import { NEAR } from "../support/places";
import { openFullChain } from "../support/remembering";
import { expect, NOOR, test } from "./shopper";

test("a filter outlasts Back, an old link and another venue's", async ({ page, shopper, api }) => {
  const [first, second] = [await openFullChain(api), await openFullChain(api)];
  await shopper.open(`${first.menu}/search`);
  await page.getByRole("searchbox").fill("cake");
  await page.keyboard.press("Enter");
  await expect(shopper.card("Cake")).toHaveCount(1);
  await shopper.follow("Menu");
  await expect(shopper.card("Tea")).toHaveCount(1);
  await shopper.filterOut("Tree nuts");
  while (!page.url().includes("q=cake")) await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("cake");
  await expect(shopper.card("Cake")).toHaveCount(0);

  await shopper.open(second.menu);
  await shopper.filterOut("Milk");
  await shopper.open(`${first.menu}?without=eggs`);
  await expect(page.locator(".active-filters")).toHaveText(/Milk.*Eggs.*Tree nuts/);
  await expect(page.locator(".cards h3")).toHaveText(["Tea"]);
});

test("two businesses on one host each keep their own cart, coupon, table and address", async ({
  page,
  shopper,
  api,
}) => {
  const [first, second] = [await openFullChain(api), await openFullChain(api)];
  await shopper.open(`/${first.id}?table=2&coupon=TEN`);
  await shopper.add("Tea");
  await shopper.deliverTo(first, "Old Town");
  await shopper.fillContact();
  await shopper.fill({ Street: "Palm Street" });
  await shopper.leaveCheckout();

  await shopper.open(`/${second.id}/login?register&returnTo=${second.delivery}`);
  await shopper.fill({ Name: "Dana", "Phone number": "5001 2399", Password: "olive branch" });
  await shopper.press("Create an account");
  await shopper.add("Tea");
  await shopper.add("Cake");
  await expect(page.getByRole("main")).not.toContainText("not available here");
  await shopper.deliverTo(second, "Hills");
  await shopper.fill({ Street: "Mill Road", "House number": "1" });
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Dana", "Mill Road");

  await shopper.open(first.dinein);
  await expect(page.locator(".plan-bar")).toContainText("Table 2");
  await shopper.open(`${first.delivery}/checkout`);
  await shopper.expectFields({
    Name: "Noor",
    "Phone number": "+965 500 12345",
    Street: "Palm Street",
  });
  await expect(page.locator(".side-panel")).toHaveText(/1 ×Tea.*Coupon TEN/);
});

test("a scanned table outlasts an order, an emptied cart and Home, until it is left", async ({
  page,
  shopper,
  api,
}) => {
  const chain = await openFullChain(api);
  const bar = page.locator(".plan-bar");
  await shopper.open(`/${chain.id}?table=2`);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill(NOOR);
  await shopper.press(/^Place order/);
  await shopper.expectOrder("Table2");
  await shopper.goHome();
  await shopper.follow("Menu");
  await expect(bar).toContainText("Table 2");
  await shopper.add("Tea");
  await shopper.cartBar.click();
  await shopper.press("Empty the cart");
  await shopper.follow("Browse the menu");
  await expect(bar).toContainText("Table 2");

  await shopper.open(`/${chain.id}-south/dinein`);
  await expect(page.getByText("Your table is at our Main branch")).toBeInViewport();
  await shopper.open(chain.dinein);
  await shopper.press("Leave table");
  await expect(bar).toHaveCount(0);
});

test("the way and the time hold until the customer changes them, or is told", async ({
  page,
  shopper,
  api,
}) => {
  const chain = await openFullChain(api);
  const bar = page.locator(".plan-bar");
  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.follow("Pickup");
  await expect(page).toHaveURL(chain.menu);
  await shopper.goHome();
  await shopper.follow("Cart 1");
  await expect(page).toHaveURL(`${chain.menu}/cart`);
  await shopper.open(`/${chain.id}/login?register`);
  await shopper.fill({ ...NOOR, Password: "olive branch" });
  await shopper.press("Create an account");
  await expect(page.getByRole("button", { name: "Log out" })).toBeVisible();
  await shopper.follow("Menu");
  await expect(page).toHaveURL(chain.menu);

  await bar.getByRole("link").click();
  await page.getByLabel("Later", { exact: true }).check();
  await shopper.chooseSlot(2, /^7:00.PM/);
  await shopper.press("Confirm");
  await shopper.follow("Delivery");
  await expect(bar).toHaveText(/Choose your area.*7:00.PM/);
  await shopper.follow("Dine-in");
  await expect(page.getByText(/7:00.PM.*is not offered for this way/)).toBeInViewport();
});

test("at another branch an area stays if that branch serves it, and otherwise the customer is told", async ({
  page,
  shopper,
  api,
}) => {
  const { id, republish } = await api.openVenue();
  const [oldTown] = NEAR.areas;
  const branch = (name: string, areas: object[]) => ({
    id: name === "Main" ? id : `${id}-south`,
    name,
    hours: "always",
    zones: [{ ...NEAR, min_order: 0, areas }],
  });
  await republish({
    selling: { delivery: {} },
    branches: [branch("Main", NEAR.areas), branch("South", [oldTown])],
  });
  const main = { delivery: `/${id}/delivery` };
  await shopper.open(main.delivery);
  await shopper.add("Tea");
  await shopper.deliverTo(main, "Old Town");
  await shopper.fill({ Street: "Palm Street" });
  await shopper.leaveCheckout();
  await shopper.open(`/${id}-south/delivery/checkout`);
  await expect(page.locator(".place")).toContainText("Old Town");
  await shopper.expectFields({ Street: "Palm Street" });

  await shopper.deliverTo(main, "Lighthouse");
  await shopper.open(`/${id}-south/delivery`);
  await expect(page.getByText(/Lighthouse.* is served by our .*Main/)).toBeInViewport();
});

test("what is typed into checkout outlasts its own ways out", async ({ page, shopper, api }) => {
  const chain = await openFullChain(api, { selling: { dinein: { fast_checkout: true } } });
  const typed = { Name: "Noor", "Note for the venue": "No nuts" };
  await shopper.open(chain.menu);
  await shopper.add("Tea");
  await shopper.goToCheckout();
  await shopper.fill(typed);
  await shopper.leaveCheckout();
  await shopper.follow(/^Go to checkout/);
  await shopper.expectFields(typed);

  await shopper.open(`${chain.dinein}/cart`);
  await shopper.press(/^Place order/);
  await expect(page.locator(".error-summary")).toContainText("Enter your phone number");
  await shopper.expectFields(typed);
  await shopper.fill({ "Note for the venue": "No nuts, no milk" });
  await shopper.press("Add more items");
  await shopper.add("Cake");
  await shopper.cartBar.click();
  await shopper.expectFields({ ...typed, "Note for the venue": "No nuts, no milk" });
  await shopper.fill({ "Phone number": "50012345" });
  await page.getByLabel("Table").selectOption("2");
  await page.getByLabel("Name").press("Enter");
  await shopper.expectOrder("No nuts, no milk");
});

test("what is typed outlasts the tabs, a reload and a change of language", {
  tag: "@scripts",
}, async ({ page, shopper, api }) => {
  const chain = await openFullChain(api);
  await shopper.open(chain.delivery);
  await shopper.add("Tea");
  await shopper.deliverTo(chain, "Old Town");
  await page.getByLabel("Send this as a gift").check();
  await page.getByLabel("Apartment", { exact: true }).check();
  await shopper.fillContact();
  await shopper.fill({
    "Recipient's name": "Dana",
    Street: "Palm Street",
    "Note for the venue": "No nuts",
  });
  await page.getByLabel("Later", { exact: true }).check();
  await shopper.chooseSlot(2, /^7:00.PM/);
  const fields = () =>
    page.evaluate(() =>
      [...new FormData(document.querySelector("form#checkout") ?? undefined)].join("\n"),
    );
  const typed = await fields();

  await shopper.goHome();
  await shopper.follow("Cart 1");
  await shopper.follow(/^Go to checkout/);
  await expect.poll(fields).toBe(typed);
  await page.reload();
  await expect.poll(fields).toBe(typed);
  await page.locator(".language-menu summary").click();
  await shopper.press("العربية");
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  await expect.poll(fields).toBe(typed);
});

test("Order again adds to the cart, and starts checkout from that order", async ({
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
  for (let count = 0; count < 5; count++) await shopper.add("Tea");
  await shopper.deliverTo(chain, "Hills");
  await shopper.fill({ Street: "Mill Road", "Note for the venue": "For the party" });
  await page.getByLabel("10%").check();
  await shopper.leaveCheckout();
  for (const _ of ["once", "and again"]) {
    await shopper.open(order);
    await shopper.press("Order again");
    await expect(shopper.cartLines.locator("b")).toHaveText(["6"]);
  }
  await shopper.follow(/^Go to checkout/);
  await shopper.expectFields({ Street: "Palm Street", "Note for the venue": "" });
  await expect(page.locator(".place")).toContainText("Old Town");
  await expect(page.getByLabel("None")).toBeChecked();
});

test("the longest notes, coupon and addresses leave the cookies under 7,000 bytes", async ({
  page,
  shopper,
  api,
}) => {
  const noise = (length: number) => randomBytes(length).toString("base64").slice(0, length);
  const items = Array.from({ length: 600 }, (_, index) => ({ name: `Dish ${index}`, price: 1 }));
  const coupons = [{ code: "MANY", percent: 10, items: ["Tea", ...items.map(({ name }) => name)] }];
  const chain = await openFullChain(api, { coupons, ...menuOf([...cafeItems(), ...items]) });
  await shopper.open(`${chain.delivery}/cart?coupon=MANY`);
  let lines = 0;
  const addLine = () =>
    page.request.post(`${chain.delivery}/cart`, {
      form: { add: 1, note: noise(140) },
      headers: { Origin: new URL(page.url()).origin },
    });
  while ((await addLine()).ok()) lines++;
  for (const area of ["Hills", "Old Town"]) {
    await shopper.deliverTo(chain, area);
    await shopper.fill({
      Street: noise(80),
      "House number": noise(80),
      Directions: noise(200),
      "Note for the venue": noise(500),
    });
    await shopper.leaveCheckout();
  }
  const cookies = await page.context().cookies();
  expect(cookies.map(({ name, value }) => `${name}=${value}`).join("; ").length).toBeLessThan(7000);
  expect(lines).toBeGreaterThan(25);
  await expect(shopper.cartLines).toHaveCount(lines);
  await expect(page.getByRole("main")).toContainText(`You save KD ${(lines * 0.05).toFixed(3)}`);
});
