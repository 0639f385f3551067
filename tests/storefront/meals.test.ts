import { beforeAll, expect, test } from "vitest";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { menuOf } from "../support/api";
import * as ids from "../support/diner";
import { BURGER, DINER, dinerItems, MEAL, PIZZA, SAUDI, WRAP } from "../support/diner";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { NEAR } from "../support/places";
import { at, DAY } from "../support/reservations";
import { type Service, startService } from "../support/service";
import { cardNamesOn, Visitor } from "../support/visitor";

let service: Service;

beforeAll(async () => {
  service = await startService({ cacheSeconds: 0 });
  return service.server.stop;
});

const browser = () => new Visitor(service.server.addresses.origin);
const texts = ({ dom }, selector: string) =>
  dom.querySelectorAll(selector).map(({ text }) => text.trim());
const add = (guest, shop, item, fields = {}) =>
  guest.open(`${shop.menu}/cart`, { intent: "add-item", item, ...fields });

test("the cart, the receipt, the desk and the ticket name each group, say each, and show what was taken off", async () => {
  const [shop, guest, staff] = [await service.open(DINER), browser(), browser()];
  await add(guest, shop, BURGER, { "group-1": ids.TOMATO, "group-2": ids.ADD_ONION });
  await add(guest, shop, BURGER, { "group-1": ids.TOMATO, "group-3": ids.NO_ONION });
  const cart = await add(guest, shop, WRAP, { count: 3, [`quantity-${ids.CHEESE}`]: 2 });
  const lines = [
    "Salad: Tomato\nAdd: Onion\nWithout: Pickles",
    "Salad: Tomato\nLeave out: Onion\nWithout: Pickles",
    "Add: 2 × Cheese each",
  ];
  expect(texts(cart, ".page .line-options")).toEqual(
    [500, 500, 520].map((calories, index) => `${lines[index]}\n${calories} kcal`),
  );
  const receipt = await placeOrder(guest, await guest.open(`${shop.menu}/checkout`), NOOR);
  const board = await staff.open(shop.desk.link);
  const ticket = await staff.open(`/desk/ticket/${(await shop.orders())[0].id}`);
  for (const page of [receipt, board, ticket]) expect(texts(page, ".line-options")).toEqual(lines);
});

test("an item's max is per order, whether a line is added or raised, and one that is lowered leaves a line out", async () => {
  const [shop, guest] = [await service.open(DINER), browser()];
  await add(guest, shop, PIZZA, { size: 1, count: 2 });
  const refused = await add(guest, shop, PIZZA, { size: 1, count: 2, note: "Well done" });
  expect([refused.status, refused.text]).toEqual([
    422,
    expect.stringContaining("at most 3 of this"),
  ]);
  await add(guest, shop, PIZZA, { size: 2 });
  const raised = await guest.open(`${shop.menu}/cart`, {
    intent: "set-count",
    line: `${PIZZA}-2`,
    count: 2,
  });
  expect(raised.text).toContain("at most 3 of this");
  expect(await guest.cartLines(shop.menu)).toEqual(["2 Pizza", "1 Pizza"]);
  await shop.republish(menuOf(dinerItems({ Pizza: { max: 2 } })));
  expect(await guest.cartLines(shop.menu)).toEqual(["2 Pizza"]);
});

test("a card starts from the least that can be paid, and gives calories with an adult's daily need", async () => {
  const base = {
    name: "Base",
    min: 1,
    max: 1,
    options: [
      { name: "Rice", price: 1.5 },
      { name: "Noodles", price: 2 },
    ],
  };
  const shop = await service.open({
    modifiers: { ...DINER.modifiers, base },
    ...menuOf([...dinerItems(), { name: "Bowl", price: 5, modifiers: ["base"] }]),
  });
  const prices = async () => texts(await browser().open(shop.menu), ".cards .price").at(-1);
  expect(await prices()).toMatch(/^From KD\s6\.500$/);
  await shop.desk.call("options/11", { sold_out: true });
  expect(await prices()).toMatch(/^From KD\s7\.000$/);
  expect((await browser().open(shop.menu)).text).toMatch(
    /500 kcal.*230–440 kcal.*Adults need around 2000 kcal a day/,
  );
  expect((await browser().open((await service.open()).menu)).html).not.toContain("kcal");
});

