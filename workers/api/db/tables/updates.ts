import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { TableCall } from "~/domain/tab";
import type { UpdateChannel } from "~/domain/updates";
import { foreignKey } from "../foreign-key";
import { orders } from "./orders";
import { ownerKeys } from "./venues";

/** One row. A browser has one push subscription for a host, so every business shares the key. */
export const pushKeys = sqliteTable("push_keys", {
  id: integer().primaryKey(),
  publicKey: text("public_key").notNull(),
  encryptedKey: text("encrypted_key").notNull(),
});

/** Who is to be told: an order's customer, or a device that has a desk's key. */
export const subscriptions = sqliteTable(
  "subscriptions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    orderId: foreignKey("order_id", orders),
    keyId: integer("key_id").references(() => ownerKeys.id, { onDelete: "cascade" }),
    channel: text().$type<UpdateChannel>().notNull(),
    /** These three are empty for a message, which goes to the order's own number. */
    endpoint: text().notNull().default(""),
    p256dh: text().notNull().default(""),
    auth: text().notNull().default(""),
    language: text().notNull(),
    /** A desk's has none. */
    expiresAt: integer("expires_at"),
  },
  (table) => [
    unique().on(table.orderId, table.endpoint),
    index("subscriptions_of_key").on(table.keyId),
    index("subscriptions_by_endpoint").on(table.endpoint),
    index("subscriptions_by_expiry").on(table.expiresAt),
  ],
);

export type CustomerNews =
  "accepted" | "delayed" | "amended" | "ready" | "out" | "rejected" | "cancelled";

export type DeskNews = "order" | "due" | "reservation" | "arrival" | "withdrawal" | TableNews;

export type TableNews = TableCall | "collect";

/** News that a subscriber has yet to be sent. */
export const notifications = sqliteTable(
  "notifications",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    subscriptionId: integer("subscription_id")
      .notNull()
      .references(() => subscriptions.id, { onDelete: "cascade" }),
    eventId: text("event_id").notNull(),
    news: text().$type<CustomerNews | DeskNews>().notNull(),
    /** The id of the order, the reservation or the tab. */
    subject: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    index("notifications_of_event").on(table.eventId),
    index("notifications_of_subscription").on(table.subscriptionId),
  ],
);
