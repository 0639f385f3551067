import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "~/domain/language";
import { meaningOf } from "~/importing/sheets/headers/meanings";
import { isWordFor } from "~/importing/sheets/headers/vocabulary";
import { WORDS } from "~/importing/sheets/headers/words";
import { importSheet, outline, tabsOf } from "../support/sheets";

const inDollars = (contents, options = {}) =>
  importSheet(contents, { currency: "USD", ...options });
const menuOf = async (contents, options = {}) =>
  outline((await inDollars(contents, options)).source);

test.each([
  ["headers-it.csv", "EUR", "it", ["Primi: Gnocchi 9.00"]],
  ["headers-pt.csv", "BRL", "pt", ["Lanches: Misto quente 12.00"]],
  ["headers-zh.csv", "TWD", "zh", ["茶: 烏龍茶 40.00"]],
  ["hidden-question-mark.csv", "USD", "en", ["Coffee: Latte 4.00"]],
  ["japanese-excel.csv", "JPY", "ja", ["メニュー: 鮭おにぎり 200, 唐揚げ弁当 780, 抹茶ラテ 450"]],
  [
    "russian-excel.csv",
    "RUB",
    "ru",
    ["Меню: Борщ со сметаной 350.00, Пельмени домашние 420.00, Чай чёрный 90.00"],
  ],
  ["missing-picture.csv", "USD", "en", ["Menu: Falafel wrap 8.00"]],
  ["price-per-store.csv", "USD", "en", ["Coffee: Latte 4.00"]],
  [
    "section-rows.csv",
    "INR",
    "en",
    ["NOODLES: Plain noodles 50.00, Egg noodles 70.00", "ROLLS: Veg roll 60.00"],
  ],
  ["shop-variants.csv", "USD", "en", ["Coffee: Latte Small 4.00 Large 5.00"]],
  ["two-prices.csv", "USD", "en", ["Grill: Roast chicken Half 10.50 Full 19.00, Kebab 9.00"]],
  ["two-tabs.xlsx", "USD", "en", ["Mains: Stew 9.00", "Cold: Lemonade 3.00"]],
])("%s is read as it comes", async (file, currency, language, menu) => {
  const { source } = await importSheet(readFileSync(`tests/fixtures/sheets/${file}`), { currency });
  expect([source.languages, outline(source)]).toEqual([[language], menu]);
});

test("HTML becomes text, and angle brackets that are not HTML stay", async () => {
  const sample = readFileSync("tests/fixtures/sheets/html-description.csv", "utf8").trim();
  const { items } = await inDollars(`${sample}\nFish &amp; chips,5,For children <under 12>`);
  expect(items).toMatchObject([
    { description: "Café with milk" },
    { name: "Fish & chips", description: "For children <under 12>" },
  ]);
});

