import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { venueFile } from "~/v5/venue-file/venue";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { Report } from "../../cli/venues/report";
import { folderWith } from "../support/folders";
import { MB } from "../support/oversized";

const MY_MAPS = "tests/fixtures/maps/my-maps-fees";
const OTHER_NAMES = "tests/fixtures/maps/other-name-property";
const DISTRICTS = readFileSync(`${OTHER_NAMES}/areas.geojson`);

async function read(folder: string) {
  const report = new Report();
  const { source } = await readVenueFolder(folder, {}, report);
  const { zones } = venueFile.parse(source).branches[0];
  return { zones, fees: zones.map(({ name, fee }) => `${name} ${fee}`), lines: report.lines() };
}

function readMap(map: string | Uint8Array, zones: unknown = "map") {
  const venue = parse(readFileSync(`${MY_MAPS}/venue.yaml`, "utf8"));
  venue.languages.push("ar");
  venue.branches[0].zones = zones;
  return read(folderWith({ "venue.yaml": stringify(venue), map }));
}

const OUTLINE =
  "<Polygon><outerBoundaryIs><LinearRing><coordinates>48,29 48.1,29 48.1,29.1 48,29</coordinates></LinearRing></outerBoundaryIs></Polygon>";
const PIN = "<Point><coordinates>48,29</coordinates></Point>";
const shape = (name: string, more = "", geometry = OUTLINE) =>
  `<Placemark><name>${name}</name>${more}${geometry}</Placemark>`;
const described = (html: string) => `<description><![CDATA[${html}]]></description>`;
const column = (name: string, value: string) =>
  `<ExtendedData><Data name="${name}"><value>${value}</value></Data></ExtendedData>`;
const kml = (...parts: string[]) => `<kml><Document>${parts.join("")}</Document></kml>`;

test("a Google My Maps file gives its fees, and the shop's pin is left out", async () => {
  const { zones, fees, lines } = await read(MY_MAPS);
  expect(fees).toEqual(["Near 1", "Far 3"]);
  expect(zones.flatMap(({ areas }) => areas.map(({ name }) => name))).toEqual(["Near", "Far"]);
  expect(lines).toEqual([
    "Left out of the map, since a pin is not an area (1):",
    "  Our shop",
    "Delivery fees that were read from the map (2):",
    "  Near - 1 KD: 1.000 KWD",
    "  Far - 3 KD: 3.000 KWD",
  ]);
});

test("a KMZ is read as its KML, unless it unpacks to too much", async () => {
  const kmz = (doc: Uint8Array) =>
    zipSync({ "images/icon.png": new Uint8Array(9), "doc.kml": doc }, { level: 1 });
  expect((await readMap(kmz(readFileSync(`${MY_MAPS}/map.kml`)))).fees).toEqual([
    "Near 1",
    "Far 3",
  ]);
  await expect(readMap(kmz(new Uint8Array(20 * MB + 1)))).rejects.toThrow("larger than 20 MB");
  await expect(readMap("PK and no more")).rejects.toThrow("cannot be read as KMZ");
});

test("a fee may be in a description, a column or a layer's name", async () => {
  const { fees, lines } = await readMap(
    kml(
      shape(
        "A",
        described(
          '<img src="a.png" width="200"><br><b>Delivery:</b>&nbsp;1.5 KD<br>Min order: 5 KD',
        ),
      ),
      shape(
        "B",
        described(
          "<table><tr><td>Minimum</td><td>5 KD</td></tr><tr><td>Fee</td><td>2 KD</td></tr></table>",
        ),
      ),
      shape("C", column("Delivery Fee", "KD 2.500")),
      shape("D", column("fee", "free")),
      `<Folder><name>3 KD</name>${shape("E")}${shape("F - 4 KD")}</Folder>`,
    ),
  );
  expect(fees).toEqual(["A 1.5", "B 2", "C 2.5", "D 0", "E 3", "F 4"]);
  expect(lines).toContain("  A: Min order: 5 KD");
});

