import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { PublishAnswer, PublishRequest } from "~/v5/contract/publishing";
import { checkVenueFile } from "~/v5/venue-file/check";
import { picturesOf } from "~/v5/venue-file/pictures";
import type { VenueFile } from "~/v5/venue-file/venue";
import { among } from "../db/among";
import type { Statement } from "../db/batch";
import { violates } from "../db/errors";
import { branches, businesses, domains, venueVersions } from "../db/tables/venues";
import { markItems } from "../desk/marks";
import { invalidRequest, Refused } from "../http/refusals";
import { buildCatalog, type Catalog } from "../menu/catalog";
import { IdBook } from "../menu/id-book";
import { isSoldOutAt } from "../menu/wire-availability";
import { numberBranches } from "../places/numbered-places";
import type { Services } from "../runtime/services";
import { loadPublished, type VenueDocument } from "../venues/published";
import {
  requireBusyBranchesKept,
  requireReservedTablesKept,
  requireWalletsKept,
} from "./commitments";
import { currentVersion } from "./current-version";

/** Stores the file as a new immutable version, then switches to it in one batch. */
export async function publishVenue(
  services: Services,
  request: PublishRequest,
  ownedBusinessId: number | undefined,
): Promise<PublishAnswer> {
  const { db, files } = services;
  const file = requireValidFile(request);
  const current = await currentVersion(db, file.id);
  const published = current && (await loadPublished(files, current.objectKey));
  if (ownedBusinessId !== undefined)
    requireOwnersChange(current?.id === ownedBusinessId ? published?.file : undefined, file);
  if ((request.base_version ?? current?.version ?? 0) !== (current?.version ?? 0))
    throw importedMeanwhile();
  const knownBranches = await requireFreeNames(services, file);
  if (published) await requireWalletsKept(db, current.id, published.file, file);
  const book = new IdBook(published?.ids ?? []);
  const catalog = buildCatalog(file, book);
  const numbered = numberBranches(file, book);
  if (current) await requireReservedTablesKept(db, current.id, numbered);
  if (published) await requireBusyBranchesKept(db, published.file, file);
  const version = (current?.version ?? 0) + 1;
  const reference_ids = file.branches.map(({ id }) => id);
  if (request.dry_run) return { user_id: current?.id ?? 0, version, reference_ids };
  const document: VenueDocument = {
    format: 1,
    venue: request.venue,
    pictures: request.pictures,
    ids: book.toStored(),
  };
  const objectKey = `venues/${file.id}/${crypto.randomUUID()}.json`;
  await files.put(objectKey, JSON.stringify(document));

  const businessId = sql`(select id from businesses where key = ${file.id})`;
  const publishedAt = new Date().toISOString();
  try {
    const [[business]] = await db.batch([
      db
        .insert(businesses)
        .values({ key: file.id, version })
        .onConflictDoUpdate({ target: businesses.key, set: { version } })
        .returning(),
      db.insert(venueVersions).values({ businessId, version, objectKey, publishedAt }),
      ...file.branches
        .filter(({ id }) => !knownBranches.includes(id))
        .map(({ id }) => db.insert(branches).values({ businessId, referenceId: id })),
      ...(published
        ? knownBranches.flatMap((id) => overruledMarks(db, id, published.catalog, catalog))
        : []),
      db.delete(domains).where(eq(domains.businessId, businessId)),
      ...(file.domain ? [db.insert(domains).values({ businessId, host: file.domain })] : []),
    ]);
    if (!business) throw new Error("The business was not stored");
    return { user_id: business.id, version, reference_ids };
  } catch (error) {
    if (!violates(error, "UNIQUE constraint")) throw error;
    await files.delete(objectKey);
    throw importedMeanwhile();
  }
}

function importedMeanwhile(): Refused {
  return new Refused("conflict", "Another import ran at the same moment; try again");
}

function requireOwnersChange(before: VenueFile | undefined, after: VenueFile): void {
  if (!before) throw new Refused("forbidden", "The key is for another business");
  for (const setting of ["domain", "suspended"] as const) {
    if (before[setting] !== after[setting])
      throw new Refused("forbidden", `Only the platform key changes ${setting}`);
  }
}

/** A desk's mark stands until a new version changes whether that item is sold out. */
function overruledMarks(
  db: DrizzleD1Database,
  referenceId: string,
  before: Catalog,
  after: Catalog,
): Statement[] {
  const changed = [...after.items.values()].filter((item) => {
    const old = before.items.get(item.id);
    return old && isSoldOutAt(old, referenceId) !== isSoldOutAt(item, referenceId);
  });
  return changed.length > 0
    ? [markItems(db, referenceId, Object.fromEntries(changed.map(({ id }) => [id, null])))]
    : [];
}

function requireValidFile({ venue: source, pictures }: PublishRequest): VenueFile {
  const { venue, problems } = checkVenueFile(source);
  if (problems) throw invalidRequest(problems);
  const missing = picturesOf(venue).filter(({ file }) => !Object.hasOwn(pictures, file));
  if (missing.length === 0) return venue;
  throw invalidRequest(
    missing.map(({ file, path }) => ({ path, message: `${file} was not sent` })),
  );
}

/** Refuses a branch id or a domain of another business, and lists the branches already stored. */
async function requireFreeNames({ db }: Services, file: VenueFile): Promise<string[]> {
  const ids = file.branches.map(({ id }) => id);
  const [storedBranches, storedDomains] = await db.batch([
    db
      .select({ name: branches.referenceId, owner: businesses.key })
      .from(branches)
      .innerJoin(businesses, eq(businesses.id, branches.businessId))
      .where(among(branches.referenceId, ids)),
    db
      .select({ name: domains.host, owner: businesses.key })
      .from(domains)
      .innerJoin(businesses, eq(businesses.id, domains.businessId))
      .where(eq(domains.host, file.domain ?? "")),
  ]);
  const taken = [...storedBranches, ...storedDomains].find(({ owner }) => owner !== file.id);
  if (taken) throw new Refused("conflict", `${taken.name} belongs to another business`);
  return storedBranches.map(({ name }) => name);
}
