// A folder holds a whole venue, so one that was written before an edit would silently undo it.

import { changesBetween, overwrittenBy } from "~/v5/venue-file/changes";
import type { Operator } from "../shop/operator";
import { UserError } from "../user-error";
import { changesIn, linesOf, versionOf } from "./changes";
import type { Draft } from "./draft";
import { markOf } from "./folder-mark";
import { findPublished } from "./publish";

/** Throws, with each edit that the folder has not seen and would overwrite. */
export async function requireFresh(shop: Operator, folder: string, draft: Draft): Promise<void> {
  const { published, source } = draft;
  if (!published) return;
  const { id = "", exported_at } = (await markOf(folder)) ?? {};
  const seen = await findPublished(shop, source.id, {
    folder: id,
    ...(exported_at && { exported_at }),
  });
  if (!seen || seen.version === published.version) return;
  const lost = overwrittenBy(
    changesIn(draft),
    changesBetween(versionOf(seen), versionOf(published)),
  );
  if (lost.length === 0) return;
  throw new UserError(
    [
      `${source.id} has been edited since this folder was written. Importing it would overwrite these edits:`,
      "",
      ...linesOf(lost),
      "",
      `Nothing was imported. To keep them, run sufra export ${source.id} into a new folder, and make your change there.`,
      "To overwrite them, add --overwrite.",
    ].join("\n"),
  );
}
