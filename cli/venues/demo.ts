import { readdirSync } from "node:fs";
import { openDataFolder, saveLocalState } from "../local/data-folder";
import { inPackage } from "../package-root";
import type { Operator } from "../shop/operator";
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

export async function seedDemoVenues(operator: Operator, dataFolder: string): Promise<void> {
  const state = openDataFolder(dataFolder);
  for (const id of demoVenueIds().filter((each) => !state.seeded.includes(each))) {
    // An owner may have made a venue of that name first.
    if (!(await findPublished(operator, id)))
      await publishDraft(operator, await readVenueFolder(inPackage("demo", id)));
    state.seeded.push(id);
    saveLocalState(dataFolder, state);
  }
}
