import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { PublishedAnswer } from "~/v5/contract/publishing";
import { keyOf } from "~/v5/venue-file/keys";
import { businesses, venueVersions } from "../db/tables/venues";
import type { Services } from "../runtime/services";
import { branchesOfBusiness, isPublishedVersion } from "../venues/find-branch";
import type { VenueDocument } from "../venues/published";

export function currentVersion(
  db: DrizzleD1Database,
  key: string,
): Promise<{ id: number; version: number; isDemo: boolean; objectKey: string } | undefined> {
  return db
    .select({
      id: businesses.id,
      version: businesses.version,
      isDemo: businesses.isDemo,
      objectKey: venueVersions.objectKey,
    })
    .from(businesses)
    .innerJoin(venueVersions, isPublishedVersion)
    .where(eq(businesses.key, key))
    .get();
}

/** All that an import merges into, and that an export writes out. */
export async function publishedSource(services: Services, key: string): Promise<PublishedAnswer> {
  const current = await currentVersion(services.db, key);
  const object = current && (await services.files.get(current.objectKey));
  if (!current || !object) throw new Error(`The bucket has lost ${key}`);
  const { venue, pictures } = await object.json<VenueDocument>();
  const marks = (await branchesOfBusiness(services, current.id)).flatMap(
    ({ soldOut, catalog, settings, file }) =>
      Object.entries(soldOut).flatMap(([id, sold_out]) => {
        const item = catalog.items.get(Number(id));
        // A mark that ends at the next opening is no part of the menu.
        return item && typeof sold_out === "boolean"
          ? { item: keyOf(item, file.languages[0]), branch: settings.id, sold_out }
          : [];
      }),
  );
  return { version: current.version, venue, pictures, sold_out: marks };
}