test("a menu that is only for browsing lists a dish's extras with their prices, for each size", async () => {
  const shop = await service.open({ ...DINER, cart: false });
  const optionsOf = async (item) =>
    texts(await browser().open(`${shop.menu}/1/${item}`), ".option")
      .join("|")
      .replace(/\s+/g, " ")
      .replaceAll("\u200e", "");
  expect(await optionsOf(BURGER)).toMatch(
    /Onion \+KD 0.100\|Cheese 60 kcal · Contains: Milk\+KD 0.200\|Onion −KD 0.250$/,
  );
  expect(await optionsOf(PIZZA)).toBe("Olives Small +KD 0.200 20 kcalLarge +KD 0.400 45 kcal");
  await shop.republish({ hide_price: true });
  for (const item of [PIZZA, MEAL])
    expect((await browser().open(`${shop.menu}/1/${item}`)).html).not.toMatch(
      /0\.[245]00|\\?"price\\?":[1-9]/,
    );
});

test("a meal is filtered by its dishes' allergens, and suggestions leave out what is filtered, sold out or in the cart", async () => {
  const shop = await service.open({
    ...DINER,
    suggestions: ["Cookie", "Wrap", "Fries", "Burger", "Meal"],
  });
  const guest = browser();
  const suggested = async () =>
    texts(await guest.open(`${shop.menu}/cart`), ".suggestions .line-text").map(
      (text) => /^[A-Z][a-z]+/.exec(text)[0],
    );
  await add(guest, shop, WRAP);
  expect(await suggested()).toEqual(["Cookie", "Fries", "Burger"]);
  await shop.desk.call(`items/${ids.COOKIE}`, { sold_out: true });
  expect(await suggested()).toEqual(["Fries", "Burger", "Meal"]);
  expect(cardNamesOn(await guest.open(`${shop.menu}?without=sesame`))).toEqual([
    "Burger",
    "Fries",
    "Meal",
  ]);
  expect(cardNamesOn(await guest.open(`${shop.menu}?without=gluten`))).toEqual(["Fries"]);
  expect(await suggested()).toEqual(["Fries"]);
});

test("the menu's prices follow the chosen time into a happy hour, for that customer alone", async () => {
  const shop = await service.open({
    selling: { car_pickup: { scheduling: {} } },
    discounts: [{ item: "Tea", percent: 50, hours: "16:00-18:00", from: DAY }],
  });
  const guest = browser();
  const price = async (visitor) => texts(await visitor.open(shop.menu), ".cards .price > bdi")[0];
  expect(await price(guest)).toContain("0.500");
  await guest.open(`${shop.menu}/time`, {
    intent: "save-time",
    when: "later",
    day: DAY,
    slot: at("16:30"),
  });
  expect([await price(guest), await price(browser())]).toEqual([
    expect.stringContaining("0.250"),
    expect.stringContaining("0.500"),
  ]);
});

test("the cart says how much more makes delivery free, until it is", async () => {
  const [shop, guest] = [await service.open(), browser()];
  const zones = [{ ...NEAR, min_order: 0, fee: 1, free_over: 1.75 }];
  await shop.republish({
    selling: { delivery: {} },
    branches: [{ id: shop.id, name: "Main", hours: "always", zones }],
  });
  const menu = `/${shop.id}/delivery`;
  await guest.submit(await guest.open(`${menu}/area`), ".place-list button");
  expect((await guest.open(menu)).text).toContain("Free on orders from KD 1.750");
  expect((await add(guest, { menu }, 1)).text).toContain("Add KD 1.250 more for free delivery");
  const { text } = await add(guest, { menu }, 1, { count: 3 });
  expect(text).not.toContain("more for free delivery");
  expect(text).toContain("Total KD 2.000");
});

test("a guest who has used a coupon is told at checkout, and keeps the form with the new total", async () => {
  const shop = await service.open({ coupons: [{ code: "ONCE", percent: 50, per_customer: 1 }] });
  await shop.order(1, { coupon_code: "ONCE", phone: "+96550012345" });
  const guest = browser();
  await add(guest, shop, 1);
  await guest.open(`${shop.menu}/cart`, { intent: "apply-coupon", coupon: "ONCE" });
  const refused = await placeOrder(guest, await guest.open(`${shop.menu}/checkout`), NOOR);
  expect(problemsOn(refused).join()).toContain("You have already used this coupon.");
  expect((await placeOrder(guest, refused)).text).toContain("Total KD 0.500");
});

