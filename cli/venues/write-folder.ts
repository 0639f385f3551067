import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { Document, isMap, isScalar, visit } from "yaml";
import { isRecord, itemsOf, keyIn, type Source } from "~/v5/venue-file/source";
import type { VenueFile } from "~/v5/venue-file/venue";
import { UserError } from "../user-error";
import type { Published } from "./draft";
import { MARK_FILE, newMark } from "./folder-mark";
import { folderSchema, SCHEMA_FILE, SETTING_NOTES } from "./schema";

/** Nothing of the owner's is written over unless they say so. */
export async function requireEmptyFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  if (names.some((name) => !name.startsWith(".")))
    throw new UserError(
      `${folder} is not empty. Name another folder with --out, or write over it with --force.`,
    );
}

export async function writeVenueFolder(
  folder: string,
  yaml: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  exportedAt?: string,
): Promise<void> {
  const all = new Map([
    ...files,
    [MARK_FILE, newMark(exportedAt)],
    [SCHEMA_FILE, `${JSON.stringify(folderSchema())}\n`],
    ["venue.yaml", `# yaml-language-server: $schema=${SCHEMA_FILE}\n${yaml}`],
  ]);
  for (const [name, contents] of all) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

/** The published file with the desks' marks in it, and each picture under a name that is safe in any folder. */
export function exportable({ venue, pictures, sold_out }: Published): {
  source: Source;
  pictures: Map<string, string>;
} {
  const source = structuredClone(venue);
  const items = new Map(itemsOf(source).map((item) => [keyIn(item, source.languages[0]), item]));
  for (const mark of sold_out) {
    const item = items.get(mark.item);
    if (!item) continue;
    const isOut = (id: string): boolean =>
      id === mark.branch
        ? mark.sold_out
        : item.sold_out === true || [item.sold_out].flat().includes(id);
    const branches = source.branches.map(({ id }) => id).filter(isOut);
    if (branches.length > 0 || item.sold_out) item.sold_out = branches.length > 0 && branches;
  }
  const stored = new Map<string, string>();
  const owners: [Record<string, unknown>, string][] = [
    [source, "logo"],
    [source, "cover"],
  ];
  for (const entry of [...items.values(), ...[source.banners].flat().filter(isRecord)])
    owners.push([entry, "picture"]);
  for (const [owner, setting] of owners) {
    const name = pictures[String(owner[setting]).trim()];
    if (!owner[setting] || !name) continue;
    const stem = parse(String(owner[setting]).replaceAll("\\", "/"))
      .name.toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60);
    const path = `pictures/${stem}${parse(name).ext}`;
    owner[setting] = (stored.get(path) ?? name) === name ? path : `pictures/${stem}-${name}`;
    stored.set(String(owner[setting]), name);
  }
  return { source, pictures: stored };
}

export function toYaml(source: Source): string {
  const document = new Document(source, { aliasDuplicateObjects: false });
  visit(document, {
    // The reader keeps a number's spelling, so it needs no quotes.
    Scalar: (_key, scalar) => {
      const [, decimals = ""] = String(scalar.value).split(".");
      if (typeof scalar.value === "string" && /^(0|[1-9]\d{0,8})(\.\d{1,4})?$/.test(scalar.value))
        Object.assign(scalar, { value: Number(scalar.value), minFractionDigits: decimals.length });
    },
    Seq: (_key, list) => {
      list.flow = list.items.every(isScalar);
    },
    Pair: (_key, { key, value }) => {
      if (isScalar(key) && key.value === "shape" && isMap(value)) value.flow = true;
    },
  });
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    if (isScalar(key))
      Object.assign(key, {
        spaceBefore: true,
        commentBefore: ` ${SETTING_NOTES[key.value as keyof VenueFile]}`,
      });
  }
  return document.toString({ lineWidth: 0 });
}
