import { Buffer } from "node:buffer";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { importSheet } from "../support/sheets";
import { sheetXml, workbookOf } from "../support/workbooks";

const CLEAN = `category,name,size,price,name_ar
Drinks,Tea,,0.500,شاي
Drinks,Coffee,Small,1.250,قهوة
Drinks,Coffee,Large,1.750,
Sweets,Café cake,,12.000,
`;
const MENU = [
  {
    name: "Drinks",
    items: [
      { name: { en: "Tea", ar: "شاي" }, price: "0.500" },
      {
        name: { en: "Coffee", ar: "قهوة" },
        sizes: [
          { name: "Small", price: "1.250" },
          { name: "Large", price: "1.750" },
        ],
      },
    ],
  },
  { name: "Sweets", items: [{ name: "Café cake", price: "12.000" }] },
];

function inCodePage(text: string, encoding: string) {
  const letters = [
    ...new TextDecoder(encoding).decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
      { stream: true },
    ),
  ];
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

const arabicDigits = (text: string) =>
  text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]).replaceAll(".", "٫");

test.each([
  ["as it is", CLEAN],
  ["with semicolons and decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ",")],
  ["with quoted decimal commas", CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
  ["with tabs", CLEAN.replaceAll(",", "\t")],
  [
    "with currency signs",
    CLEAN.replace("0.500", "KD 0.500")
      .replace("1.250", "1.250 د.ك")
      .replace("1.750", "K.D.1.750")
      .replace("12.000", "12 kwd"),
  ],
  ["with Arabic digits", arabicDigits(CLEAN)],
  ["with Arabic headers", CLEAN.replace(/.*/, "الفئة,الاسم,الحجم,السعر (د.ك),الاسم بالعربي")],
  ["with one Arabic header beside the English", CLEAN.replace("name_ar", "الاسم")],
  [
    "with headers in other words and cases",
    CLEAN.replace(/.*/, " CATEGORY ,Item Name,Size,Price (KWD),Arabic Name"),
  ],
  ["with a BOM and Windows line ends", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["as Windows-1256", inCodePage(CLEAN, "windows-1256")],
  [
    "with a title, empty rows and a total",
    `Menu, winter\n\n${CLEAN.replaceAll("\n", "\n,,,,\n")},Total,,15.500,\n`,
  ],
  ["with Excel's sep line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["with an item's cells merged across its sizes", CLEAN.replace("Drinks,Coffee,Large", ",,Large")],
  ["with rows repeated", CLEAN + CLEAN.toUpperCase().split("\n").slice(1).join("\n")],
])("a sheet reads the same %s", async (_name, contents) => {
  const { source } = await importSheet(contents);
  expect([source.menu, source.languages]).toEqual([MENU, ["en", "ar"]]);
});

test("a workbook reads the same, from the sheet that has the menu", async () => {
  const rows = CLEAN.trim()
    .split("\n")
    .map((line) =>
      line.split(",").map((cell) => (/^\d/.test(cell) ? Number(cell) + 1e-16 : cell || null)),
    );
  const sheets = [
    { sheet: "Notes", data: [["Ask the chef"]] },
    { sheet: "Menu", data: [["Winter"], [], ...rows] },
  ];
  const { source, report } = await importSheet(await writeWorkbook(sheets).toBuffer());
  expect([source.menu, report]).toEqual([MENU, expect.stringContaining("menu.csv (Notes)")]);
});

test.each([0, 6])("a zip64 workbook opens, at compression level %i", async (level) => {
  const archive = new ZipWriter(new Uint8ArrayWriter(), { zip64: true, level });
  for (const [name, part] of Object.entries(unzipSync(workbookOf(sheetXml()))))
    await archive.add(name, new Uint8ArrayReader(part));
  expect((await importSheet(await archive.close())).items).toEqual([
    { name: "Tea", price: "0.500" },
  ]);
});

test("a workbook that understates its size is not unpacked", async () => {
  const workbook = Buffer.from(workbookOf(sheetXml(" ".repeat(1e6))));
  for (const [signature, sizeAt] of [
    ["PK\x03\x04", 22],
    ["PK\x01\x02", 24],
  ])
    workbook.writeUInt32LE(100, workbook.lastIndexOf(signature) + sizeAt);
  await expect(importSheet(workbook)).rejects.toThrow("menu.csv cannot be read");
});

test("Windows-1252 keeps its accents and its euro sign", async () => {
  const { items } = await importSheet(
    inCodePage("Name;Preis\nCrème brûlée;4,50 €\nSüße Größe;3,00 €", "windows-1252"),
    { currency: "EUR" },
  );
  expect(items).toEqual([
    { name: "Crème brûlée", price: "4.50" },
    { name: "Süße Größe", price: "3.00" },
  ]);
});

test("a name and a price are enough for a venue that takes pickup orders for cash", async () => {
  expect((await importSheet("الاسم,السعر\nشاي,1")).source).toMatchObject({
    country: "KW",
    time_zone: "Asia/Kuwait",
    languages: ["ar"],
    payments: ["cash"],
    selling: { car_pickup: {} },
    menu: [{ name: "القائمة", items: [{ name: "شاي", price: "1.000" }] }],
  });
});

test("errors name file, row and column, all at once", async () => {
  const sheet = `Menu\nname,price,allergens,picture\nTea,cheap,,\nCake,$4,glutten,\n,2,,\nPie,1.2505,,pie.png\nSoup,-1,,\nRice,1,250,,x\n`;
  const { message } = await importSheet(sheet).catch((error) => error);
  expect(
    message.split("\n").map((line) => line.replace(/\.( Use one.*| Put quotes.*)?$/, "")),
  ).toEqual([
    'menu.csv, row 3, column B (price): "cheap" is not a price',
    'menu.csv, row 4, column C (allergens): "glutten" is not known',
    `menu.csv, row 4, column B (price): "$4" is not in the venue's currency, KWD`,
    "menu.csv, row 5, column A (name): This row has no name",
    'menu.csv, row 6, column B (price): "1.2505" has more decimals than KWD has',
    'menu.csv, row 7, column B (price): "-1" is not a price',
    "menu.csv, row 8: This row has more cells than the header",
    'menu.csv, row 8, column C (allergens): "250" is not known',
  ]);
});

test.each([
  ["", "menu.csv has no item that can be sold"],
  [
    "dish,amount\nTea,1",
    "needs a header with a name and a price column. Add one, or name the columns with --columns. Its first row is: dish | amount",
  ],
  ["name,price,Price\nTea,1,2", 'Columns "price" and "Price" could mean the same'],
  ['name,price\n"Tea,1\nCake,2', "row 2: A cell opens with a quote"],
  ["name,price\nWater,0", "no item that can be sold"],
  ["name,price,picture\nTea,1,..", "column C (picture): .. is outside the venue's folder"],
  ["PK\x03\x04broken", "cannot be read. Save it again as .xlsx"],
])("mistake %# is named", async (contents, message) => {
  await expect(importSheet(contents)).rejects.toThrow(message);
});

test("free, unpriced and conflicting rows are held back and named, and a name may repeat across categories", async () => {
  const { items, report } = await importSheet(
    "category,name,price,cost\nA,Water,0,\nA,Fish,market price,\nA,Tea,1,\nA,tea,2,\nA,Chicken,3,1\nB,Chicken,4,",
  );
  expect(items).toEqual([
    { name: "Chicken", price: "3.000" },
    { key: "B/Chicken", name: "Chicken", price: "4.000" },
  ]);
  expect(report).toMatch(
    /different prices.*row 4: Tea: 1.000.*row 5: tea: 2.000.*no price.*row 3: Fish.*free.*row 2: Water.*columns.*\n {2}cost/s,
  );
});

test("a category that is written once covers the rows under it", async () => {
  const { source, report } = await importSheet(
    "category,name,price\nDrinks,Tea,1\n,Coffee,2\nSweets,Cake,3\n,Pie,4",
  );
  expect(source.menu.map(({ name, items }) => [name, items.length])).toEqual([
    ["Drinks", 2],
    ["Sweets", 2],
  ]);
  expect(report).toMatch(/category above.*Coffee.*Pie/s);
});

test("one size's sold-out mark is reported", async () => {
  const { report } = await importSheet(
    "name,size,price,sold out\nLatte,Small,1,no\n,Large,1.5,yes",
  );
  expect(report).toMatch(/sold-out mark.*\n.*Latte \(Large\)/);
});
