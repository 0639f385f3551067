import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { itemsOf } from "~/v5/venue-file/source";
import { draftFromPhotos } from "../../cli/venues/read-sheet";
import { Report } from "../../cli/venues/report";
import { folderWith } from "../support/folders";
import { importSheet } from "../support/sheets";

const PHOTO = readFileSync("demo/demo/pictures/logo.webp");
const folderOf = (...names) => folderWith(Object.fromEntries(names.map((name) => [name, PHOTO])));
const picturesOf = (items) => items.map(({ picture }) => picture);

test("photos go to the items that they are named after, and a doubt is reported", async () => {
  const sheet = `category,name,name_ar,price,sku
Sweets,Crème brûlée,,1,
Sweets,Cake,كيك,1,
Sweets,Pie,,1,P7
Sweets,Tart,,1,
Hot,Latte,,1,
Iced,Latte,,1,`;
  const photos = folderOf(
    "01 creme_brulee.WEBP",
    "كيك.webp",
    "p7.webp",
    "tart.webp",
    "Tart.png",
    "latte.webp",
    "Iced/Latte.webp",
    "IMG_1.webp",
    "._Pie.webp",
  );
  const { items, report } = await importSheet(sheet, { photos });
  expect(picturesOf(items)).toEqual([
    "01 creme_brulee.WEBP",
    "كيك.webp",
    "p7.webp",
    undefined,
    undefined,
    "Iced/Latte.webp",
  ]);
  expect(report).toMatch(
    /several items.*\(2\):\n {2}latte.webp\n {2}Tart.png, tart.webp\n.*not named.*\(1\):\n {2}IMG_1.webp/,
  );
});

test("a sheet's cell finds its photo without the ending, and comes before the item's name", async () => {
  const { items, report } = await importSheet("name,price,image\nWrap,1,wrap-1\nTea,1,gone.jpg", {
    photos: folderOf("Wrap-1.webp", "Wrap.webp"),
  });
  expect(picturesOf(items)).toEqual(["Wrap-1.webp", undefined]);
  expect(report).toMatch(
    /pictures that could not be found.*\n {2}row 3: Tea: There is no picture at gone.jpg/,
  );
});

test("a folder of photos alone updates a venue, and one that is no picture does not stop it", async () => {
  const { source: venue } = await importSheet("name,price\nTea,1\nCake,2");
  const report = new Report();
  const folder = folderWith({ "tea.webp": PHOTO, "cake.jpg": "words" });
  const { source, pictures } = await draftFromPhotos(
    folder,
    { venue, version: 1, pictures: {}, sold_out: [] },
    report,
  );
  expect([picturesOf(itemsOf(source)), [...pictures.keys()]]).toEqual([
    ["tea.webp", undefined],
    ["tea.webp"],
  ]);
  expect(report.lines()[1]).toContain("cake.jpg");
});
