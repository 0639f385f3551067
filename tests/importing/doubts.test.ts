import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { importSheet, outline, tabsOf } from "../support/sheets";

const read = async (contents, currency = "USD", options = {}) => {
  const { source, report } = await importSheet(contents, { currency, ...options });
  return { source, menu: outline(source), report };
};

describe("a column that may hide an item", () => {
  const sheet = (column, shown, hidden) => `name,price,${column}\nTea,2,${shown}\nOld,3,${hidden}`;

  test.each([
    ["Online Status", "Online", "Offline"],
    ["is_live", "1", "0"],
    ["isLive", "true", "false"],
  ])("is read under %s", async (...cells) => {
    expect((await read(sheet(...cells))).menu).toEqual(["Menu: Tea 2.00"]);
  });

  test.each([
    ["Channel", "Online", "Offline"],
    ["Notes", "", "Not live"],
    ["Stage", "Published", "Draft"],
    ["liveOnSite", "1", "0"],
    ["Web status", "Live", "Gone"],
    ["Show on web", "x", ""],
    ["Website", "✓", "✗"],
    ["Activo en tienda", "sí", "no"],
  ])("stops the import under %s", async (...cells) => {
    await expect(read(sheet(...cells))).rejects.toThrow(/row 3.*may mean that this item is hidden/);
  });

  test.each([
    ["Spicy", "yes", "no"],
    ["Olives", "1", "0"],
    ["Tax status", "taxable", "none"],
  ])("is not made of %s", async (...cells) => {
    expect((await read(sheet(...cells))).menu).toEqual(["Menu: Tea 2.00, Old 3.00"]);
  });

  test("stops an export too", async () => {
    await expect(
      read(
        "Handle,Name,Option 1 value,Price [Quay],Channel\ntea,Tea,,2,Online\nold,Old,,1,Offline",
      ),
    ).rejects.toThrow(/row 3.*"Offline" may mean/);
  });
});

describe("an odd price", () => {
  test.each([
    ["750 فلس", "KWD"],
    ["99¢", "USD"],
    ["ask server", "USD"],
    ["from 4.00", "USD"],
    ["1.5만원", "KRW"],
    ["30rb", "IDR"],
    ["25K", "IDR"],
    ["2 for $5", "USD"],
    ["€4", "USD"],
    ["-1", "USD"],
    ["1.2505", "KWD"],
  ])("such as %s in %s holds back its own row", async (cell, currency) => {
    const { source, report } = await read(`name,price\nFish,${cell}\nTea,2`, currency);
    expect(source.menu[0].items.map(({ name }) => name)).toEqual(["Tea"]);
    expect(report).toContain(`cannot be read (1):\n  row 2: Fish: "${cell}"`);
  });

  test("is weighed against the whole file, and not its tab", async () => {
    const tabs = { Food: "name,price\nStew,9\nPie,4", Fish: "name,price\nCod,ask us" };
    expect((await read(await tabsOf(tabs))).menu).toEqual(["Food: Stew 9.00, Pie 4.00"]);
  });

  test.each([
    ["A,$1\nB,$2\nC,3", "is not in the venue's currency"],
    ["A,25K\nB,30K\nC,3", '"25K" is not a price'],
    ['A,"1,250"\nB,1.2505\nC,3', "could be 1250 or 1.250"],
  ])("is an error in %j", async (rows, message) => {
    await expect(read(`name,price\n${rows}`, "KWD")).rejects.toThrow(message);
  });
});

test.each([
  ["Price", "4€50", "EUR", "4.50"],
  ["Price", "Rp 25.000", "IDR", "25000.00"],
  ["Price", "$12.500", "COP", "12500.00"],
  ["Default price", "2", "USD", "2.00"],
  ["VK-Preis", "2", "EUR", "2.00"],
  ["MRP", "20", "INR", "20.00"],
  ["MRP,Selling price", "20,18", "INR", "18.00"],
])("under %s, %s in %s is %s", async (header, cell, currency, price) => {
  expect((await read(`Name,${header}\nTea,${cell}`, currency)).source.menu[0].items[0].price).toBe(
    price,
  );
});

test.each([
  ["SUBS,\nClub,8\nBLT,\nReuben,9", ["SUBS: Club 8.00, Reuben 9.00"]],
  ["Club,8\nLOBSTER,\nReuben,9", ["Menu: Club 8.00, Reuben 9.00"]],
  [
    "SUBS,\nClub,8\nLOBSTER,\nReuben,9\n\nTEA,\nMint,2",
    ["SUBS: Club 8.00, Reuben 9.00", "TEA: Mint 2.00"],
  ],
])("a dish in capitals with no price is no category in %j", async (rows, expected) => {
  const { menu, report } = await read(`name,price\n${rows}`);
  expect([menu, report]).toEqual([expected, expect.stringMatching(/no price.*\n.*(BLT|LOBSTER)/)]);
});

test("a workbook's hidden row is not published, and takes nothing off the menu", async () => {
  const workbook = await tabsOf(
    { Food: "name,price\n\nPie,4", Drinks: "\nname,price\nOld,3\nTea,2" },
    "",
    3,
  );
  const { menu, report } = await read(workbook);
  expect(menu).toEqual(["Food: Pie 4.00", "Drinks: Tea 2.00"]);
  expect(report).toMatch(/filtered out.*\n {2}Drinks, row 3: Old/);
  const { source } = await read("category,name,price\nDrinks,Old,1");
  const { items } = await importSheet(workbook, { published: source });
  expect(items).toContainEqual({ name: "Old", price: "1.00" });
});

test.each(["png", "jpeg", "webp", "gif"])("a %s picture is not read as a sheet", async (format) => {
  const picture = sharp({ create: { width: 40, height: 40, channels: 3, background: "red" } });
  await expect(read(await picture.toFormat(format).toBuffer())).rejects.toThrow(
    "menu.csv cannot be read. Save it again",
  );
});

test("full-width letters do not make a second category", async () => {
  const { menu } = await read("category,name,price\nGrill,Kebab,9\nＧｒｉｌｌ,Steak,12");
  expect(menu).toEqual(["Grill: Kebab 9.00, Steak 12.00"]);
});
