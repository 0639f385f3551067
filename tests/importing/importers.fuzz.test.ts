import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { stringify } from "yaml";
import { ImportError } from "~/importing/report";
import { checkVenueFile } from "~/v5/venue-file/check";
import { itemsOf } from "~/v5/venue-file/source";
import { UserError } from "../../cli/user-error";
import { changesOf } from "../../cli/venues/changes";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { draftFromSheet } from "../../cli/venues/read-sheet";
import { Report } from "../../cli/venues/report";
import { toYaml } from "../../cli/venues/write-folder";
import { cafeFile, menuOf } from "../support/api";
import { writeFiles } from "../support/folders";
import { fullVenue } from "../support/full-venue";
import { square } from "../support/places";
import {
  damaged,
  damageTo,
  nonsenseIn,
  oddText,
  runs,
  spliced,
  splicesOf,
} from "../support/properties";
import { temporaryFolder } from "../support/server";
import { sheetXml, workbookOf } from "../support/workbooks";

vi.mock("../../cli/terminal", async (original) => ({ ...(await original()), progress() {} }));

const folder = temporaryFolder();
// A damaged cell may come to look like a picture's address.
beforeAll(() => void vi.stubGlobal("fetch", () => Promise.reject(new Error("offline"))));
afterAll(() => rmSync(folder, { recursive: true }));

const PUBLISHED = { venue: cafeFile("my-cafe"), version: 1, pictures: {}, sold_out: [] };

function readSheet(contents, published = undefined) {
  writeFiles(folder, { sheet: contents });
  const options = { id: "my-cafe", currency: "KWD" };
  return draftFromSheet(join(folder, "sheet"), published, options, new Report());
}

function readFolder(files, published = undefined) {
  writeFiles(folder, files);
  return readVenueFolder(folder, { findPublished: async () => published });
}

/** An import ends in a venue that the API would take, or in a message for the owner. */
async function expectVenueOrRefusal(reading) {
  try {
    const draft = await reading;
    changesOf(draft);
    const { venue, problems } = checkVenueFile(JSON.parse(JSON.stringify(draft.source)));
    expect([problems, nonsenseIn(venue)]).toEqual([undefined, []]);
  } catch (error) {
    if (!(error instanceof UserError || error instanceof ImportError)) throw error;
  }
}

const overPublished = fc.constantFrom(undefined, PUBLISHED);
const bytes = fc.uint8Array({ maxLength: 6 });

const SHEETS = {
  plain: `category,subcategory,name,name_ar,size,price,description,allergens,tags,modifiers,sold out,picture
Counter,,Tea,شاي,,0.500,Mint,none,New,,no,
Counter,Hot,Coffee,قهوة,Small,1.250,,"milk, nuts",,,,
,,,,Large,1.750,,,,,yes,`,
  Square: `Token,Item Name,Variation Name,Description,Categories,Square Online Item Visibility,Pickup Enabled,Price,Archived,Enabled Harbour,Price Harbour,Modifier Set - Milk
T1,Coffee,Small,<p>Smooth &amp; mild</p>,"Offers, Drinks > Hot",visible,Y,3.50,N,Y,,Y
T2,Coffee,Large,,"Offers, Drinks > Hot",visible,,4.50,N,Y,4.00,Y
T3,Tea,Regular,,Drinks,hidden,Y,variable,N,N,,N`,
  Toast: `Item ID,GUID,Name,Base Price,Archived,Modifier
1800000000000000001,a,Tea,4.00,No,No
1800000000000000002,b,Tea,4.00,Yes,No
1800000000000000003,c,Lime,1.00,No,Yes`,
  WooCommerce: `ID,Type,SKU,Name,Published,Visibility in catalog,Short description,In stock?,Sale price,Regular price,Categories,Tags,Images,Parent,Attribute 1 name,Attribute 1 value(s)
10,variable,pizza,Pizza,1,visible,<p>Stone\\nbaked</p>,1,,,Food > Oven,"Hot, New",,,Size,"Small, Large"
11,variation,,Pizza - Small,1,visible,,1,8,9.5,,,,id:10,Size,Small
12,simple,,Cake,1,visible,,0,,6,Food,,,,,`,
};

test.each(Object.entries(SHEETS))("a damaged %s sheet", async (_name, sheet) => {
  await readSheet(sheet, PUBLISHED);
  const rows = Papa.parse(sheet).data;
  const place = fc.noBias(fc.tuple(fc.nat(rows.length - 1), fc.nat(rows[0].length - 1)));
  const edit = fc.tuple(place, fc.oneof(oddText, fc.constantFrom(...rows.flat())));
  const edited = fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const copy = structuredClone(rows);
    for (const [[row, column], text] of edits) copy[row][column] = text;
    return Papa.unparse(copy);
  });
  const cut = splicesOf(fc.oneof(oddText, bytes)).map((splices) => spliced(sheet, splices));
  const property = fc.asyncProperty(fc.oneof(edited, edited, cut), overPublished, (file, earlier) =>
    expectVenueOrRefusal(readSheet(file, earlier)),
  );
  await fc.assert(property, runs(15));
});

