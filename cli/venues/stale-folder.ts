// A folder holds a whole venue, so one that was written before an edit would silently undo it.

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Origin } from "~/v5/contract/publishing";
import { changesBetween, overwrittenBy } from "~/v5/venue-file/changes";
import type { Operator } from "../shop/operator";
import { UserError } from "../user-error";
import { changesIn, linesOf, versionOf } from "./changes";
import type { Draft } from "./draft";
import { findPublished } from "./publish";

export const MARK_FILE = ".sufra-folder.json";

const folderMark = z.object({
  format: z.literal(1),
  id: z.uuid(),
  /** When the version that it was exported from was published. */
  exported_at: z.iso.datetime().optional(),
});

/** The shop remembers which versions came from each id, so an import need not write to the folder. */
export function newMark(exportedAt?: string): string {
  const mark: z.input<typeof folderMark> = { format: 1, id: randomUUID(), exported_at: exportedAt };
  return `${JSON.stringify(mark)}\n`;
}

async function markOf(folder: string): Promise<z.output<typeof folderMark> | undefined> {
  const file = join(folder, MARK_FILE);
  const text = await readFile(file, "utf8").catch(() => undefined);
  try {
    return text === undefined ? undefined : folderMark.parse(JSON.parse(text));
  } catch {
    throw new UserError(
      `${file} is damaged, or from a later release. Delete it, or export the venue again.`,
    );
  }
}

export async function originOf(folder: string): Promise<Origin> {
  return { kind: "folder", id: (await markOf(folder))?.id };
}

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
