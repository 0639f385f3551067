import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";

/**
 * The API names a picture by the bytes that it was sent, and an export has the bytes that it kept.
 * Where those differ, this file in the exported folder gives the stored name of each picture that has not been edited.
 */
export const STORED_NAMES_FILE = ".stored-pictures.json";

export function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}

const storedNames = z.record(z.string(), z.object({ digest: z.string(), stored: z.string() }));

/** Both maps are by path. Nothing, if each picture's bytes still give its name. */
export function storedNamesText(
  names: ReadonlyMap<string, string>,
  files: ReadonlyMap<string, Uint8Array>,
): string | undefined {
  const entries = [...names]
    .map(
      ([path, stored]) =>
        [path, { digest: digestOf(files.get(path) ?? new Uint8Array()), stored }] as const,
    )
    .filter(([, { digest, stored }]) => !stored.startsWith(digest));
  return entries.length > 0
    ? `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`
    : undefined;
}

/** Without the file, a picture is only uploaded again. */
export async function exportedName(
  folder: string,
  path: string,
  digest: string,
): Promise<string | undefined> {
  const names = await readFile(join(folder, STORED_NAMES_FILE), "utf8")
    .then((text) => storedNames.parse(JSON.parse(text)))
    .catch(() => undefined);
  return names?.[path]?.digest === digest ? names[path]?.stored : undefined;
}
