import { Buffer } from "node:buffer";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { cafeFile } from "../support/api";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { circleOf, MB, manyOf, pngOfPixels } from "../support/oversized";
import { cellXml, sheetXml, workbookOf } from "../support/workbooks";
import { startUntouchedVenue, type UntouchedVenue } from "./untouched-venue";

const HEAP_MB = 768;
const RESIDENT_MB = 1024;
const SECONDS = 30;

let server: UntouchedVenue;
beforeAll(async () => {
  server = await startUntouchedVenue();
  return server.stop;
});
afterEach(() => server.expectUntouched());

const sheet = (contents) => ({ "menu.csv": contents });
const rows = (count, row) => sheet(`name,price\n${manyOf(count, row).join("\n")}`);
const described = (html) =>
  sheet(`Token,Item Name,Variation Name,Price,Description\nT,Pie,,x,${html}`);
const yaml = (more) => ({ "venue.yaml": stringify(cafeFile(server.venue.id)) + more });
const map = (contents, uses = 1) => {
  const branches = manyOf(uses, () => ({ ...cafeFile(server.venue.id).branches[0], zones: "map" }));
  return { "venue.yaml": stringify({ ...cafeFile(server.venue.id), branches }), map: contents };
};
const picture = (contents) => ({ ...sheet("name,price,picture\nTea,1,tea"), tea: contents });
const tenfold = (level) => `a${level + 1}: &a${level + 1} [${Array(10).fill(`*a${level}`)}]\n`;
const sharedCell = (row) => `<row r="${row + 3}"><c r="A${row + 3}" t="s"><v>0</v></c></row>`;
const point = { type: "Feature", properties: { name: "Town" }, geometry: circleOf(5) };

