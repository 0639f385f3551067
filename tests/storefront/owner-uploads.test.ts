import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { OWNER, ownedCafe, problemsOn } from "../support/owner";
import { Visitor } from "../support/visitor";

const server = inject("server");
const sheet = (text: string | Uint8Array, name = "menu.csv") => new File([text], name);
const photo = (name: string) => new File([readFileSync("demo/demo/pictures/karak-tea.webp")], name);
const REPLACE = "Remove items that the sheet does not list";

test("a sheet's changes are shown first, and published only while they are the ones that were shown", async () => {
  const { owner } = await ownedCafe(server);
  const file = sheet("name,price,colour\nTea,0.600,red\nJuice,1.000,\n");
  const preview = await owner.submit(
    await owner.open("sheet"),
    { File: file, [REPLACE]: true },
    "preview",
  );
  expect(preview.text).toMatch(
    /Removed Item · Cake.*Changed Item · Tea ?Price: from KD 0.500 to KD 0.600.*Added Item · Juice ?Price: KD 1.000.*colour/,
  );
  expect((await owner.published()).version).toBe(1);

  await owner.edit("item?category=Counter", { "Name · English": "Bun", "Price (KWD)": "1" });
  const again = await owner.submit(preview, {}, "publish");
  expect([problemsOn(again), again.text]).toEqual([
    [expect.stringContaining("nothing was published")],
    expect.stringContaining("Removed Item · Bun"),
  ]);
  for (const _ of ["once", "again"])
    expect((await owner.submit(again, {}, "publish")).text).toContain("Saved.");
  expect([
    (await owner.published()).version,
    (await owner.items()).map(({ price }) => price),
  ]).toEqual([3, ["0.600", "1.000"]]);
});

test("a doubt names the field that settles it, and the file need not be chosen again", async () => {
  const { owner } = await ownedCafe(server);
  const doubt = await owner.submit(
    await owner.open("sheet"),
    { File: sheet('name,price\nTea,"1,250"\n') },
    "preview",
  );
  expect(problemsOn(doubt)).toEqual([expect.stringContaining("Decimal sign")]);
  expect(
    (await owner.submit(doubt, { "If the sheet is misread > Decimal sign": "," }, "preview")).text,
  ).toContain("from KD 0.500 to KD 1.250");
});

test.each([
  ["two-tabs.xlsx", /Added Item/],
  ["russian-excel.csv", /Added Item · \p{sc=Cyrillic}/u],
])("%s is read in the worker", async (name, shown) => {
  const { owner } = await ownedCafe(server);
  const file = sheet(readFileSync(`tests/fixtures/sheets/${name}`), name);
  expect((await owner.submit(await owner.open("sheet"), { File: file }, "preview")).text).toMatch(
    shown,
  );
});

test("an item's photo outlasts a refused form, is served to customers, and is removed", async () => {
  const { owner, served } = await ownedCafe(server);
  const refused = await owner.edit("item?key=Tea", {
    Photo: photo("IMG_1.webp"),
    "Price (KWD)": "free",
  });
  expect(
    (await owner.browser.open(refused.dom.querySelector(".editor-photo img").getAttribute("src")))
      .headers["content-type"],
  ).toBe("image/webp");
  await owner.submit(refused, { "Price (KWD)": "0.5" });
  expect((await served()).menu.items[0].image).toMatch(/\.webp$/);
  const heic = new File(["\0\0\0\x18ftypheic\0\0\0\0mif1heic", new Uint8Array(64)], "IMG_2.heic");
  expect(problemsOn(await owner.edit("item?key=Tea", { Photo: heic }))).toEqual([
    expect.stringContaining("Save it as JPEG"),
  ]);
  await owner.edit("item?key=Tea", { Remove: true });
  expect((await served()).menu.items[0].image).toBe("");
});

test("photos go to the items that they are named after, and the others are listed", async () => {
  const { owner, served } = await ownedCafe(server);
  const page = await owner.open("photos");
  const files = [photo("tea.webp"), photo("IMG_1.webp"), new File(["words"], "Cake.jpg")];
  const { text } = await owner.submit(page, { Photos: files }, "upload");
  expect(text).toMatch(/Changed Item · Tea.*Left out/);
  for (const name of ["IMG_1.webp", "Cake.jpg"]) expect(text).toContain(name);
  expect((await served()).menu.items.map(({ image }) => image !== "")).toEqual([
    true,
    false,
    false,
  ]);
});

test("only an owner may send a large form, and past a limit the refusal names it", async () => {
  const { owner } = await ownedCafe(server);
  const large = sheet(new Uint8Array(LIMITS.uploadedSheetBytes + 1));
  expect(
    problemsOn(await owner.submit(await owner.open("sheet"), { File: large }, "preview")),
  ).toEqual([expect.stringContaining(`larger than ${LIMITS.uploadedSheetBytes / MEGABYTE} MB`)]);
  const long = sheet(`name,price\n${"Tea,1\n".repeat(LIMITS.uploadedSheet.sheetRows)}`);
  expect(
    problemsOn(await owner.submit(await owner.open("sheet"), { File: long }, "preview")),
  ).toEqual(["menu.csv has more than 10,000 rows."]);
  const { status, html } = await new Visitor(server.origin).send(`${OWNER}/sheet`, {
    bytes: "x".repeat(70_000),
  });
  expect([status, html]).toEqual([413, expect.stringContaining("64 KB")]);
});