describe("headers", () => {
  test.each(LANGUAGES)("in %s are known, and no word means two things", async (language) => {
    const { yes, no, sizes, total, menu, ...headers } = WORDS[language];
    for (const [heading, words] of Object.entries(headers))
      for (const word of words.split("|"))
        expect([word, meaningOf(word)?.heading]).toEqual([word, heading]);
    expect(yes.split("|").filter((word) => isWordFor("no", word))).toEqual([]);
    const { category, name, price, hidden } = headers;
    const rows = [
      [category, name, price, hidden],
      ["Hot", "Tea", "2", no],
      ["Hot", "Old", "3", yes],
    ];
    const sheet = rows.map((row) => row.map((words) => words.split("|")[0]).join()).join("\n");
    expect(await menuOf(sheet)).toEqual(["Hot: Tea 2.00"]);
  });

  test.each([
    "Item Name*,Price ($)",
    "品名 Name,價格 Price",
    "Name / الاسم,Price in USD",
    "itemName,unit_price",
    "Name (required),Price (incl. VAT)",
  ])("%s is known", async (header) => {
    expect(await menuOf(`${header}\nTea,2`)).toMatchObject([expect.stringContaining(": Tea 2.00")]);
  });

  test("a second language's header is a translation", async () => {
    const { items } = await inDollars("Name,Название,Price\nTea,Чай,2");
    expect(items[0].name).toEqual({ en: "Tea", ru: "Чай" });
  });

  test.each([
    ["Tea,x,2\nCake,y,3", "name,,price"],
    ["Tea;2,00\nCake;3,00", "name,price"],
    ["Winter\nWhat,How much\nTea,2\nCake,3", "name,price"],
    ["What,Price,Ours\nTea,1,2\nCake,1,3", "name=What,price=C"],
    ["What,How much\nTea,2\nCake,3", "What=name,How much=price"],
  ])("%j is read with --columns %s", async (sheet, columns) => {
    expect(await menuOf(sheet, { columns })).toEqual(["Menu: Tea 2.00, Cake 3.00"]);
  });

  test.each([
    ["Tea,2", undefined, "name the columns with --columns"],
    ["Name,Price (cents)\nTea,200", undefined, "name the columns with --columns"],
    ["Tea,2", "name,cost", '--columns: "cost" is not known'],
    ["Name,Price\nTea,2", "price=Ours", "Its first row is: Name | Price"],
  ])("%j with --columns %s is refused", async (sheet, columns, message) => {
    await expect(inDollars(sheet, { columns })).rejects.toThrow(message);
  });
});

describe("a hidden item", () => {
  test.each([
    ["Hidden (Y/N)", "N", "Y"],
    ["Archived", "", "TRUE"],
    ["Active", "1", "0"],
    ["Available?", "yes", "no"],
    ["Status", "Active", "Draft"],
    ["Visibility", "visible", "hidden"],
    ["Show", "x", ""],
  ])("is left out under %s", async (column, shown, hidden) => {
    const { source, report } = await inDollars(
      `name,price,${column}\nTea,2,${shown}\nOld,3,${hidden}`,
    );
    expect(outline(source)).toEqual(["Menu: Tea 2.00"]);
    expect(report).toMatch(/Not on sale.*\n {2}row 3: Old/);
  });

  test("is not made of a draft beer, or of one that is available at lunch", async () => {
    expect(await menuOf("name,price,Kind,Availability\nLager,5,Draft,Lunch")).toEqual([
      "Menu: Lager 5.00",
    ]);
  });

  test("is left out of an export that has gained such a column", async () => {
    const sheet =
      "Handle,Name,Option 1 value,Price [Quay],Hidden\nold,Old,S,1,yes\nold,,L,2,\ntea,Tea,,2,";
    expect(await menuOf(sheet)).toEqual(["Menu: Tea 2.00"]);
  });

  test("takes its nameless sizes with it", async () => {
    expect(await menuOf("name,size,price,hidden\nOld,S,1,yes\n,L,2,\nTea,,2,")).toEqual([
      "Menu: Tea 2.00",
    ]);
  });

  test("in a column that is not known stops the import, until the owner says what it means", async () => {
    const sheet = "name,price,Hide from web\nTea,2,no\nOld,3,yes";
    await expect(inDollars(sheet)).rejects.toThrow(/row 3.*--columns.*hidden=Hide from web/);
    expect(await menuOf(sheet, { columns: "hidden=Hide from web" })).toEqual(["Menu: Tea 2.00"]);
    expect(await menuOf(sheet, { columns: "skip=C" })).toEqual(["Menu: Tea 2.00, Old 3.00"]);
  });
});

