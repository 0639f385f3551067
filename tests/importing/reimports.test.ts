import { describe, expect, test } from "vitest";
import { cafeFile, cafeItems, menuOf } from "../support/api";
import { DINER } from "../support/diner";
import { importSheet } from "../support/sheets";

async function importOver(first: string, second: string, options = {}) {
  const { source } = await importSheet(first);
  return importSheet(second, { published: source, ...options });
}

const namesAndPrices = (items) => items.map(({ key, name, price }) => [key ?? name, name, price]);

test("a namesake with its own category and SKU is a new item", async () => {
  const { items } = await importOver(
    "category,name,price,sku\nBreakfast,Falafel,1.0,A1",
    "category,name,price,sku\nWraps,Falafel,0.35,B7",
  );
  expect(items.map(({ price }) => price)).toEqual(["1.000", "0.350"]);
});

test("a SKU keeps its item when another takes over its name", async () => {
  const { items } = await importOver(
    "name,price,sku\nSoup,1,1\nSoup of the day,2,2",
    "name,price,sku\nLentil soup,1,1\nSoup,2,2",
  );
  expect(namesAndPrices(items)).toEqual([
    ["Soup", "Lentil soup", "1.000"],
    ["Soup of the day", "Soup", "2.000"],
  ]);
});

test("SKUs that are dealt out afresh rename nothing", async () => {
  const { items } = await importOver(
    "name,price,sku\nTea,1,1\nCake,2,2",
    "name,price,sku\nCake,2,1\nTea,1,2",
  );
  expect(namesAndPrices(items)).toEqual([
    ["Cake", "Cake", "2.000"],
    ["Tea", "Tea", "1.000"],
  ]);
});

test("a name that the menu has twice needs its category", async () => {
  await expect(
    importOver("category,name,price\nHot,Latte,1\nIced,Latte,2", "name,price\nLatte,3"),
  ).rejects.toThrow("row 2: Latte: This item is on the menu more than once");
});

test("an item whose new price is held back is said to stay on sale", async () => {
  const { items, report } = await importOver(
    "name,price\nBurger,12\nTea,1",
    "name,price\nBurger,14\nBurger,15\nTea,1",
  );
  expect([items.find(({ name }) => name === "Burger").price, report]).toEqual([
    "12.000",
    expect.stringMatching(/Still on sale at the old price.*\n.*Burger/),
  ]);
});

test("a row in another language changes that translation alone", async () => {
  const { items } = await importOver(
    "name,name_ar,price\nTea,شاي,0.5\nCake,كيك,1",
    "name,price\nشاي,0.7\nCake,2",
  );
  expect(items[0]).toEqual({ name: { en: "Tea", ar: "شاي" }, price: "0.700" });
});

test("a sheet may do nothing but hide an item", async () => {
  const { items } = await importOver("name,price\nTea,1\nCake,2", "name,price,hidden\nTea,1,yes");
  expect(items.map(({ hidden }) => hidden)).toEqual([true, undefined]);
});

test("a WooCommerce product comes back in stock", async () => {
  const stock = (flag) => `ID,Name,Regular price,In stock?\n1,Cola,1,${flag}`;
  expect((await importOver(stock(0), stock(1))).items[0].sold_out).toBe(false);
});

describe("over a venue with its own settings", () => {
  const published = () => ({
    ...cafeFile("my-cafe"),
    coupons: [{ code: "CAKE", percent: 5, items: ["Cake"] }],
    ...menuOf([
      { ...cafeItems()[0], picture: "tea.webp", sold_out: true, allergens: [] },
      ...cafeItems().slice(1),
      { name: "Soup", price: 2 },
    ]),
  });

  test("keeps what the sheet does not mention, and each entry's key", async () => {
    const { items, report } = await importSheet(
      "name,size,price\nTEA,,0.6\nCoffee,Large,1.6\nCoffee,Huge,2",
      { published: published() },
    );
    expect(items).toEqual([
      {
        key: "Tea",
        name: { en: "TEA", ar: "شاي" },
        price: "0.600",
        picture: "tea.webp",
        sold_out: true,
        allergens: [],
      },
      {
        ...cafeItems()[1],
        sizes: [
          { name: { en: "Large", ar: "كبير" }, price: "1.600" },
          { name: "Huge", price: "2.000" },
        ],
      },
      cafeItems()[2],
      { name: "Soup", price: 2 },
    ]);
    expect(report).toMatch(/does not list them.*Cake.*Soup/s);
  });

  test("--replace drops the others, and hides one that a coupon names", async () => {
    const { items } = await importSheet("name,price\nTea,1", {
      published: published(),
      replace: true,
    });
    expect(items.map(({ name, hidden }) => [name.en ?? name, hidden])).toEqual([
      ["Tea", undefined],
      ["Cake", true],
    ]);
  });

  test("a sheet in Arabic finds its items by their translations", async () => {
    const { items } = await importSheet("الاسم,السعر,الوصف\nشاي,0.7,بالنعناع", {
      published: published(),
    });
    expect([items.length, items[0]]).toMatchObject([
      4,
      { name: { en: "Tea", ar: "شاي" }, price: "0.700", description: { ar: "بالنعناع" } },
    ]);
  });

  test("one price does not flatten an item's sizes, and another currency is refused", async () => {
    const { items, report } = await importSheet("name,price\nCoffee,9", { published: published() });
    expect([items[1], report]).toEqual([
      cafeItems()[1],
      expect.stringContaining("Add a size column"),
    ]);
    await expect(
      importSheet("name,price\nTea,1", { published: published(), currency: "USD" }),
    ).rejects.toThrow("has the currency KWD, not USD");
  });
});

