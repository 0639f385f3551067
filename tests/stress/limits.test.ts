import { Buffer } from "node:buffer";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { apiAt, cafeFile, menuOf, TEA } from "../support/api";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { NOOR } from "../support/ordering";
import { circleOf, KB, MB, manyOf, pngOfPixels, postPadded } from "../support/oversized";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";
import { cellXml, sheetXml, workbookOf } from "../support/workbooks";

const HEAP_MB = 768;
const RESIDENT_MB = 1024;
const SECONDS = 30;
/** What one request may add to the server's resident memory. */
const SERVER_GROWTH_MB = 256;

let server: Awaited<ReturnType<typeof startServer>>;
let api: ReturnType<typeof apiAt>;
let venue: Awaited<ReturnType<typeof api.openVenue>>;
let guest: Visitor;

beforeAll(async () => {
  server = await startServer();
  api = apiAt(server.addresses);
  venue = await api.openVenue();
  guest = new Visitor(server.addresses.origin);
  await guest.send(venue.menu, { add: TEA });
});
afterAll(() => server.stop());

afterEach(async () => {
  expect([
    (await api.operate(`venues/${venue.id}`)).body.version,
    await venue.orders(),
    await guest.cartLines(venue.menu),
  ]).toEqual([1, [], ["1 Tea"]]);
});

