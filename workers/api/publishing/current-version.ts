import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { businesses, venueVersions } from "../db/tables/venues";
import { isPublishedVersion } from "../venues/find-branch";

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