test("a sheet gives calories by size, keeps those that it leaves empty, and refuses what is no figure", async () => {
  const sheet =
    'name,size,price,Calories (kcal)\nTea,,0.5,٥\nFeast,Small,1,450 kcal\nFeast,Large,2,"1,200"\nPlatter,,3,1\u00a0500';
  const { source, items } = await importSheet(sheet);
  expect(items).toMatchObject([
    { calories: 5 },
    { sizes: [{ calories: 450 }, { calories: 1200 }] },
    { calories: 1500 },
  ]);
  const again = await importSheet("name,price,calories\nTea,0.6,", { published: source });
  expect(again.items[0].calories).toBe(5);
  await expect(importSheet("name,price,calories\nTea,1,a lot")).rejects.toThrow(
    'row 2, column C (calories): "a lot" is not a whole number',
  );
});

test("a sheet that replaces the menu hides a dish that a meal or a suggestion names", async () => {
  const published = { ...cafeFile("my-cafe"), ...structuredClone(DINER), suggestions: ["Cookie"] };
  const { items } = await importSheet("name,price\nMeal,4", { published, replace: true });
  expect(items.filter(({ hidden }) => hidden)).toHaveLength(4);
});

test("a row with no size does not reprice an item's only size", async () => {
  const { items, report } = await importOver(
    "name,size,price\nFries,Large,1.5",
    "name,size,price\nFries,,0.75",
  );
  expect(items[0].sizes).toEqual([{ name: "Large", price: "1.500" }]);
  expect(report).toMatch(/Add a size column.*\n.*Fries/);
});

describe("after a rename", () => {
  const sheet = (price) =>
    `category,category_ar,name,name_ar,size,price\nHot,ساخن,Tea,شاي,Small,${price}\nIced,بارد,Tea,شاي,,${price}`;
  async function renamed(price) {
    const { source, items } = await importSheet(sheet(price));
    Object.assign(source.menu[0], { key: "Hot", name: { en: "Warm", ar: "دافئ" } });
    Object.assign(items[0], { key: "Tea", name: { en: "Karak", ar: "كرك" } });
    Object.assign(items[0].sizes[0], { key: "Small", name: "Cup" });
    items[1].name.en = "Cold brew";
    return source;
  }

  test("the old sheet changes prices and no name", async () => {
    const { source, report } = await importSheet(sheet(2), { published: await renamed(1) });
    expect(source.menu).toEqual((await renamed(2)).menu);
    expect(report).toMatch(/earlier name.*\n.*Tea \(Small\) → Karak\n.*Tea → Cold brew/);
  });

  test("a sheet with both names adds the old one, and the report gives current names", async () => {
    const { items, report } = await importSheet(
      "category,name,size,price\nWarm,Tea,,3\nWarm,Karak,Small,1\nWarm,Karak,Cup,2",
      { published: await renamed(1) },
    );
    expect(items.find(({ key }) => key === "Tea").sizes).toEqual([
      { key: "size/Small", name: "Small", price: "1.000" },
      { key: "Small", name: "Cup", price: "2.000" },
    ]);
    expect(items.find(({ name }) => name === "Tea").price).toBe("3.000");
    expect(report).toMatch(/does not list them.*\n {2}Cold brew/);
  });
});