test("a Saudi receipt is a tax invoice in two languages with one QR code, and a refund adds a credit note", async () => {
  const shop = await service.open({
    ...SAUDI,
    ...menuOf([{ name: { en: "Tea", ar: "شاي" }, price: 11.5 }]),
  });
  const order = await shop.order(2, { phone: "0512345678" });
  const guest = browser();
  await guest.open(`/${shop.id}/order/${order.id}?ref=${order.ref}`);
  const receipt = (query = "") => guest.open(`/${shop.id}/orders/details?id=${order.id}${query}`);
  const page = await receipt();
  expect(page.text).toMatch(
    /Simplified tax invoice Seller Corner Trading Co\. Address 12 Olaya Street, Riyadh Tax number 310122393500003 Date of issue .*20\d\d.* Invoice number 1 /,
  );
  expect(
    texts(page, '.tax-document[lang="en"] tbody tr > *').map((text) => text.replace(/\s/, " ")),
  ).toEqual(["VAT 15%", "SAR 20.00", "SAR 3.00", "SAR 23.00"]);
  expect(texts(page, '.tax-document[lang="ar"]').join()).toMatch(
    /فاتورة ضريبية مبسطة.*شركة الزاوية التجارية.*شاي/,
  );
  expect(page.dom.querySelectorAll(".tax-code svg")).toHaveLength(1);
  await shop.amend(order, { remove: [{ line: 0, quantity: 1 }] });
  expect(texts(await receipt(), ".tax-document h2")).toEqual([
    "Simplified tax invoice",
    "Credit note 1",
    "فاتورة ضريبية مبسطة",
    "إشعار دائن 1",
  ]);
  expect(texts(await receipt(), ".tax-document").join()).toMatch(
    /Removed1 × Tea.*ضريبة القيمة المضافة.*1 × شاي/,
  );
  expect(texts(await receipt("&lang=ar"), ".tax-document h2")).toHaveLength(2);
});

test.each([
  ["required-option", "", /Bowl From KD 6\.500/],
  ["negative-option", "/1/1", /No cheese \W*−KD 0\.250/],
])("the folder %s is published with the prices that it means", async (name, page, expected) => {
  const { source } = await readVenueFolder(`tests/fixtures/inputs/${name}`);
  await service.api.tryPublish(source);
  expect((await browser().open(`/${source.id}/car_pickup${page}`)).text).toMatch(expected);
});

const withToast = (cheese) => ({
  modifiers: {
    on: {
      name: "On it",
      options: [{ name: "Cheese", calories: 200, allergens: ["milk"], ...cheese }],
    },
  },
  ...menuOf([{ name: "Toast", price: 1, calories: 100, allergens: [], modifiers: ["on"] }]),
});

test("a dish states its allergens and calories as it comes, and a filter unticks a default that it rules out", async () => {
  const [shop, guest] = [await service.open(withToast({ default: true })), browser()];
  const page = () => guest.open(`${shop.menu}/1/1`);
  const ticked = async () => (await page()).dom.querySelectorAll(".option input[checked]").length;
  expect([(await page()).text, await ticked()]).toEqual([
    expect.stringMatching(/300 kcal Allergens Milk/),
    1,
  ]);
  await guest.open(`${shop.menu}?without=milk`);
  expect(await ticked()).toBe(0);
});

test("a default that is added later is not taken for one that the customer took off", async () => {
  const [shop, guest] = [await service.open(withToast({})), browser()];
  await add(guest, shop, 1);
  await shop.republish(withToast({ default: true }));
  expect(await guest.cartLines(shop.menu)).toEqual([]);
  await add(guest, shop, 1);
  const receipt = await placeOrder(guest, await guest.open(`${shop.menu}/checkout`), NOOR);
  await guest.submit(receipt, "[value=order-again]");
  expect((await guest.open(`${shop.menu}/cart`)).text).toContain("Without: Cheese");
});

test("editing a meal keeps what was chosen, and a filter unticks the defaults of its other dishes", async () => {
  const { modifiers } = withToast({ default: true });
  const main = { name: "Main", min: 1, max: 1, options: [{ item: "Toast" }, { item: "Bagel" }] };
  const dish = (name: string) => ({ name, price: 1, allergens: [], modifiers: ["on"] });
  const shop = await service.open({
    modifiers: { ...modifiers, main },
    ...menuOf([{ ...dish("Meal"), modifiers: ["main"] }, dish("Toast"), dish("Bagel")]),
  });
  const [toast, toastCheese, bagelCheese] = ["2", "4", "5"];
  const guest = browser();
  const cart = await add(guest, shop, 1, { "group-2": toast, "group-3": toastCheese });
  const edit = cart.dom.querySelector("a[href*='?line=']").getAttribute("href");
  const ticked = async () =>
    (await guest.open(edit)).dom
      .querySelectorAll(".option input[checked]")
      .map((input) => input.getAttribute("value"));
  expect(await ticked()).toEqual([toast, toastCheese, bagelCheese]);
  await guest.open(`${shop.menu}?without=milk`);
  expect(await ticked()).toEqual([toast, toastCheese]);
});