test("a damaged archive gives the same menu or none", async () => {
  const workbook = await writeWorkbook(Papa.parse(SHEETS.plain).data).toBuffer();
  const { source } = await readSheet(workbook);
  const property = fc.asyncProperty(splicesOf(bytes), async (splices) => {
    const reading = readSheet(spliced(workbook, splices));
    await expectVenueOrRefusal(reading);
    expect((await reading.catch(() => ({ source }))).source).toEqual(source);
  });
  await fc.assert(property, runs(15));
});

test("a workbook with damaged XML", async () => {
  await readSheet(workbookOf(sheetXml()));
  const markup = fc.constantFrom("99999", "ZZZ", ' t="d"', ' t="s"', "<row>", "</c>", "<v>", "-");
  const property = fc.asyncProperty(splicesOf(fc.oneof(oddText, markup)), (splices) =>
    expectVenueOrRefusal(readSheet(workbookOf(spliced(sheetXml(), splices)))),
  );
  await fc.assert(property, runs(15));
});

const word = fc.oneof(
  fc.constantFrom("no", "null", "007", "1.50", "1e3", "constructor", "__proto__", "a: b", "#1"),
  fc.string({ unit: fc.constantFrom(..."aé شا,;|\"'#*&!:-[{🍵"), minLength: 1 }),
);
const dishes = fc.uniqueArray(
  fc.record({
    name: word.map((text) => text.replace(/ +/g, " ").trim()).filter(Boolean),
    price: fc.integer({ min: 1, max: 1e9 }).map((fils) => (fils / 1000).toFixed(3)),
  }),
  { minLength: 1, maxLength: 5, selector: ({ name }) => name },
);
const namesAndPrices = ({ source }) => itemsOf(source).map(({ name, price }) => ({ name, price }));

test("a menu that is written as a sheet reads back, and importing it again changes nothing", async () => {
  const delimiter = fc.constantFrom(",", ";", "\t");
  const encoding = fc.constantFrom("utf8", "utf16le");
  const property = fc.asyncProperty(dishes, delimiter, encoding, async (items, delimiter, code) => {
    const file = Buffer.from(`\ufeff${Papa.unparse(items, { delimiter })}`, code);
    const draft = await readSheet(file);
    expect(namesAndPrices(draft)).toEqual(items);
    expect(changesOf(await readSheet(file, { ...PUBLISHED, venue: draft.source }))).toEqual([]);
  });
  await fc.assert(property, runs(15));
});

test("a menu that is exported reads back", async () => {
  const property = fc.asyncProperty(dishes, async (items) => {
    const yaml = toYaml({ ...cafeFile("my-cafe"), ...menuOf(items) });
    expect(namesAndPrices(await readFolder({ "venue.yaml": yaml }))).toEqual(items);
  });
  await fc.assert(property, runs(15));
});

test("a damaged venue file", async () => {
  const venue = fullVenue("my-cafe");
  const yaml = stringify(venue);
  await readFolder({ "venue.yaml": yaml }, PUBLISHED);
  const syntax = fc.constantFrom("&a ", "*a", "&b [*b]", "<<: ", "? ", "!!set ", "\n---\n", "\t");
  const files = fc.oneof(
    { weight: 3, arbitrary: damageTo(venue).map((changes) => stringify(damaged(venue, changes))) },
    splicesOf(fc.oneof(syntax, oddText, bytes)).map((splices) => spliced(yaml, splices)),
  );
  const property = fc.asyncProperty(files, overPublished, (file, earlier) =>
    expectVenueOrRefusal(readFolder({ "venue.yaml": file }, earlier)),
  );
  await fc.assert(property, runs(15));
});

test("a damaged map", async () => {
  const area = square(48, 29, 48.1, 29.1);
  const geoJson = {
    type: "FeatureCollection",
    features: [
      area,
      { type: "GeometryCollection", geometries: [area] },
      { type: "LineString", coordinates: area.coordinates[0] },
    ].map((geometry, index) => ({
      type: "Feature",
      properties: { name: `Area ${index}`, name_ar: "حي", zone: "Near", fee: 1, parent: "Coast" },
      geometry,
    })),
  };
  const kml = `<kml><Placemark><name>Quay</name><ExtendedData><Data name="fee"><value>1</value></Data></ExtendedData><Polygon><outerBoundaryIs><LinearRing><coordinates>${area.coordinates[0].join(" ")}</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></kml>`;
  const branches = [{ id: "my-cafe", name: "Main", hours: "always", zones: "map" }];
  const venue = stringify({ ...cafeFile("my-cafe"), ...menuOf([]), modifiers: {}, branches });
  const readMap = (map) => readFolder({ "venue.yaml": venue, map });
  for (const sound of [JSON.stringify(geoJson), kml]) await readMap(sound);
  const files = fc.oneof(
    damageTo(geoJson).map((changes) => JSON.stringify(damaged(geoJson, changes))),
    splicesOf(oddText).map((splices) => spliced(kml, splices)),
  );
  const property = fc.asyncProperty(files, (file) => expectVenueOrRefusal(readMap(file)));
  await fc.assert(property, runs(15));
});
