import { join } from "node:path";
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