/** An empty file is then stretched to 8 GB, which takes no room on the disk. */
const CASES = [
  ["an 8 GB sheet", "20 MB", () => sheet("")],
  ["an 8 GB venue file", "20 MB", () => ({ "venue.yaml": "" })],
  ["an 8 GB map", "20 MB", () => map("")],
  ["an 8 GB picture", "25 MB", () => picture("")],
  ["a picture of 10 gigapixels", "100 megapixels", () => picture(pngOfPixels(1e5, 1e5))],
  ["99,000 items", "5000 items", () => rows(99_000, (index) => `Dish ${index},1`)],
  ["99,000 wrong prices", "10,000 errors", () => rows(99_000, (index) => `Dish ${index},x`)],
  ["a million rows", "100,000 rows", () => rows(1e6, (index) => `Dish ${index},1`)],
  ["19 million empty rows", "100,000 rows", () => rows(1, () => `${"\n".repeat(19e6)}Tea,1`)],
  ["19 million columns", "2,000 columns", () => rows(1, () => `Tea,1${",".repeat(19e6)}x`)],
  ["19 million cells", "5,000,000 cells", () => rows(1e4, () => `Tea,1${",".repeat(1900)}`)],
  ["190 prices of 99 KB", "100 characters", () => rows(190, () => `Tea,1${" ".repeat(99e3)}.x1`)],
  ["a description of 19 MB", "100,000 characters", () => described("<script ".repeat(2.4e6))],
  ["a description nested 6 million deep", "100,000 characters", () => described("<b>".repeat(6e6))],
  ["a workbook of 1 GB unpacked", "100 MB", () => sheet(workbookOf(Buffer.alloc(1024 * MB, " ")))],
  [
    "a workbook's last cell",
    "5,000,000 cells",
    () => sheet(workbookOf(sheetXml(`<row r="1048576">${cellXml("XFD1048576", "x")}</row>`))),
  ],
  [
    "a workbook's billionth row",
    "5,000,000 cells",
    () => sheet(workbookOf(sheetXml('<row r="1000000000"/>'))),
  ],
  [
    "a workbook of a million rows",
    "100,000 rows",
    () =>
      sheet(
        workbookOf(sheetXml(manyOf(1e6, sharedCell).join("")), "<sst><si><t>Pie</t></si></sst>"),
      ),
  ],
  [
    "a workbook that repeats one long text",
    "20 MB of text",
    () =>
      sheet(
        workbookOf(
          sheetXml(manyOf(9e4, sharedCell).join("")),
          `<sst><si><t>${"x".repeat(3e4)}</t></si></sst>`,
        ),
      ),
  ],
  [
    "YAML of 600,000 items",
    "500,000 lines or values",
    () => yaml(`more:\n${"- { name: Tea, price: 1 }\n".repeat(6e5)}`),
  ],
  ["YAML of 19 million empty lines", "500,000 lines or values", () => yaml("\n".repeat(19e6))],
  [
    "YAML of 200,000 settings",
    "10,000 errors",
    () => yaml(manyOf(2e5, (index) => `s${index}: 1\n`).join("")),
  ],
  [
    "aliases that multiply",
    "500,000 lines or values",
    () => yaml(`a0: &a0 [x]\n${manyOf(20, tenfold).join("")}`),
  ],
  [
    "aliases of a long text",
    "20 MB",
    () => yaml(`a: &a ${"x".repeat(MB)}\nb: [${Array(9000).fill("*a")}]`),
  ],
  [
    "a million aliases",
    "10,000 anchors or aliases",
    () => yaml(`a: &a x\nb: [${Array(1e6).fill("*a")}]`),
  ],
  ["YAML nested in brackets", "50 deep", () => yaml(`a: ${"[".repeat(19e6)}`)],
  ["YAML nested in lists", "50 deep", () => yaml(`a:\n${"- ".repeat(9e6)}`)],
  ["a shape of 800,000 points", "50000 points", () => map(JSON.stringify(circleOf(8e5)))],
  [
    "a KML shape of 800,000 points",
    "50000 points",
    () =>
      map(
        `<kml><Placemark><LineString><coordinates>${circleOf(8e5).coordinates[0].join(" ")}</coordinates></LineString></Placemark></kml>`,
      ),
  ],
  [
    "100,000 shapes",
    "10,000 features",
    () => map(JSON.stringify({ features: Array(1e5).fill(point) })),
  ],
  [
    "9,000 shapes of one name",
    "50000 points",
    () => map(JSON.stringify({ features: Array(9000).fill({ ...point, geometry: circleOf(6) }) })),
  ],
  ["one map in 5,000 places", "20 MB", () => map(JSON.stringify(circleOf(5e4)), 5000)],
  ["nested GeoJSON", "50 deep", () => map("[".repeat(9e6) + "]".repeat(9e6))],
  ["nested KML", "50 deep", () => map("<a>".repeat(6e6))],
  ["KML of 4 million tags", "250,000 tags", () => map(`<kml>${"<a/>".repeat(4e6)}</kml>`)],
];

test.each(CASES)("the command refuses %s, naming %s", async (name, limit, make) => {
  const files = make();
  const folder = folderWith(files);
  for (const file of Object.keys(files).filter((each) => files[each] === ""))
    truncateSync(join(folder, file), 8192 * MB);
  const what = "venue.yaml" in files ? ["."] : ["menu.csv", "--venue", server.venue.id];
  const started = performance.now();
  const { status, errors } = await runSufra(
    folder,
    ["import", ...what, "--remote", server.addresses.api],
    {
      SUFRA_KEY: server.addresses.key,
      NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --import ${new URL("peak-memory.js", import.meta.url)}`,
    },
    undefined,
    SECONDS * 1000,
  );
  expect([status, errors.slice(-400)]).toEqual([1, expect.stringContaining(limit)]);
  expect(errors).toMatch(/Nothing was imported.\n$/);
  const peak = Number(readFileSync(join(folder, "peak-kilobytes"), "utf8")) / 1024;
  console.log(`${name}: ${Math.round(performance.now() - started)} ms, ${Math.round(peak)} MB`);
  expect(peak).toBeLessThan(RESIDENT_MB);
});
