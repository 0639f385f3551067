import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { importSheet } from "../support/sheets";

// Each file follows its system's export, with dishes of our own.

describe("Square", () => {
  const FILE = `Token,Item Name,Variation Name,SKU,Description,Categories,Square Online Item Visibility,Delivery Enabled,Pickup Enabled,Price,Archived,Enabled Harbour,Price Harbour,Enabled Airport,Price Airport,Modifier Set - Milk
T1,Latte,Small,11,<p>Smooth &amp; mild</p>,"Offers, Drinks (A1B2C3D4E5F6G7H8J9K0L1M2)",visible,N,Y,3.50,N,Y,,Y,4.00,Y
T2,Latte,Large,12,,"Offers, Drinks (A1B2C3D4E5F6G7H8J9K0L1M2)",visible,,,4.50,N,Y,,Y,,Y
T3,Wrap,Regular,,,"Food, Food > Hot\\, fresh",visible,Y,Y,8.00,N,Y,,N,,N
T4,Wrap,Regular,,,"Food, Food > Hot\\, fresh",visible,Y,Y,8.00,N,Y,,N,,N
T5,Staff meal,Regular,,,Food,hidden,Y,Y,1.00,N,Y,,Y,,N
T6,Old pie,Regular,,,Food,visible,Y,Y,5.00,Y,Y,,Y,,N
T7,Gift box,Regular,,,Food,unavailable,Y,Y,20.00,N,Y,,Y,,N
T8,Catering,Regular,,,Food,visible,Y,Y,variable,N,Y,,Y,,N
T9,Soup,Regular,,,Food,visible,Y,Y,6.00,N,Y,,Y,,N
T10,Soup,Regular,,,Food,visible,Y,Y,7.00,N,Y,,Y,,N
`;

  test("variations become sizes, and what is not sold or carried over is reported", async () => {
    const { source, report } = await importSheet(FILE, { currency: "USD" });
    const sizes = [
      { name: "Small", price: "3.50" },
      { name: "Large", price: "4.50" },
    ];
    expect(source.menu).toEqual([
      {
        name: "Offers",
        items: [
          {
            name: "Latte",
            description: "Smooth & mild",
            lists: ["dine_in", "car_pickup"],
            source_ids: ["T1", "T2"],
            sizes,
          },
        ],
      },
      {
        name: "Food",
        subcategories: [
          {
            name: "Hot, fresh",
            items: [{ name: "Wrap", price: "8.00", source_ids: ["T3", "T4"] }],
          },
        ],
      },
    ]);
    for (const named of [
      /option groups.*\n {2}Latte: Modifier Set - Milk/,
      /Latte: Drinks$/m,
      /by location.*\n {2}row 2: Latte/,
      /Not on sale.*\n.*Staff meal.*\n.*Old pie.*\n.*Gift box/,
      /no price.*\n.*Catering/,
      /Soup \(Regular\): 7.00/,
      /SKU/,
    ])
      expect(report).toMatch(named);
  });

  test("--location takes that location's items and prices", async () => {
    const { items } = await importSheet(FILE, { currency: "USD", location: "airport" });
    expect(items.map(({ name, sizes }) => [name, sizes.map(({ price }) => price)])).toEqual([
      ["Latte", ["4.00", "4.50"]],
    ]);
    await expect(importSheet(FILE, { currency: "USD", location: "Mall" })).rejects.toThrow(
      "Use one of these: Harbour, Airport",
    );
  });

  test("an item that is hidden later leaves the menu, and comes back as it was", async () => {
    const first = (await importSheet(FILE, { currency: "USD" })).source;
    const hidden = await importSheet(FILE.replaceAll('fresh",visible', 'fresh",hidden'), {
      published: first,
    });
    expect(hidden.items.map(({ hidden }) => hidden)).toEqual([undefined, true]);
    expect((await importSheet(FILE, { published: hidden.source })).source).toEqual(first);
  });
});

