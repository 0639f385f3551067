import { LRUCache } from "lru-cache";
import { type VenueFile, venueFile } from "~/v5/venue-file/venue";
import { buildCatalog, type Catalog } from "./catalog";
import { IdBook, type StoredIds } from "./id-book";
import { type NumberedBranch, numberBranches } from "./numbered-places";

/** One version of a venue, as the bucket holds it. */
export interface VenueDocument {
  readonly format: 1;
  /** The file as it was given, so that settings added later take their defaults on reading. */
  readonly venue: Record<string, unknown>;
  readonly pictures: Readonly<Record<string, string>>;
  readonly ids: StoredIds;
}

export interface PublishedVenue {
  readonly file: VenueFile;
  readonly catalog: Catalog;
  readonly branches: readonly NumberedBranch[];
  readonly pictures: ReadonlyMap<string, string>;
  readonly ids: StoredIds;
}

// A version never changes, so a cached one is never out of date. The size is that of its JSON.
const cache = new LRUCache<string, PublishedVenue>({ maxSize: 12 * 1024 * 1024 });

export async function loadPublished(files: R2Bucket, objectKey: string): Promise<PublishedVenue> {
  const known = cache.get(objectKey);
  if (known) return known;

  const object = await files.get(objectKey);
  if (!object) throw new Error(`The bucket has lost ${objectKey}`);
  const { venue, pictures, ids } = await object.json<VenueDocument>();
  const file = venueFile.parse(venue);
  const book = new IdBook(ids);
  const published = {
    file,
    catalog: buildCatalog(file, book),
    branches: numberBranches(file, book),
    pictures: new Map(Object.entries(pictures)),
    ids,
  };
  cache.set(objectKey, published, { size: object.size });
  return published;
}
