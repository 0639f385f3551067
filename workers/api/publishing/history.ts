import { and, desc, eq, isNull, lte, or, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type {
  Origin,
  PublishedAnswer,
  PublishedQuery,
  VersionsAnswer,
} from "~/v5/contract/publishing";
import { changesBetween } from "~/v5/venue-file/changes";
import { keyOf } from "~/v5/venue-file/keys";
import type { VenueFile } from "~/v5/venue-file/venue";
import { pageOf } from "../db/page";
import { type RecordedChanges, venueVersions } from "../db/tables/venues";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { branchesOfBusiness } from "../venues/find-branch";
import type { PublishedVenue, VenueDocument } from "../venues/published";

type VersionRow = typeof venueVersions.$inferSelect;

const RECORDED_CHANGES = 50;
const VERSIONS_A_PAGE = 20;

export function recordOfChanges(
  before: PublishedVenue | undefined,
  file: VenueFile,
  pictures: Readonly<Record<string, string>>,
): RecordedChanges {
  const changes = changesBetween(
    before && { file: before.file, storedName: (name) => before.pictures.get(name) },
    { file, storedName: (name) => pictures[name] },
  );
  return { format: 1, count: changes.length, first: changes.slice(0, RECORDED_CHANGES) };
}

function newestFirst(
  db: DrizzleD1Database,
  businessId: number,
  isWanted: SQL | undefined,
  limit: number,
  offset = 0,
): Promise<VersionRow[]> {
  return db
    .select()
    .from(venueVersions)
    .where(and(eq(venueVersions.businessId, businessId), isWanted))
    .orderBy(desc(venueVersions.version))
    .limit(limit)
    .offset(offset);
}

function headOf({ version, publishedAt, originKind, originId }: VersionRow): {
  version: number;
  published_at: string;
  origin: Origin | undefined;
} {
  const origin = originKind ? { kind: originKind, id: originId ?? undefined } : undefined;
  return { version, published_at: publishedAt, origin };
}

export async function pageOfVersions(
  db: DrizzleD1Database,
  businessId: number,
  page: number,
): Promise<VersionsAnswer> {
  const { rows, hasMore } = await pageOf(page, VERSIONS_A_PAGE, (limit, offset) =>
    newestFirst(db, businessId, undefined, limit, offset),
  );
  return {
    versions: rows.map((row) => ({
      ...headOf(row),
      changes: row.changes?.first ?? [],
      change_count: row.changes?.count,
    })),
    has_more: hasMore,
  };
}

/** A folder has seen the version that it was exported from, and each that it published. */
function seenBy(folder: string, exportedAt: string | undefined): SQL | undefined {
  const { version, publishedAt, originKind, originId, changes } = venueVersions;
  const isFolder = eq(originKind, "folder");
  return or(
    eq(version, 1),
    // Where a version came from was not recorded until its changes were.
    isNull(changes),
    and(isFolder, folder ? eq(originId, folder) : isNull(originId)),
    exportedAt ? lte(publishedAt, exportedAt) : undefined,
  );
}

/** All that an import merges into, and that an export writes out. The newest version is the published one. */
export async function publishedSource(
  services: Services,
  businessId: number,
  { version, folder, exported_at }: PublishedQuery,
): Promise<PublishedAnswer> {
  const isWanted = and(
    version === undefined ? undefined : eq(venueVersions.version, version),
    folder === undefined ? undefined : seenBy(folder, exported_at),
  );
  const [row] = await newestFirst(services.db, businessId, isWanted, 1);
  if (!row) throw new Refused("not_found", `There is no version ${version}`);
  const object = await services.files.get(row.objectKey);
  if (!object) throw new Error(`The bucket has lost ${row.objectKey}`);
  const { venue, pictures } = await object.json<VenueDocument>();
  return { ...headOf(row), venue, pictures, sold_out: await desksMarks(services, businessId) };
}

async function desksMarks(
  services: Services,
  businessId: number,
): Promise<PublishedAnswer["sold_out"]> {
  return (await branchesOfBusiness(services, businessId)).flatMap(
    ({ soldOut, catalog, settings, file }) =>
      Object.entries(soldOut).flatMap(([id, sold_out]) => {
        const item = catalog.items.get(Number(id));
        // A mark that ends at the next opening is no part of the menu.
        return item && typeof sold_out === "boolean"
          ? { item: keyOf(item, file.languages[0]), branch: settings.id, sold_out }
          : [];
      }),
  );
}
