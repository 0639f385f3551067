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
