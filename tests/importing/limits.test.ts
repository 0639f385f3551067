import { Buffer } from "node:buffer";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { excessOfPixels } from "~/domain/picture-file";
import { readMapFile } from "../../cli/maps/zone-files";
import { callOperator } from "../../cli/shop/operator";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { cafeFile } from "../support/api";
import { folderWith } from "../support/folders";
import { circleOf, MB, manyOf, pictureOfBytes, pngOfPixels } from "../support/oversized";
import { importSheet } from "../support/sheets";
import { cellXml, sheetXml, workbookOf } from "../support/workbooks";

const TEA = "name,price\nTea,1\n";
const CAFE = stringify(cafeFile("my-cafe"));

const withPicture = (picture) =>
  importSheet("name,price,picture\nTea,1,tea", { files: { tea: picture } });
const readMap = (map) => readMapFile(join(folderWith({ map }), "map"), "en");
const readYaml = (yaml) => readVenueFolder(folderWith({ "venue.yaml": yaml }));

test.each([
  [
    "at most 5000 items",
    5000,
    (count) => importSheet(`name,price\n${manyOf(count, (index) => `Dish ${index},1`).join("\n")}`),
  ],
  ["larger than 20 MB", 20 * MB, (size) => readMap(JSON.stringify(circleOf(4)).padEnd(size))],
  ["larger than 25 MB", 25 * MB, (size) => withPicture(pictureOfBytes(size))],
  ["at most 100 megapixels", 10_000, (height) => withPicture(pngOfPixels(10_000, height))],
  ["at most 50000 points", 50_000, (count) => readMap(JSON.stringify(circleOf(count)))],
  [
    "more than 2,000 columns",
    2000,
    (count) => importSheet(`name,price${",".repeat(count - 2)}\nTea,1`),
  ],
  [
    "more than 100,000 rows",
    100_000,
    (row) =>
      importSheet(workbookOf(sheetXml(`<row r="${row}">${cellXml(`A${row}`, "Pie")}</row>`))),
  ],
])("one past the limit is refused with: %s", { timeout: 30_000 }, async (message, limit, read) => {
  await read(limit);
  await expect(read(limit + 1)).rejects.toThrow(message);
});

test("empty rows and cells, which spreadsheets save by the million, do not count", async () => {
  const formatted = '<row r="200000"><c r="XFD200000" s="0"/></row>';
  for (const sheet of [TEA + ",\n".repeat(200_000), workbookOf(sheetXml(formatted))])
    expect((await importSheet(sheet)).items).toHaveLength(1);
});

test("a workbook's one far cell is refused before the cells between are made", async () => {
  const far = `<row r="1048576">${cellXml("XFD1048576", "x")}</row>`;
  await expect(importSheet(workbookOf(sheetXml(far)))).rejects.toThrow("5,000,000 cells");
});

test("a description keeps its words, however deeply its HTML is nested", async () => {
  const html = `${"<b>".repeat(14_000)}Salt &amp; lime${"</b>".repeat(14_000)}`;
  const sheet = `Token,Item Name,Variation Name,Price,Description\nT,Pie,,1,${html}`;
  expect((await importSheet(sheet)).items[0].description).toBe("Salt & lime");
});

test("a venue that comes to more than 20 MB is not sent", async () => {
  const nowhere = { url: new URL("http://127.0.0.1:0"), key: "key" };
  const sending = callOperator(nowhere, "venues", z.unknown(), { venue: "x".repeat(20 * MB) });
  await expect(sending).rejects.toThrow("more than 20 MB");
});

test("an anchor may be used many times", async () => {
  const items = manyOf(150, (index) => `{ name: Dish ${index}, price: ${index ? "*p" : "&p 2"} }`);
  const { menu, ...settings } = cafeFile("my-cafe");
  const { source } = await readYaml(
    `${stringify(settings)}menu: [{ name: All, items: [${items}] }]`,
  );
  expect(source.menu[0].items.at(-1)).toEqual({ name: "Dish 149", price: "2" });
});

test.each([
  ["theme: &loop [*loop]", "nested more than 50 deep, once its aliases are filled in"],
  [`theme: ${"[".repeat(60)}`, "nested more than 50 deep"],
  ["id: again", "Map keys must be unique"],
  ["---\nid: again", "A second document starts here"],
])("a venue file with %j is refused", async (line, message) => {
  await expect(readYaml(CAFE + line)).rejects.toThrow(message);
});

test("a map's property may be an object of any shape", async () => {
  const feature = { type: "Feature", geometry: circleOf(4), properties: { name: { toString: 1 } } };
  expect(await readMap(JSON.stringify(feature))).toMatchObject([{ name: '{"toString":1}' }]);
});

const WEBP = "RIFF\0\0\0\0WEBPVP8";

test.each([
  ["JPEG", "\xff\xd8\xff\xe1\0\x06\xff\xc0\0\0\xff\xff\xc2\0\x11\x08\x2e\xe0\x3a\x98"],
  ["lossy WebP", `${WEBP} \0\0\0\0\0\0\0\x9d\x01\x2a\x98\x3a\xe0\x2e`],
  ["lossless WebP", `${WEBP}L\0\0\0\0\x2f\x97\xfa\xb7\x0b`],
  ["extended WebP", `${WEBP}X\0\0\0\0\0\0\0\0\x97\x3a\0\xdf\x2e\0`],
])("the size is read from the header: %s", (_name, header) => {
  expect(excessOfPixels(Buffer.from(header.padEnd(40, "\0"), "latin1"))).toContain("15000 × 12000");
});
