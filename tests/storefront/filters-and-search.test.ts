import { expect, inject, test } from "vitest";
import { apiAt, menuOf } from "../support/api";
import { cardNamesOn, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const open = (path) => new Visitor(server.origin).open(path);
const namesAt = async (path) => cardNamesOn(await open(path));

const dishes = {
  modifiers: {
    milk: { name: "Milk", min: 1, options: [{ name: "Whole", allergens: ["milk"] }] },
  },
  ...menuOf([
    {
      name: { en: "Salad", ar: "سلطة" },
      price: 1,
      allergens: [],
      diets: ["vegan"],
      tags: ["New"],
      description: "With soup",
    },
    {
      name: "Cheese pie",
      price: 1,
      allergens: ["milk", "gluten"],
      diets: ["vegetarian"],
      ingredients: ["Halloumi"],
    },
    { name: "Soup", price: 1, diets: ["vegan"] },
    { name: "Latte", price: 1, allergens: [], modifiers: ["milk"] },
    { name: "Old soup", price: 1, sold_out: true },
  ]),
};

test.each([
  ["?without=milk", ["Salad"]],
  ["?without=nuts", ["Salad", "Cheese pie", "Latte"]],
  ["?diet=vegetarian", ["Salad", "Cheese pie", "Soup"]],
  ["?diet=vegan&without=nuts&without=gluten", ["Salad"]],
  ["?diet=kosher", []],
  ["/search?q=SOUP", ["Soup", "Salad"]],
  ["/search?q=soup&without=milk", ["Salad"]],
  [`/search?q=${encodeURIComponent("سلطه")}`, ["Salad"]],
  ["/search?q=halloumi", ["Cheese pie"]],
  ["/search?q=%25", []],
  [`/search?q=${"a".repeat(101)}`, []],
])("%s shows %j", async (query, expected) => {
  expect(await namesAt((await openVenue(dishes)).menu + query)).toEqual(expected);
});

test("a filter holds across pages, hides an unsuitable banner, and ends when it is cleared", async () => {
  const banners = [{ name: "Pie day", item: "Cheese pie" }];
  const { menu } = await openVenue({
    ...dishes,
    banners,
    smart_categories: [{ name: "Rich", items: ["Cheese pie"] }],
  });
  const guest = new Visitor(server.origin);
  await guest.send(`${menu}?without=milk`);
  for (const path of [menu, `${menu}/1`, `${menu}/smart-1`, `${menu}/search?q=a`]) {
    const { text, html } = await guest.open(path);
    expect([text.includes("Salad"), /Cheese pie|Pie day/.test(html)], path).toEqual([true, false]);
  }
  expect((await open(menu)).text).toContain("Cheese pie");
  await guest.send(`${menu}?filter=`);
  expect((await guest.send(menu)).text).toContain("Cheese pie");
});

test("a dish is left out if its required choices cannot all avoid the allergens", async () => {
  const options = [
    { name: "Rice" },
    { name: "Satay", allergens: ["peanuts"] },
    { name: "Egg", allergens: ["eggs"] },
  ];
  const bowl = { name: "Bowl", price: 1, allergens: [], modifiers: ["sides"] };
  const { menu } = await openVenue({
    modifiers: { sides: { name: "Sides", min: 2, options } },
    ...menuOf([bowl]),
  });
  expect([
    await namesAt(`${menu}?without=peanuts`),
    await namesAt(`${menu}?without=peanuts&without=eggs`),
  ]).toEqual([["Bowl"], []]);
});

test("an item's page tells no allergens from no information", async () => {
  const { menu } = await openVenue(dishes);
  expect((await open(`${menu}/1/1`)).text).toMatch(/New Vegan.*None declared/);
  expect((await open(`${menu}/1/2`)).text).toMatch(/Halloumi.*Milk, Gluten/);
  expect((await open(`${menu}/1/3`)).text).toContain("Not stated");
});

const warningOn = ({ dom }) => dom.querySelector(".notice-problem")?.text;

test.each([
  ["without=milk&without=nuts", 2, "Cheese pie does not match your filters.\nContains: Milk"],
  ["without=nuts", 3, "Soup does not match your filters.\nAllergens: Not stated. Ask the venue."],
  ["without=milk", 4, "Latte does not match your filters.\nWhole – Contains: Milk"],
  ["diet=vegan", 2, "Cheese pie does not match your filters.\nNot marked as: Vegan"],
  ["without=nuts&diet=vegetarian", 1, undefined],
])("with %s, a link to dish %i warns: %j", async (query, id, warning) => {
  const { menu } = await openVenue(dishes);
  const guest = new Visitor(server.origin);
  expect(warningOn(await guest.open(`${menu}/1/${id}`))).toBeUndefined();
  await guest.send(`${menu}?${query}`);
  expect(warningOn(await guest.open(`${menu}/1/${id}`))).toBe(warning);
});

test("a dish that was in the cart before the filter is warned of, up to checkout", async () => {
  const { menu } = await openVenue(dishes);
  const guest = new Visitor(server.origin);
  for (const add of [1, 2]) await guest.send(menu, { add });
  const warning = "Cheese pie does not match your filters.\nContains: Gluten";
  for (const path of ["?without=gluten", "/search", "/checkout"])
    expect(warningOn(await guest.open(menu + path)), path).toBe(`Your cart\n${warning}`);
  expect(warningOn(await guest.open(`${menu}/cart`))).toBe(warning);
  expect(warningOn(await guest.open(menu, { intent: "clear-filter" }))).toBeUndefined();
});

test("a safe dish is warned of once it has an option that is not", async () => {
  const { menu } = await openVenue({
    modifiers: { top: { name: "Top", options: [{ name: "Almonds", allergens: ["nuts"] }] } },
    ...menuOf([{ name: "Rice", price: 1, allergens: [], modifiers: ["top"] }]),
  });
  const guest = new Visitor(server.origin);
  await guest.send(`${menu}?without=nuts`);
  const page = await guest.open(`${menu}/1/1`);
  expect(warningOn(page)).toBeUndefined();
  const { name, value } = page.dom.querySelector(".item-form [type=checkbox]").attributes;
  await guest.submit(page, "[value=add-item]", { [name]: value });
  const cart = await guest.open(`${menu}/cart`);
  const editing = await guest.open(cart.dom.querySelector(".cart-lines a").getAttribute("href"));
  const warning = "Rice does not match your filters.\nAlmonds – Contains: Tree nuts";
  expect([cart, editing].map(warningOn)).toEqual([warning, warning]);
});

test.each([
  ["pie", /0 items · Hidden by your filters: 1 Nothing found No item is known to suit/],
  ["soup", /1 item · Hidden by your filters: 1 /],
  ["old", /0 items Not available Old soup – Sold out/],
  ["zzz", /0 items Nothing found Check the spelling/],
])("a search for %s without milk says what the filter hid", async (query, text) => {
  const { menu } = await openVenue(dishes);
  expect((await open(`${menu}/search?q=${query}&without=milk`)).text).toMatch(text);
});

test("a venue that states no allergens says why a filter hides its whole menu", async () => {
  const { menu } = await openVenue(menuOf([{ name: "Soup", price: 1 }]));
  for (const path of ["?without=nuts", "/search?q=soup&without=nuts"])
    expect((await open(menu + path)).text).toContain("Nothing found Allergen filters also hide");
});

test.each([
  [{ allergens: [] }, ["Options may contain: Milk, Soy"]],
  [{ allergens: ["soy"] }, ["Allergens: Soy", "Options may contain: Milk"]],
  [{}, ["Allergens: Not stated. Ask the venue.", "Options may contain: Milk, Soy"]],
])("a saved copy lists no options, so a dish with %j names their allergens", async (own, said) => {
  const options = [
    { name: "Whole", allergens: ["milk"] },
    { name: "Soya", allergens: ["soy"] },
  ];
  const { menu } = await openVenue({
    modifiers: { milk: { name: "Milk", min: 1, options } },
    ...menuOf([{ name: "Latte", price: 1, modifiers: ["milk"], ...own }]),
  });
  const { dom } = await open(`${menu}/saved.html`);
  expect(dom.querySelectorAll(".cards small").map(({ text }) => text)).toEqual(said);
});

test("Search applies what is ticked, and the filter's buttons keep what is typed", async () => {
  const { menu } = await openVenue(dishes);
  const guest = new Visitor(server.origin);
  const search = await guest.open(`${menu}/search`, { intent: "search", seen: "", diet: "vegan" });
  const found = await guest.submit(search, ".search-box button", { q: "soup", without: "milk" });
  expect([found.path, cardNamesOn(found)]).toEqual([`${menu}/search?q=soup`, ["Salad"]]);
  expect(found.dom.querySelector(".active-filters span").text).toBe("Vegan, Without: Milk");
  const cleared = await guest.submit(found, "[value=clear-filter]", { q: "pie" });
  expect(cardNamesOn(cleared)).toEqual(["Cheese pie"]);
});

test("a service says nothing of allergens", async () => {
  const { dom } = await open("/demo-salon/product_service");
  const link = dom.querySelectorAll(".cards h3 a").find(({ text }) => text === "Classic manicure");
  const { text } = await open(link.getAttribute("href"));
  expect(text).toContain("Classic manicure");
  expect(text).not.toContain("Allergens");
});
