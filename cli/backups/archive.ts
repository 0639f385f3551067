// A backup is a gzipped tar file: the manifest first, then pages of rows, then the bucket's files.
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline as pipe } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { extract, pack } from "tar-stream";
import { z } from "zod";
import { databaseOutline } from "~/v5/contract/backup";
import { UserError } from "../user-error";

export const MANIFEST = "sufra-backup.json";
export const FORMAT = 1;

const manifest = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  /** Whether the shop was served or deployed. Its customers must never meet a trial. */
  isReal: z.boolean().default(false),
  siteUrl: z.string().optional(),
  database: databaseOutline,
  files: z.int(),
  secrets: z.object({
    platformKey: z.string(),
    encryptionKey: z.string(),
    cookieSecrets: z.string(),
  }),
  /** The names of the owner's own settings that the shop had. */
  variables: z.array(z.string()),
});

export type Manifest = z.output<typeof manifest>;

export interface Entry {
  /** `rows/{table}/{page}.json`, or `files/{key}`. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Only its owner can read the file, since it holds secrets and customers' details. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  const archive = pack();
  const fill = async (): Promise<void> => {
    for await (const { name, bytes } of entries)
      await new Promise<void>((resolve, reject) => {
        archive.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()));
      });
    archive.finalize();
  };
  await Promise.all([
    pipeline(archive, createGzip(), createWriteStream(path, { mode: 0o600, flush: true })),
    fill().catch((error: Error) => archive.destroy(error)),
  ]);
}

export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const archive = extract();
  pipe(createReadStream(path), createGunzip(), archive, () => undefined);
  for await (const entry of archive) yield { name: entry.header.name, bytes: await buffer(entry) };
}

/** Whether the file begins as a backup does. */
export async function isArchive(path: string): Promise<boolean> {
  try {
    for await (const { name } of readArchive(path)) return name === MANIFEST;
  } catch {
    // It is some other kind of file.
  }
  return false;
}

/** Reads the file to its end, so that a damaged one is refused before anything is restored. */
export async function checkArchive(path: string): Promise<Manifest> {
  let [head, files] = ["", 0];
  try {
    for await (const { name, bytes } of readArchive(path)) {
      if (name === MANIFEST) head = String(bytes);
      if (name.startsWith("files/")) files++;
    }
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw Object.assign(error, { path });
    if (head) throw new UserError(`${path} is damaged or cut short. Use another copy of it.`);
  }
  if (!head) throw new UserError(`${path} is not a backup that sufra backup wrote.`);
  const given = JSON.parse(head);
  if (given.format > FORMAT)
    throw new UserError(
      `${path} was written by a newer release of Sufra. Upgrade this one to restore it.`,
    );
  const { data } = manifest.safeParse(given);
  if (data?.files !== files) throw new UserError(`${path} is not whole. Use another copy of it.`);
  return data;
}
