import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { changeLocalState, openDataFolder } from "../local/data-folder";
import type { LocalApi } from "../local/runtime";
import { inPackage } from "../package-root";
import { findPublished, publishDraft } from "./publish";
import { readVenueFolder } from "./read-folder";

/** Each folder in `demo/` is named after its venue. */
export function demoVenueIds(): string[] {
  const entries = readdirSync(inPackage("demo"), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

export async function seedDemoVenues(api: LocalApi, dataFolder: string): Promise<void> {
  const { seeded } = openDataFolder(dataFolder);
  for (const id of demoVenueIds().filter((each) => !seeded.includes(each))) {
    if (!(await findPublished(api, id)))
      await publishDraft(api, await readVenueFolder(inPackage("demo", id)));
    await markIfDemo(api, id);
    seeded.push(id);
    changeLocalState(dataFolder, { seeded });
  }
}

/** Brings a data folder from format 1 to format 2. */
export async function markSeededVenues(api: LocalApi, dataFolder: string): Promise<void> {
  const { seeded } = openDataFolder(dataFolder);
  for (const id of demoVenueIds().filter((each) => seeded.includes(each)))
    await markIfDemo(api, id);
  changeLocalState(dataFolder, { version: 2 });
}

/** An owner may have made a venue with that id first, so it must have the demo's name too. */
async function markIfDemo(api: LocalApi, id: string): Promise<void> {
  const { name } = parse(readFileSync(inPackage("demo", id, "venue.yaml"), "utf8"));
  if (isDeepStrictEqual((await findPublished(api, id))?.venue.name, name))
    await api.database.prepare("update businesses set is_demo = 1 where key = ?").bind(id).run();
}

export async function demoVenuesIn({ database }: LocalApi): Promise<string[]> {
  const rows = await database
    .prepare("select key from businesses where is_demo order by key")
    .raw<[string]>();
  return rows.flat();
}
