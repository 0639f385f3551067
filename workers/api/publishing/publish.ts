import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { PublishAnswer, PublishRequest } from "~/v5/contract/publishing";
import { checkVenueFile } from "~/v5/venue-file/check";
import { picturesOf } from "~/v5/venue-file/pictures";
import type { VenueFile } from "~/v5/venue-file/venue";
import { among } from "../db/among";
import { precondition, retryOnStaleRead, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { branches, businesses, domains, venueVersions } from "../db/tables/venues";
import { isPractising } from "../gateways/accounts";
import { setUpPushKeys } from "../push/keys";
import { invalidRequest, Refused } from "../runtime/refused";
import { isLocalRun, type Services } from "../runtime/services";
import { mark } from "../stock/marks";
import { buildCatalog, type Catalog, isSoldOutAt } from "../venues/catalog";
import { IdBook } from "../venues/id-book";
import { type NumberedBranch, numberBranches } from "../venues/numbered-places";
import { loadPublished, type VenueDocument } from "../venues/published";
import {
  busyBranches,
  type Commitment,
  requireKept,
  reservedTables,
  walletMoney,
} from "./commitments";
import { currentVersion } from "./current-version";
import { recordOfChanges } from "./history";

/** Stores the file as a new immutable version, then switches to it in one batch. */
export function publishVenue(
  services: Services,
  request: PublishRequest,
  ownedBusinessId: number | undefined,
): Promise<PublishAnswer> {
  return retryOnStaleRead(() => publishOnce(services, request, ownedBusinessId));
}

async function publishOnce(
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
  if (current?.isDemo && !isLocalRun(services.env))
    throw new Refused(
      "conflict",
      `${file.id} is a demo venue, which only sufra start serves. Choose another id, or delete the demo venue first`,
    );
  if ((request.base_version ?? current?.version ?? 0) !== (current?.version ?? 0))
    throw changedMeanwhile();
  const knownBranches = await requireFreeNames(services, file);
  const book = new IdBook(published?.ids ?? []);
  const catalog = buildCatalog(file, book);
  const numbered = numberBranches(file, book);
  const commitments = published
    ? await commitmentsAtStake(services, current.id, published.file, file, numbered)
    : [];
  const guards = await requireKept(db, commitments);
  const version = (current?.version ?? 0) + 1;
  const reference_ids = file.branches.map(({ id }) => id);
  if (request.dry_run) return { user_id: current?.id ?? 0, version, reference_ids };
  await setUpPushKeys(services);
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
      ...guards,
      // It may have been deleted since it was read.
      precondition(
        db,
        sql`${version} = 1 + (select count(*) from venue_versions where business_id = ${businessId})`,
      ),
      db.insert(venueVersions).values({
        businessId,
        version,
        objectKey,
        publishedAt,
        originKind: request.origin?.kind,
        originId: request.origin?.id,
        changes: recordOfChanges(published, file, request.pictures),
      }),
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
    const isTaken = violates(error, "UNIQUE constraint");
    if (isTaken || violates(error, "precondition_holds")) await files.delete(objectKey);
    throw isTaken ? changedMeanwhile() : error;
  }
}

async function commitmentsAtStake(
  services: Services,
  businessId: number,
  before: VenueFile,
  after: VenueFile,
  numbered: readonly NumberedBranch[],
): Promise<Commitment[]> {
  const removed = before.branches.flatMap(({ id }) =>
    after.branches.some((kept) => kept.id === id) ? [] : id,
  );
  // Balances are bare numbers, which another currency would misread and no wallet would strand.
  const dropsWallets = before.wallet && !(after.wallet && after.currency === before.currency);
  const keepWallets = "The wallet and the currency must stay. To sell no more, remove the packages";
  return [
    ...(dropsWallets
      ? [walletMoney(businessId, await isPractising(services, businessId), keepWallets)]
      : []),
    reservedTables(businessId, numbered),
    busyBranches(removed, "Finish them at its desk before removing it or changing its id"),
  ];
}

function changedMeanwhile(): Refused {
  return new Refused("conflict", "The venue was changed at the same moment; try again");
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
    ? [mark(db, referenceId, "item", Object.fromEntries(changed.map(({ id }) => [id, null])))]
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