describe("the command", () => {
  const sheet = (contents) => ({ "menu.csv": contents });
  const rows = (count, row) => sheet(`name,price\n${manyOf(count, row).join("\n")}`);
  const described = (html) =>
    sheet(`Token,Item Name,Variation Name,Price,Description\nT,Pie,,x,${html}`);
  const yaml = (more) => ({ "venue.yaml": stringify(cafeFile(venue.id)) + more });
  const map = (contents, uses = 1) => {
    const branches = manyOf(uses, () => ({ ...cafeFile(venue.id).branches[0], zones: "map" }));
    return { "venue.yaml": stringify({ ...cafeFile(venue.id), branches }), map: contents };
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
    ["an 8 GB picture", "5 MB", () => picture("")],
    ["a picture of 10 gigapixels", "100 megapixels", () => picture(pngOfPixels(1e5, 1e5))],
    ["99,000 items", "5000 items", () => rows(99_000, (index) => `Dish ${index},1`)],
    ["99,000 wrong prices", "10,000 errors", () => rows(99_000, (index) => `Dish ${index},x`)],
    ["a million rows", "100,000 rows", () => rows(1e6, (index) => `Dish ${index},1`)],
    ["19 million empty rows", "100,000 rows", () => rows(1, () => `${"\n".repeat(19e6)}Tea,1`)],
    ["19 million columns", "2,000 columns", () => rows(1, () => `Tea,1${",".repeat(19e6)}x`)],
    ["19 million cells", "5,000,000 cells", () => rows(1e4, () => `Tea,1${",".repeat(1900)}`)],
    ["190 prices of 99 KB", "100 characters", () => rows(190, () => `Tea,1${" ".repeat(99e3)}.x1`)],
    ["a description of 19 MB", "100,000 characters", () => described("<script ".repeat(2.4e6))],
    [
      "a description nested 6 million deep",
      "100,000 characters",
      () => described("<b>".repeat(6e6)),
    ],
    [
      "a workbook of 1 GB unpacked",
      "100 MB",
      () => sheet(workbookOf(Buffer.alloc(1024 * MB, " "))),
    ],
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
      () =>
        map(JSON.stringify({ features: Array(9000).fill({ ...point, geometry: circleOf(6) }) })),
    ],
    ["one map in 5,000 places", "20 MB", () => map(JSON.stringify(circleOf(5e4)), 5000)],
    ["nested GeoJSON", "50 deep", () => map("[".repeat(9e6) + "]".repeat(9e6))],
    ["nested KML", "50 deep", () => map("<a>".repeat(6e6))],
    ["KML of 4 million tags", "250,000 tags", () => map(`<kml>${"<a/>".repeat(4e6)}</kml>`)],
  ];

  test.each(CASES)("refuses %s, naming %s", async (name, limit, make) => {
    const files = make();
    const folder = folderWith(files);
    for (const file of Object.keys(files).filter((each) => files[each] === ""))
      truncateSync(join(folder, file), 8192 * MB);
    const what = "venue.yaml" in files ? ["."] : ["menu.csv", "--venue", venue.id];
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
});

/** Starts a watch on the resident memory of this process's workerd. Only Linux keeps its peak. */
function watchServer() {
  const children = `/proc/${process.pid}/task/${process.pid}/children`;
  if (!existsSync(children)) return () => 0;
  const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const pid = readFileSync(children, "utf8")
    .trim()
    .split(" ")
    .find((each) => read(each, "comm").startsWith("workerd"));
  const megabytes = (name) =>
    Number(RegExp(`${name}:\\s*(\\d+)`).exec(read(pid, "status"))[1]) / 1024;
  const [resident, peak] = [megabytes("VmRSS"), megabytes("VmHWM")];
  return () => megabytes(megabytes("VmHWM") > peak ? "VmHWM" : "VmRSS") - resident;
}

describe("the server", () => {
  const post = (where, path, size, isChunked) => () => {
    const headers =
      where === "api"
        ? { "Content-Type": "application/json", Authorization: `Bearer ${server.addresses.key}` }
        : { "Content-Type": "application/x-www-form-urlencoded", Cookie: guest.cookieHeader };
    const url = server.addresses[where] + (path ?? venue.menu);
    const burst = (isChunked && path?.startsWith("/operator") ? 20 * MB : 64 * KB) + 1;
    return postPadded(url, { start: `add=${TEA}&padding=`, size, burst, isChunked, headers });
  };
  const bodies = [
    ["a form", "64 KB", "origin"],
    ["an order", "64 KB", "api", "/webapp/order"],
    ["a venue", /20 MB/, "api", "/operator/venues"],
    ["a picture", /20 MB/, "api", "/operator/pictures"],
  ].flatMap(([name, limit, where, path]) => [
    [`${name} of 500 MB`, limit, post(where, path, 500 * MB, false)],
    [`${name} of 500 MB in chunks`, limit, post(where, path, 500 * MB, true)],
    [`${name} that never ends`, limit, post(where, path, Number.POSITIVE_INFINITY, true)],
  ]);
  const inWords = ({ status, body }) => ({ status, text: body.message });
  const publish = (more) => () =>
    api.tryPublish({ ...cafeFile(venue.id), ...more() }).then(inWords);
  const edit = (form) => () => guest.send(`${venue.menu}/cart`, { add: TEA, ...form });
  const tea = { item_id: TEA, price_label_id: 1, quantity: 1 };
  const order = (more) => () => {
    const body = { branch_id: venue.branchId, selling_types: "pickup", order_lines: [tea] };
    return api.call("webapp/order", { ...body, ...NOOR, ...more }).then(inWords);
  };
  const zones = () => [{ name: "Near", areas: [{ name: "Town", shape: circleOf(8e5) }] }];

  test.each([
    ...bodies,
    ["a count of 60,000 digits", "1000", edit({ count: "9".repeat(6e4) })],
    ["a line's note of 60,000 characters", "140 characters", edit({ note: "x".repeat(6e4) })],
    ["an order of 1,300 lines", "100", order({ order_lines: Array(1300).fill(tea) })],
    ["an order for 1e300 teas", "1000", order({ order_lines: [{ ...tea, quantity: 1e300 }] })],
    ["an order's note of 60,000 characters", "500 characters", order({ notes: "x".repeat(6e4) })],
    [
      "600,000 items",
      "5000 items",
      publish(() => menuOf(manyOf(6e5, (name) => ({ name, price: 1 })))),
    ],
    [
      "a shape of 800,000 points",
      "50000 points",
      publish(() => ({ branches: [{ ...cafeFile(venue.id).branches[0], zones: zones() }] })),
    ],
  ])("refuses %s, naming %s", { timeout: SECONDS * 1000 }, async (name, limit, send) => {
    const growth = watchServer();
    const started = performance.now();
    const { status, text, sent = 0 } = await send();
    console.log(
      `${name}: ${Math.round(performance.now() - started)} ms, ${Math.round(growth())} MB more`,
    );
    expect([413, 422]).toContain(status);
    expect(text).toMatch(limit);
    expect(sent).toBeLessThan(100 * MB);
    expect(growth()).toBeLessThan(SERVER_GROWTH_MB);
  });
});
