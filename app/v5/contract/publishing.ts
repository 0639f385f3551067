import { z } from "zod";
import { own } from "./values";

/** A stored picture is named by its content, so that its address never needs to expire. */
export const pictureName = z.string().regex(/^[0-9a-f]{32}\.(webp|jpeg|png)$/);

export const pictureAnswer = own(z.object({ name: pictureName }));

export const CHANGE_KINDS = [
  "venue",
  "branch",
  "zone",
  "category",
  "item",
  "options",
  "coupon",
  "discount",
  "banner",
] as const;

export const change = z.object({
  action: z.enum(["added", "changed", "removed", "reordered"]),
  kind: z.enum(CHANGE_KINDS),
  key: z.string(),
  name: z.string(),
  settings: z
    .array(z.object({ name: z.string(), from: z.string().optional(), to: z.string().optional() }))
    .describe("What changed in it. Only short values are given"),
});

const origin = z.strictObject({
  kind: z.enum(["folder", "sheet", "pages", "restore"]),
  id: z
    .string()
    .max(100)
    .optional()
    .describe("Which folder, which form on the owner's pages, or which version was restored"),
});

export const publishRequest = own(
  z.strictObject({
    venue: z.record(z.string(), z.unknown()).describe("A venue file, as JSON"),
    pictures: z
      .record(z.string(), pictureName)
      .default({})
      .describe("The stored name of each picture that the file mentions"),
    base_version: z
      .int()
      .nonnegative()
      .optional()
      .describe("It is refused if the published version is another. 0 means a new business"),
    origin: origin.optional().describe("Where it comes from, for the history"),
    dry_run: z.boolean().default(false).describe("Checks it, and stores nothing"),
  }),
);

export const publishAnswer = own(
  z.object({ user_id: z.int(), version: z.int(), reference_ids: z.array(z.string()) }),
);

export const publishedAnswer = own(
  z.object({
    version: z.int(),
    published_at: z.iso.datetime(),
    origin: origin.optional(),
    venue: z.record(z.string(), z.unknown()).describe("The venue file, as it was published"),
    pictures: z.record(z.string(), pictureName),
    sold_out: z
      .array(z.object({ item: z.string(), branch: z.string(), sold_out: z.boolean() }))
      .describe("The desks' marks, by the item's key"),
  }),
);

export const publishedQuery = z.object({
  version: z.coerce.number<string>().int().min(1).optional().describe("An earlier version"),
  folder: z
    .string()
    .max(100)
    .optional()
    .describe(
      "The last version that this folder has seen. An empty id stands for any folder without one",
    ),
  exported_at: z.iso
    .datetime()
    .optional()
    .describe("With folder: when the version that it was exported from was published"),
});

export const versionsAnswer = own(
  z.object({
    versions: z.array(
      z.object({
        version: z.int(),
        published_at: z.iso.datetime(),
        origin: origin.optional(),
        changes: z.array(change).describe("The first 50, from the version before"),
        change_count: z
          .int()
          .optional()
          .describe("Missing, for a version whose changes were not recorded"),
      }),
    ),
    has_more: z.boolean(),
  }),
);

export const deletionRequest = own(
  z.strictObject({
    force: z
      .boolean()
      .default(false)
      .describe("Deletes it though it has open orders, reservations, refunds or money in wallets"),
    dry_run: z.boolean().default(false).describe("Checks it, and deletes nothing"),
  }),
);

export const deletionAnswer = own(
  z.object({ orders: z.int(), reservations: z.int(), accounts: z.int() }),
);

export type DeletionRequest = z.output<typeof deletionRequest>;
export type DeletionAnswer = z.output<typeof deletionAnswer>;
export type PublishedAnswer = z.output<typeof publishedAnswer>;
export type PublishRequest = z.output<typeof publishRequest>;
export type PublishAnswer = z.output<typeof publishAnswer>;
export type PublishedQuery = z.output<typeof publishedQuery>;
export type VersionsAnswer = z.output<typeof versionsAnswer>;
export type Change = z.output<typeof change>;
export type ChangeKind = Change["kind"];
export type Origin = z.output<typeof origin>;