describe("prices", () => {
  test.each([
    ["Small 3 / Large 4.50", "Small 3.00 Large 4.50"],
    ["S: $3, L: $4", "S 3.00 L 4.00"],
    ["Half 3 Full 4", "Half 3.00 Full 4.00"],
    ["3 (330 ml) 4 (500 ml)", "330 ml 3.00 500 ml 4.00"],
    ["小3/大4", "小 3.00 大 4.00"],
    ["১২.৫০", "12.50"],
    ["๑๒", "12.00"],
    ["1.750E+00", "1.75"],
    ["12/-", "12.00"],
  ])("%s is %s", async (cell, read) => {
    expect(await menuOf(`name,price\nTea,"${cell}"`)).toEqual([`Menu: Tea ${read}`]);
  });

  test.each([
    "3 / 4",
    "10-12",
    "$3 $4",
    "3.50 4.50",
    "Lunch 8 / Dinner 12",
    "Small 3 / 4",
    "2 for 5",
    "8/kg",
    "#DIV/0!",
  ])("%s holds back its own row alone", async (cell) => {
    const { source, report } = await inDollars(`name,price\nFish,${cell}\nTea,2`);
    expect(outline(source)).toEqual(["Menu: Tea 2.00"]);
    expect(report).toMatch(/^Held back.*\n {2}row 2: Fish/);
  });

  test.each([
    "name,size,price\nTea,Small / Large,3 / 4",
    "name,Small,Medium,Large\nTea,3,-,4",
    "name,Price (Small),Large price\nTea,3,4",
  ])("%j gives sizes", async (sheet) => {
    expect(await menuOf(sheet)).toEqual(["Menu: Tea Small 3.00 Large 4.00"]);
  });
});

describe("section rows", () => {
  test.each([
    "name,price\nHot,\nTea,2\nCold,\nCola,3",
    "name,price\n-- Hot --,\nTea,2\nFish,\nCold:,\nCola,3",
    "category,name,price\nHot,,\n,Tea,2\nCold,,\n,Cola,3",
    "category,name,price\nHot,,\n,Tea,2\nCold,Cola,3",
    "Hot,,Price\nTea,,2\n,,\nCold,,\nCola,,3",
    "name,description,price\nHot:,All day,\nTea,,2\nCold:,,\nCola,,3",
    "no.,name,price\nHot,,\n1,Tea,2\nCold,,\n2,Cola,3",
    "Hot\nname,price\nTea,2\n\nCold\nname,price\nCola,3",
  ])("name the categories in %j", async (sheet) => {
    expect(await menuOf(sheet)).toEqual(["Hot: Tea 2.00", "Cold: Cola 3.00"]);
  });

  test("may rename the sizes", async () => {
    expect(await menuOf("PIZZA,Small,Large\nPlain,5,8\nWINE,Glass,Bottle\nRed,4,15")).toEqual([
      "PIZZA: Plain Small 5.00 Large 8.00",
      "WINE: Red Glass 4.00 Bottle 15.00",
    ]);
  });

  test("may bring sizes of their own, beside a column that is not known", async () => {
    expect(
      await menuOf("SOUP,,Price,Cook\nDal,,50,Ravi\nRICE,Half,Full,\nBiryani,80,150,Mina"),
    ).toEqual(["SOUP: Dal 50.00", "RICE: Biryani Half 80.00 Full 150.00"]);
  });

  test("are not made of an item that has no price", async () => {
    const { source, report } = await inDollars("name,price\nTea,2\nFish,\nCola,3");
    expect(outline(source)).toEqual(["Menu: Tea 2.00, Cola 3.00"]);
    expect(report).toMatch(/no price.*\n {2}row 3: Fish/);
  });
});

test("each menu tab is read and names its category, and a hidden tab or one of costs is not", async () => {
  const tabs = {
    Food: "name,price\nStew,9",
    Drinks: "item,price\nCola,3\nWater,0",
    Costs: "name,price\nOnions,1",
    Staff: "name,price\nLunch,1",
  };
  const { source, report } = await inDollars(await tabsOf(tabs, "Staff"));
  expect(outline(source)).toEqual(["Food: Stew 9.00", "Drinks: Cola 3.00"]);
  expect(report).toMatch(/free.*\n {2}Drinks, row 3: Water\n.*tabs.*\n.*\(Costs\)\n.*\(Staff\)/);
});
