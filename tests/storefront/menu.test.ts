import { expect, inject, test } from "vitest";
import { apiAt, COFFEE, cafeItems, menuOf, TEA } from "../support/api";
import { cardNamesOn, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue, call } = apiAt(server);
const open = (path) => new Visitor(server.origin).open(path);
const namesAt = async (path) => cardNamesOn(await open(path));
const [tea, coffee, cake] = cafeItems();

test.each([
  ["from", "From KD 1.000"],
  ["options", "Small KD 1.000 | Large KD 1.500"],
  ["on_selection", "Price on selection"],
  ["range", "KD 1.000 – KD 1.500"],
])("price display %s reads “%s”", async (price_display, expected) => {
  const { dom } = await open((await openVenue({ price_display })).menu);
  const prices = dom
    .querySelectorAll(`#item-${COFFEE} .price`)
    .map(({ text }) => text.replace(/\s/g, " "));
  expect(prices.join(" | ")).toBe(expected);
});

test("a discounted price has the old one struck through, and a weight has its unit", async () => {
  const item = { name: "Dates", price: 2, unit: "250 g", preparation_minutes: 120 };
  const { menu } = await openVenue({
    ...menuOf([item]),
    discounts: [{ percent: 25, category: "Counter" }],
  });
  expect((await open(menu)).dom.querySelector(".price").innerHTML).toMatch(
    /1\.500.*250 g.*<s>.*2\.000/,
  );
  expect((await open(`${menu}/1/1`)).text).toMatch(/Preparation ?2 hours.*in units of 250 g/);
});

test("hidden prices are nowhere in the menu or an item's page, and nothing adds directly", async () => {
  const { menu } = await openVenue({
    hide_price: true,
    ...menuOf([{ name: "Caviar", price: 987.654 }]),
  });
  for (const path of [menu, `${menu}/1/1`, `${menu}/1/1/sheet`, `${menu}/search?q=cav`]) {
    const { html } = await open(path);
    expect([html.includes("Caviar"), /987\.?654/.test(html), html.includes('name="add"')]).toEqual([
      true,
      false,
      false,
    ]);
  }
});

test("with the cart off, the menu is only for browsing", async () => {
  const { menu } = await openVenue({ cart: false });
  expect((await open(menu)).dom.querySelectorAll(".stepper, .cart-bar")).toEqual([]);
  const item = await open(`${menu}/1/${COFFEE}`);
  expect([item.text, item.dom.querySelector("main form")]).toEqual([
    expect.stringContaining("Large KD 1.500"),
    null,
  ]);
  const guest = new Visitor(server.origin);
  expect([(await guest.open(`${menu}/cart`, { add: TEA })).path, guest.cookies.size]).toEqual([
    menu,
    0,
  ]);
});

test("each branch shows its own items, and a sold-out item's page says so", async () => {
  const venue = await openVenue();
  const other = `${venue.id}-2`;
  const branches = [venue.id, other].map((id) => ({ id, name: id, hours: "always" }));
  await venue.republish({
    branches,
    ...menuOf([{ ...tea, branches: [other] }, { ...coffee, sold_out: [other] }, cake]),
  });
  expect([await namesAt(venue.menu), await namesAt(`/${other}/car_pickup`)]).toEqual([
    ["Coffee", "Cake"],
    ["Tea", "Cake"],
  ]);
  const page = await open(`/${other}/car_pickup/1/${COFFEE}`);
  expect([page.text, page.dom.querySelector("main form")]).toEqual([
    expect.stringContaining("not available right now"),
    null,
  ]);
});

test("theme_id picks another of the venue's themes, for this visitor alone", async () => {
  const { menu } = await openVenue({
    themes: { 2: { primary: "#003366", dark_mode: "on", layout: "grid" } },
  });
  const lookOf = ({ dom }) => [
    /--light-brand:(#\w+)/.exec(dom.querySelector("html").getAttribute("style"))[1],
    dom.querySelector("#dark-styles").getAttribute("media"),
    dom.querySelector(".menu-list").classNames,
  ];
  const guest = new Visitor(server.origin);
  await guest.send(`${menu}?theme_id=2`);
  expect(lookOf(await guest.send(menu))).toEqual(["#003366", "screen", "menu-list layout-grid"]);
  expect(lookOf(await open(menu))).toEqual([
    "#6d557c",
    "screen and (prefers-color-scheme: dark)",
    "menu-list layout-list",
  ]);
});

test("adding from a smart category comes back to it, and both cards show the count", async () => {
  const { menu } = await openVenue({ smart_categories: [{ name: "Loved", items: ["Tea"] }] });
  const guest = new Visitor(server.origin);
  expect((await guest.send(menu, { add: TEA, anchor: "category-smart-1" })).headers.location).toBe(
    `${menu}#category-smart-1`,
  );
  const { dom } = await guest.send(menu);
  expect([
    dom.querySelectorAll(".cards .stepper b").length,
    dom.querySelectorAll(`#item-${TEA}`).length,
  ]).toEqual([2, 1]);
});

test("banners follow their dates", async () => {
  const banners = [{ name: "Always" }, { name: "Eid", from: "2099-03-01", to: "2099-03-03" }];
  const { branchId } = await openVenue({ banners });
  const titlesOn = async (date) =>
    (await call(`webapp/banners/${branchId}?date=${date}`)).body.banners?.map(({ title }) => title);
  expect([
    await titlesOn("03-03-2099"),
    await titlesOn("04-03-2099"),
    await titlesOn("31-02-2099"),
  ]).toEqual([["Always", "Eid"], ["Always"], undefined]);
});

test("a menu of more than 250 items is paged by category", async () => {
  const dishes = (name, length) => ({
    name,
    items: Array.from({ length }, (_, index) => ({ name: `${name} ${index}`, price: 1 })),
  });
  const venue = await openVenue({ menu: [dishes("Soup", 3), dishes("Pie", 260)] });
  const cardsAt = async (path) =>
    (await new Visitor(server.origin).send(venue.menu + path)).dom.querySelectorAll(".cards li")
      .length;
  expect([await cardsAt(""), await cardsAt("/2"), await cardsAt("/2?page=2")]).toEqual([
    3, 250, 10,
  ]);
  const added = await new Visitor(server.origin).send(`${venue.menu}/2/260`, {
    intent: "add-item",
    item: 260,
  });
  expect(added.headers.location).toBe(`${venue.menu}/2?page=2#item-260`);
});

test("a venue's text stays text", async () => {
  const name = `</script><img src=x onerror=alert(1)> "$t(common.cart)" {{name}} $&`;
  const venue = await openVenue({ name, ...menuOf([{ name, description: name, price: 1 }]) });
  for (const path of [venue.menu, `${venue.menu}/1/1`]) {
    const page = await new Visitor(server.origin).open(path, { add: 1 });
    expect(page.html).not.toContain("<img src=x");
    expect(page.dom.querySelector("[name=add]")?.getAttribute("aria-label")).toBe(`Add ${name}`);
  }
});