test("names that differ only by their fees stay whole", async () => {
  const { fees } = await readMap(kml(shape("Ring - 1 KD"), shape("Ring - 2 KD")));
  expect(fees).toEqual(["Ring - 1 KD 1", "Ring - 2 KD 2"]);
});

test("a shape with no fee is refused until the owner gives one", async () => {
  const map = kml(shape("Zone 2"), shape("Far - 3 KD"));
  await expect(readMap(map)).rejects.toThrow(/"Zone 2" has no fee.*zones: \{ file: map, fee: 0 \}/);
  expect((await readMap(map, { file: "map", fee: 0 })).fees).toEqual(["Zone 2 0", "Far 3"]);
  const fees = { "zone 2": 1, Far: 4 };
  expect((await readMap(map, { file: "map", fees })).fees).toEqual(["Zone 2 1", "Far 4"]);
});

test("many shapes with no fee are refused in one line", async () => {
  const shapes = Array.from({ length: 12 }, (_, index) => shape(`Zone ${index + 1}`));
  await expect(readMap(kml(...shapes))).rejects.toThrow(
    /^map: "Zone 1", .* and 2 more have no fee.*$/,
  );
});

test.each([
  [kml(shape("Far", described("2-3 KD"))), 'it says "2-3 KD"'],
  [kml(shape("Far - 2 KD", described("Fee 3 KD"))), "more than one fee: 2.000 and 3.000"],
  [kml(shape("Far", described("2 KD")), shape("Far", described("3 KD"))), "more than one fee"],
  [kml(shape("Far", column("fee", "ask us"))), 'it says "fee: ask us"'],
])("unclear fee %# is settled only by its name", async (map, message) => {
  await expect(readMap(map, { file: "map", fee: 0 })).rejects.toThrow(message);
  expect((await readMap(map, { file: "map", fees: { Far: 5 } })).fees).toEqual(["Far 5"]);
});

test.each([
  [{ file: "map", fees: { Fra: 1 } }, 'no zone or shape called "Fra"'],
  [{ file: "map", fee: "some" }, "zones.fee: Expected a number"],
  [{ file: "map", names: "title" }, "Unrecognized key"],
  [[{ name: "All", areas: "map" }], 'has a fee, but its zone "All" has none'],
])("the setting %j is refused", async (zones, message) => {
  await expect(readMap(kml(shape("Far - 3 KD")), zones)).rejects.toThrow(message);
});

test("a pin is an area if it has a fee as a property, or the map has only pins", async () => {
  const mixed = kml(
    shape("Far - 3 KD"),
    shape("Village", column("fee", "2"), PIN),
    shape("Shop - free", "", PIN),
  );
  expect((await readMap(mixed)).fees).toEqual(["Far 3", "Village 2"]);
  expect((await readMap(kml(shape("Village - 2 KD", "", PIN)))).fees).toEqual(["Village 2"]);
});

test("names under another property are refused with the properties, and the setting that names one", async () => {
  await expect(read(OTHER_NAMES)).rejects.toThrow(
    'districtenglish ("North"), districtarabic ("الشمال"). Say which holds the names, as in areas: { file: areas.geojson, name_from: districtenglish }',
  );
  const both = { file: "map", name_from: { en: "DistrictEnglish", ar: "districtarabic" } };
  const one = { name: "South", shape: { file: "map", name_from: "districtenglish" } };
  const { zones } = await readMap(DISTRICTS, [
    { name: "All", fee: 1, areas: both },
    { name: "One", fee: 2, areas: [one] },
  ]);
  expect(zones[0].areas.map(({ name }) => name)).toEqual([
    { en: "North", ar: "الشمال" },
    { en: "South", ar: "الجنوب" },
  ]);
  expect(zones[1].areas[0].shape).toEqual(zones[0].areas[1].shape);
});
