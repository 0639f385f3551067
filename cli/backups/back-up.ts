import { doneAnswer } from "~/v5/contract/account";
import { type BackupAnswer, backupAnswer, filesAnswer, rowsAnswer } from "~/v5/contract/backup";
import { callOperator, downloadFromOperator, NotFound, type Operator } from "../shop/operator";
import { UserError } from "../user-error";
import { type Entry, FORMAT, MANIFEST, type Manifest, writeArchive } from "./archive";

const DOWNLOADS_AT_ONCE = 6;

/** Writes the shop, as it is at one moment, to `path`. It trades on meanwhile. */
export async function backUp(shop: Operator, path: string): Promise<BackupAnswer> {
  const snapshot = await callOperator(shop, "backups", backupAnswer, {});
  try {
    if (snapshot.businesses === 0)
      throw new UserError(
        "This shop has no venue, so there is nothing to back up. Check SUFRA_DATA or --remote.",
      );
    await writeArchive(path, entriesOf(shop, snapshot));
    return snapshot;
  } finally {
    // The API drops the copy by itself if this does not get through.
    await callOperator(shop, `backups/${snapshot.id}/end`, doneAnswer, {}).catch(() => undefined);
  }
}

async function* entriesOf(shop: Operator, snapshot: BackupAnswer): AsyncGenerator<Entry> {
  const { id, database, variables } = snapshot;
  // After the rows were copied. A file is stored before any row names it, so none is missed.
  const keys = await fileKeys(shop);
  const manifest: Manifest = {
    format: FORMAT,
    madeAt: new Date(id).toISOString(),
    isReal: !snapshot.is_trial,
    siteUrl: snapshot.site_url,
    database,
    files: keys.size,
    secrets: {
      platformKey: shop.key,
      encryptionKey: snapshot.encryption_key,
      cookieSecrets: snapshot.cookie_secrets,
    },
    variables,
  };
  yield jsonEntry(MANIFEST, manifest);

  for (const { name: table } of database.tables.filter(({ rows }) => rows > 0)) {
    for (let after: number | null = 0; after !== null; ) {
      const path: string = `backups/${id}/rows?table=${table}&after=${after}`;
      const { rows, next } = await callOperator(shop, path, rowsAnswer);
      if (table === "venue_versions" && rows.some((row) => !keys.has(String(row.object_key))))
        throw deletedMeanwhile();
      yield jsonEntry(`rows/${table}/${after}.json`, rows);
      after = next;
    }
  }

  const waiting = [...keys];
  while (waiting.length > 0)
    yield* await Promise.all(
      waiting.splice(0, DOWNLOADS_AT_ONCE).map((key) => fileEntry(shop, key)),
    );
}

async function fileKeys(shop: Operator): Promise<Set<string>> {
  const keys = new Set<string>();
  for (let query: string | undefined = ""; query !== undefined; ) {
    const path: string = `files${query}`;
    const page = await callOperator(shop, path, filesAnswer);
    for (const key of page.keys) keys.add(key);
    query = page.cursor ? `?${new URLSearchParams({ cursor: page.cursor })}` : undefined;
  }
  return keys;
}

function jsonEntry(name: string, value: unknown): Entry {
  return { name, bytes: Buffer.from(JSON.stringify(value)) };
}

async function fileEntry(shop: Operator, key: string): Promise<Entry> {
  const bytes = await downloadFromOperator(
    shop,
    `files/content?${new URLSearchParams({ key })}`,
  ).catch((error: unknown) => {
    throw error instanceof NotFound ? deletedMeanwhile() : error;
  });
  return { name: `files/${key}`, bytes };
}

function deletedMeanwhile(): UserError {
  return new UserError("A venue's files were deleted while the backup ran. Run it again.");
}
