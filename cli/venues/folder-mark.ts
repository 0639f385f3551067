import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../user-error";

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

export async function markOf(folder: string): Promise<z.output<typeof folderMark> | undefined> {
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
