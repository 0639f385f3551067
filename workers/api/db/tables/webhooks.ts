import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { foreignKey } from "../foreign-key";
import { businesses } from "./venues";

export const endpoints = sqliteTable(
  "webhook_endpoints",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    businessId: foreignKey("business_id", businesses).notNull(),
    url: text().notNull(),
    encryptedSecret: text("encrypted_secret").notNull(),
    /** The `user:password` that the address was given with. */
    encryptedLogin: text("encrypted_login"),
    isDisabled: integer("is_disabled", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [unique().on(table.businessId, table.url)],
);

/** An event that an endpoint has yet to take. It names its subject, and holds nothing personal. */
export const deliveries = sqliteTable(
  "webhook_deliveries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    endpointId: integer("endpoint_id")
      .notNull()
      .references(() => endpoints.id, { onDelete: "cascade" }),
    eventId: text("event_id").notNull(),
    type: text().notNull(),
    subject: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    index("deliveries_of_event").on(table.eventId),
    index("deliveries_of_endpoint").on(table.endpointId),
  ],
);
