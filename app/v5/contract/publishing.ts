import { z } from "zod";
import { own } from "./values";

/** A stored picture is named by its content, so that its address never needs to expire. */
export const pictureName = z.string().regex(/^[0-9a-f]{32}\.(webp|jpeg|png)$/);

export const pictureAnswer = own(z.object({ name: pictureName }));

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
    dry_run: z.boolean().default(false).describe("Checks it, and stores nothing"),
  }),
);

export const publishAnswer = own(
  z.object({ user_id: z.int(), version: z.int(), reference_ids: z.array(z.string()) }),
);

export const publishedAnswer = own(
  z.object({
    version: z.int(),
    venue: z.record(z.string(), z.unknown()).describe("The venue file, as it was published"),
    pictures: z.record(z.string(), pictureName),
    sold_out: z
      .array(z.object({ item: z.string(), branch: z.string(), sold_out: z.boolean() }))
      .describe("The desks' marks, by the item's key"),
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
