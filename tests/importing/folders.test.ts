import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { itemsOf } from "~/v5/venue-file/source";
import { venueFile } from "~/v5/venue-file/venue";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { Report } from "../../cli/venues/report";
import { folderSchema } from "../../cli/venues/schema";
import { cafeFile, cafeItems, menuOf } from "../support/api";
import { folderWith } from "../support/folders";
import { square } from "../support/places";

const STARTER = readFileSync("cli/starter/venue.yaml", "utf8").replace(
  /"{{(\w+)}}"/g,
  (_, name) => ({ currency: "KWD", country: "KW", time_zone: "Asia/Kuwait" })[name] ?? "my-cafe",
);
const EVERYTHING_ON = STARTER.replace(/^( *)# /gm, "$1");
const starterFiles = Object.fromEntries(
  ["menu.csv", "zones.geojson"].map((name) => [name, readFileSync(`cli/starter/${name}`)]),
);

async function read(venue, files = {}, { published = undefined, ...options } = {}) {
  const folder = folderWith({
    "venue.yaml":
      typeof venue === "string" ? venue : stringify(venue, { aliasDuplicateObjects: false }),
    ...files,
  });
  const findPublished = async () =>
    published && {
      venue: published,
      version: 1,
      pictures: { "tea.webp": "stored.webp" },
      sold_out: [],
    };
  return (await readVenueFolder(folder, { ...options, findPublished })).source;
}

test("the starter imports as it is, and with every setting turned on", async () => {
  expect(itemsOf(await read(STARTER, starterFiles))).toHaveLength(3);
  expect(await read(EVERYTHING_ON, starterFiles)).toMatchObject({
    reservations: { max_party: "6" },
    branches: [{ zones: [{ areas: [{ name: "Town centre" }] }] }],
  });
});

test("the JSON Schema takes the starter and the demos, and catches a misspelt setting", () => {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(folderSchema());
  const demos = readdirSync("demo")
    .filter((name) => name.startsWith("demo"))
    .map((name) => readFileSync(`demo/${name}/venue.yaml`, "utf8"));
  for (const text of [STARTER, EVERYTHING_ON, ...demos])
    expect(validate(parse(text)) || validate.errors).toBe(true);
  for (const [right, wrong] of [
    ["seats: 2", "seets: 2"],
    ["layout: list", "layout: tiles"],
    ["rate: 5,", ""],
  ])
    expect(validate(parse(EVERYTHING_ON.replace(right, wrong))), wrong).toBe(false);
});

describe("zones", () => {
  const [west, east] = [square(48, 29, 48.1, 29.1), square(48.1, 29, 48.2, 29.1)];
  const withZones = (zones) => ({
    ...cafeFile("my-cafe"),
    selling: { delivery: {} },
    branches: [{ id: "my-cafe", name: "Main", hours: "always", zones }],
  });
  const zonesIn = async (zones, files) =>
    venueFile.parse(await read(withZones(zones), files)).branches[0].zones;
  const geoJson = (...features) =>
    JSON.stringify({
      type: "FeatureCollection",
      features: features.map(([properties, geometry]) => ({
        type: "Feature",
        properties,
        geometry,
      })),
    });
  const ring = ({ coordinates }) =>
    `<Polygon><outerBoundaryIs><LinearRing><coordinates>${coordinates[0].map((point) => `${point},0`).join(" ")}</coordinates></LinearRing></outerBoundaryIs></Polygon>`;
  const KML = `<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
    <Placemark><name>West &amp; quay</name><ExtendedData><Data name="Fee"><value>0.75</value></Data></ExtendedData>${ring(west)}</Placemark>
    <Placemark><name>Islands</name><description>Free</description><MultiGeometry>${ring(west)}${ring(east)}</MultiGeometry></Placemark></Folder></Document></kml>`;
  const files = {
    "map.kml": KML,
    "map.geojson": geoJson(
      [{ name: "West", name_ar: "الغرب", zone: "Near", fee: 0.5, parent: "Coast" }, west],
      [{ name: "East", zone: "Near", time: "45 min" }, east],
    ),
  };

  test("come whole from GeoJSON or KML", async () => {
    expect(await zonesIn("map.geojson", files)).toMatchObject([
      {
        name: "Near",
        fee: 0.5,
        time: 45,
        areas: [
          { name: { en: "West", ar: "الغرب" }, parent: "Coast", shape: west },
          { name: "East", shape: east },
        ],
      },
    ]);
    expect(await zonesIn("map.kml", files)).toMatchObject([
      { name: "West & quay", fee: 0.75, areas: [{ shape: west }] },
      {
        name: "Islands",
        areas: [
          { shape: { type: "MultiPolygon", coordinates: [west.coordinates, east.coordinates] } },
        ],
      },
    ]);
  });

  test("join shapes of one name, however its translations are spelt", async () => {
    const twins = geoJson(
      [{ name: "Jahra", name_ar: "الجهراء", fee: 1 }, west],
      [{ name: "Jahra", name_ar: "جهراء" }, east],
    );
    expect(await zonesIn("map.geojson", { "map.geojson": twins })).toMatchObject([
      { areas: [{ shape: { coordinates: [west.coordinates, east.coordinates] } }] },
    ]);
  });

  test("keep the first of joined shapes' terms, and report the others", async () => {
    const twins = geoJson(
      [{ name: "Jahra", fee: 1 }, west],
      [{ name: "Jahra", fee: 2, min_order: 5 }, east],
    );
    const folder = folderWith({
      "venue.yaml": stringify(withZones("map.geojson")),
      "map.geojson": twins,
    });
    const report = new Report();
    const { source } = await readVenueFolder(folder, {}, report);
    expect(venueFile.parse(source).branches[0].zones).toMatchObject([{ fee: 1, min_order: 0 }]);
    expect(report.lines()).toEqual(
      expect.arrayContaining(["  Jahra: fee 2", "  Jahra: min_order 5"]),
    );
  });

  test("take a file's areas, or one shape by its name", async () => {
    const zones = await zonesIn(
      [
        { name: "All", fee: 1, areas: "map.kml" },
        { name: "One", areas: [{ name: "east", shape: "map.geojson" }] },
      ],
      files,
    );
    expect([zones[0].areas.length, zones[1].areas[0].shape]).toEqual([2, east]);
  });

  test.each([
    [
      geoJson([{ name: "Far" }, square(500000, 29, 500001, 30)]),
      "feature 1 (Far): Expected [longitude, latitude]",
    ],
    [geoJson([{}, west], [{}, east]), "each shape needs a name"],
    [
      geoJson([{ name: "A", zone: "Z", fee: 1 }, west], [{ name: "B", zone: "Z", fee: 2 }, east]),
      "more than one fee",
    ],

    [
      geoJson([{ name_ar: "الغرب" }, square(500000, 29, 500001, 30)]),
      "feature 1 (الغرب): Expected",
    ],
    [geoJson(), "has no shapes"],
    ["<kml><Placemark>", "cannot be read as GeoJSON or KML"],
  ])("mistake %# is named", async (contents, message) => {
    await expect(zonesIn("map", { map: contents })).rejects.toThrow(message);
  });
});

describe("importing a folder again", () => {
  const [tea, coffee, cake] = cafeItems();
  const published = {
    ...cafeFile("my-cafe"),
    coupons: [{ code: "OLD", percent: 5 }],
    ...menuOf([{ ...tea, picture: "tea.webp", sold_out: true }, coffee, cake]),
  };
  const plainer = {
    ...cafeFile("my-cafe"),
    name: "Corner Café",
    menu: [
      {
        name: "Drinks",
        items: [
          { name: "Tea", price: 1 },
          { name: "Coffee", sizes: [{ name: "Small", price: 2 }] },
        ],
      },
    ],
  };

  test("keeps translations, pictures, modifiers and sold-out marks, and nothing else", async () => {
    const source = await read(plainer, {}, { published });
    expect([source.name, source.coupons, itemsOf(source)]).toEqual([
      published.name,
      undefined,
      [
        { name: tea.name, price: "1", picture: "tea.webp", sold_out: true },
        { ...coffee, sizes: [{ ...coffee.sizes[0], price: "2" }] },
      ],
    ]);
  });

  test("--replace keeps none of them", async () => {
    expect(itemsOf(await read(plainer, {}, { published, replace: true }))[0]).toEqual({
      name: "Tea",
      price: "1",
    });
  });

  test("a file with no menu leaves the menu as it is", async () => {
    const { menu, modifiers, ...settings } = plainer;
    expect(await read(settings, {}, { published, replace: true })).toMatchObject({
      menu: published.menu,
      modifiers: published.modifiers,
    });
  });
});