describe("Toast", () => {
  const FILE = `Item ID,GUID,Name,Base Price,Archived,Modifier
1800000000000000001,a,Taco,4.00,No,No
1800000000000000002,b,Taco,4.00,No,No
1800000000000000003,c,Taco,1.00,No,Yes
1800000000000000004,d,Burrito,9.00,No,No
1800000000000000005,e,Burrito,11.00,No,No
1800000000000000006,f,Horchata,3.00,Yes,No
1800000000000000007,g,Horchata,3.50,No,No
1800000000000000008,h,Napkin,0.00,No,No
`;
  const ITEMS = [
    { name: "Taco", price: "4.00", source_ids: ["1800000000000000001", "1800000000000000002"] },
    { name: "Horchata", price: "3.50", source_ids: ["1800000000000000007", "1800000000000000006"] },
  ];

  test("repeats merge, and its 19-digit ids stay whole", async () => {
    const { items, report } = await importSheet(FILE, { currency: "USD" });
    expect(items).toEqual(ITEMS);
    for (const named of [
      /not items.*\n {2}row 4: Taco/,
      /Burrito: 11.00 \(1800000000000000005\)/,
      /free.*\n.*Napkin/,
    ])
      expect(report).toMatch(named);
  });

  test("the same from a workbook", async () => {
    const rows = FILE.trim()
      .split("\n")
      .map((line) => line.split(","));
    expect(
      (await importSheet(await writeWorkbook(rows).toBuffer(), { currency: "USD" })).items,
    ).toEqual(ITEMS);
  });

  test("an item that is renamed there keeps its key, and the category that it was given here", async () => {
    const { source } = await importSheet(FILE, { currency: "USD" });
    source.menu[0].name = "Street food";
    const again = await importSheet(FILE.replaceAll("Taco", "Taco al pastor"), {
      published: source,
    });
    expect(again.source.menu).toEqual([
      {
        name: "Street food",
        items: [{ ...ITEMS[0], key: "Taco", name: "Taco al pastor" }, ITEMS[1]],
      },
    ]);
  });
});

test("WooCommerce's variations join their parents, and its pictures are fetched", async () => {
  const picture = readFileSync("demo/demo/pictures/logo.webp");
  const site = createServer((request, response) =>
    request.url === "/pizza.webp" ? response.end(picture) : response.writeHead(404).end(),
  ).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const file = `ID,Type,SKU,Name,Published,Visibility in catalog,Short description,In stock?,Sale price,Regular price,Categories,Tags,Images,Parent,Attribute 1 name,Attribute 1 value(s)
12,variation,,Pizza - Large,1,visible,,1,11,14,,,,pizza,Size,Large
10,variable,pizza,Pizza,1,visible,<p>Stone\\nbaked</p>,1,,,Food > Mains > Oven,"Hot, New","${origin}/pizza.webp, ${origin}/more.webp",,Size,"Small, Large"
11,variation,,Pizza - Small,1,visible,,1,,9.5,,,,id:10,Size,Small
13,variation,,Pizza - Giant,1,visible,,0,,20,,,,id:10,Size,Giant
14,simple,,Salad,1,visible,,0,,6,Food,,${origin}/gone.jpg,,,
15,simple,,Draft,-1,visible,,1,,5,Food,,,,,
16,grouped,,Set,1,visible,,1,,,Food,,,,,
`;
  const { source, report } = await importSheet(file, { currency: "EUR" });
  const sizes = [
    { name: "Large", price: "14.00" },
    { name: "Small", price: "9.50" },
  ];
  expect(source.menu).toEqual([
    {
      name: "Food",
      items: [{ name: "Salad", price: "6.00", sold_out: true, source_ids: ["14"] }],
      subcategories: [
        {
          name: "Oven",
          items: [
            {
              name: "Pizza",
              description: "Stone\nbaked",
              picture: `${origin}/pizza.webp`,
              tags: ["Hot", "New"],
              source_ids: ["10"],
              sizes,
            },
          ],
        },
      ],
    },
  ]);
  for (const named of [
    /sale prices.*\n.*Pizza \(Large\)/,
    /Not on sale.*\n.*Giant.*\n.*Draft/,
    /not items.*\n.*Set/,
    /gone.jpg could not be fetched/,
  ])
    expect(report).toMatch(named);
});

test("ids and flags that a tool has written as decimals mean the same", async () => {
  const woo =
    await importSheet(`ID,Type,Name,Published,In stock?,Regular price,Parent,Attribute 1 value(s)
10.0,variable,Pizza,1.0,1.0,,,
11.0,variation,Pizza - Small,1.0,0.0,9.50,id:10,Small
12.0,simple,Draft,0.0,1.0,5.00,,
`);
  expect(woo.items).toMatchObject([{ name: "Pizza", source_ids: ["10"], sold_out: true }]);
  const toast = await importSheet(
    "Item ID,Name,Base Price,Archived\n4000000012345678901.0,Burger,12.50,0.0\n",
  );
  expect(toast.items).toMatchObject([{ source_ids: ["4000000012345678901"] }]);
});

test("a total under an export is refused once, by its row", async () => {
  await expect(
    importSheet("Item ID,Name,Base Price\n1,Burger,12.50\nTotal,,12.50\n"),
  ).rejects.toThrow(/^menu.csv, row 3: This row has no name.$/);
});

test("a Square variation takes the details that it leaves blank from its item's first row", async () => {
  const { source } =
    await importSheet(`Token,Item Name,Variation Name,Categories,Price,Square Online Item Visibility
T1,Latte,Small,Drinks,1.000,visible
T2,Latte,Large,,1.500,
T3,Secret,Small,Drinks,2.000,hidden
T4,Secret,Large,,3.000,
`);
  expect(source.menu).toMatchObject([
    { name: "Drinks", items: [{ name: "Latte", sizes: [{ name: "Small" }, { name: "Large" }] }] },
  ]);
});
