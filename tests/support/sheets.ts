import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";
import { itemsOf } from "~/v5/venue-file/source";
import { draftFromSheet } from "../../cli/venues/read-sheet";
import { Report } from "../../cli/venues/report";
import { folderWith } from "./folders";

/** Imports a sheet as a new venue, or over `published`, without a server. */
export async function importSheet(
  contents: string | Uint8Array,
  { published = undefined, files = {}, ...options } = {},
) {
  const folder = folderWith({ "menu.csv": contents, ...files });
  const report = new Report();
  const earlier = published && {
    venue: published,
    version: 1,
    pictures: { "tea.webp": "stored.webp" },
    sold_out: [],
  };
  const { source } = await draftFromSheet(
    join(folder, "menu.csv"),
    earlier,
    { id: "my-cafe", currency: published ? undefined : "KWD", ...options },
    report,
  ).catch((error) => {
    throw new Error(error.message.replaceAll(`${folder}/`, ""));
  });
  return { source, items: itemsOf(source), report: report.lines().join("\n") };
}

/** A line for each category, with its items' names, sizes and prices. */
export function outline({ menu }) {
  const described = ({ name, price, sizes = [] }) =>
    [name, price ?? sizes.map(described).join(" ")].join(" ");
  return menu.map(({ name, items }) => `${name}: ${items.map(described).join(", ")}`);
}

/** A workbook with a tab for each CSV text, whose figures are stored as numbers. The hidden row is in its last tab. */
export async function tabsOf(tabs: Record<string, string>, hiddenTab = "", hiddenRow = 0) {
  const cellOf = (text) => (/^-?[\d.]+$/.test(text) ? Number(text) : text || null);
  const sheets = Object.entries(tabs).map(([sheet, text]) => ({
    sheet,
    data: text.split("\n").map((line) => line.split(",").map(cellOf)),
  }));
  const parts = unzipSync(await writeWorkbook(sheets).toBuffer());
  const index = strFromU8(parts["xl/workbook.xml"]).replace(
    `name="${hiddenTab}"`,
    '$& state="hidden"',
  );
  const last = `xl/worksheets/sheet${sheets.length}.xml`;
  parts[last] = strToU8(strFromU8(parts[last]).replace(`<row r="${hiddenRow}"`, '$& hidden="1"'));
  return zipSync({ ...parts, "xl/workbook.xml": strToU8(index) });
}
