import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  unique,
} from "drizzle-orm/sqlite-core";
import type { ServerTracker } from "~/domain/tracking";
import type { Change, Origin } from "~/v5/contract/publishing";
import { foreignKey } from "../foreign-key";

export const businesses = sqliteTable("businesses", {
  id: integer().primaryKey({ autoIncrement: true }),
  /** The `id` of its venue file. */
  key: text().notNull().unique(),
  /** The published version. Changing this one value switches the whole venue. */
  version: integer().notNull().default(0),
  /** `sufra start` loaded it, and nothing else serves it. */
  isDemo: integer("is_demo", { mode: "boolean" }).notNull().default(false),
});

export interface RecordedChanges {
  readonly format: 1;
  readonly count: number;
  readonly first: Change[];
}

export const venueVersions = sqliteTable(
  "venue_versions",
  {
    businessId: foreignKey("business_id", businesses).notNull(),
    version: integer().notNull(),
    /** The immutable document in the bucket. A large menu would not fit in a row. */
    objectKey: text("object_key").notNull(),
    publishedAt: text("published_at").notNull(),
    originKind: text("origin_kind").$type<Origin["kind"]>(),
    originId: text("origin_id"),
    /** What differs from the version before, so that the history need not open every document. */
    changes: text({ mode: "json" }).$type<RecordedChanges>(),
  },
  (table) => [primaryKey({ columns: [table.businessId, table.version] })],
);

/** By id: sold out, on sale, or sold out until that instant. */
export type SoldOutMarks = Readonly<Record<string, boolean | number>>;

/** A row outlives its branch's place in the venue file, since orders point at it. */
export const branches = sqliteTable(
  "branches",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    businessId: foreignKey("business_id", businesses).notNull(),
    referenceId: text("reference_id").notNull().unique(),
    pausedUntil: integer("paused_until").notNull().default(0),
    /** The desk's marks, by item id. Each overrules the venue file until the file changes its mind. */
    soldOut: text("sold_out", { mode: "json" }).$type<SoldOutMarks>().notNull().default({}),
    soldOutOptions: text("sold_out_options", { mode: "json" })
      .$type<SoldOutMarks>()
      .notNull()
      .default({}),
    /** Triggers raise it with every change that the branch's desk shows. */
    revision: integer().notNull().default(0),
  },
  (table) => [unique().on(table.businessId, table.referenceId)],
);

/** The check fails an order's whole batch when another order has taken the last one. */
export const stockCounts = sqliteTable(
  "stock_counts",
  {
    branchId: foreignKey("branch_id", branches).notNull(),
    /** `item` or `option`, and its id. */
    subject: text().notNull(),
    remaining: integer().notNull(),
    /** When staff last set it. An order from before then took nothing from it. */
    countedAt: text("counted_at").notNull().default(""),
  },
  (table) => [
    primaryKey({ columns: [table.branchId, table.subject] }),
    check("stock_covers_it", sql`${table.remaining} >= 0`),
  ],
);

export const domains = sqliteTable("domains", {
  host: text().primaryKey(),
  businessId: foreignKey("business_id", businesses).notNull().unique(),
});

export const dailyViews = sqliteTable(
  "daily_views",
  {
    branchId: foreignKey("branch_id", branches).notNull(),
    date: text().notNull(),
    /** `visit`, or `banner` and its id. */
    subject: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.branchId, table.date, table.subject] })],
);

/** An owner's key, which reaches one business, or with a branch the key to that branch's desk. */
export const ownerKeys = sqliteTable(
  "owner_keys",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    hash: text().notNull().unique(),
    branchId: foreignKey("branch_id", branches),
    businessId: foreignKey("business_id", businesses).notNull(),
    /** It tells an owner which link is which. An older key has none. */
    createdAt: text("created_at"),
  },
  (table) => [
    index("keys_of_business").on(table.businessId),
    index("keys_of_branch").on(table.branchId),
  ],
);

export const trackingTokens = sqliteTable(
  "tracking_tokens",
  {
    businessId: foreignKey("business_id", businesses).notNull(),
    kind: text().$type<ServerTracker>().notNull(),
    encryptedToken: text("encrypted_token").notNull(),
  },
  (table) => [primaryKey({ columns: [table.businessId, table.kind] })],
);
