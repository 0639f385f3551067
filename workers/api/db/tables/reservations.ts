import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { Reason } from "~/domain/reasons";
import type { ReserveType } from "~/domain/selling-type";
import type { Text } from "~/v5/venue-file/values";
import { foreignKey } from "../foreign-key";
import { customers } from "./customers";
import { orders, type StoredTable } from "./orders";
import { branches, businesses } from "./venues";

/** Times are in epoch milliseconds. */
export const reservations = sqliteTable(
  "reservations",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ref: text().notNull().unique(),
    businessId: foreignKey("business_id", businesses).notNull(),
    branchId: foreignKey("branch_id", branches).notNull(),
    branchName: text("branch_name", { mode: "json" }).$type<Text>().notNull(),
    venueLanguage: text("venue_language").notNull(),
    number: integer().notNull(),
    customerId: foreignKey("customer_id", customers),
    idempotencyKey: text("idempotency_key"),
    status: integer().notNull(),
    /** The number of its last event. */
    sequence: integer().notNull().default(0),
    type: text().$type<ReserveType>().notNull(),
    party: integer().notNull(),
    startsAt: integer("starts_at").notNull(),
    endsAt: integer("ends_at").notNull(),
    table: text("dining_table", { mode: "json" }).$type<StoredTable>(),
    name: text().notNull(),
    phone: text().notNull(),
    comment: text().notNull(),
    createdAt: text("created_at").notNull(),
    endedAt: integer("ended_at"),
    reason: text().$type<Reason>(),
    reasonNote: text("reason_note").notNull().default(""),
  },
  (table) => [
    unique().on(table.businessId, table.idempotencyKey),
    unique().on(table.branchId, table.number),
    index("reservations_of_customer").on(table.customerId),
    index("reservations_of_business").on(table.businessId),
    index("reservations_by_phone").on(table.phone),
    index("reservations_by_time").on(table.branchId, table.endsAt),
    index("reservations_by_end").on(table.branchId, table.endedAt),
  ],
);

/** What a standing reservation or a service order has taken. A trigger refuses one that would overfill its seating at any moment. */
export const holds = sqliteTable(
  "reservation_holds",
  {
    reservationId: foreignKey("reservation_id", reservations),
    orderId: foreignKey("order_id", orders).unique(),
    branchId: integer("branch_id").notNull(),
    type: text().$type<ReserveType>().notNull(),
    /** A table's id. A service has one seating, with a seat for each of its places. */
    seatingId: integer("seating_id").notNull(),
    seats: integer().notNull(),
    seatsTaken: integer("seats_taken").notNull(),
    from: integer("starts_at").notNull(),
    to: integer("ends_at").notNull(),
  },
  (table) => [
    unique().on(table.reservationId, table.seatingId),
    index("holds_by_time").on(table.branchId, table.type, table.to),
  ],
);

/** As for an order: of two changes made at once, one fails and looks again. */
export const reservationEvents = sqliteTable(
  "reservation_events",
  {
    reservationId: foreignKey("reservation_id", reservations).notNull(),
    sequence: integer().notNull(),
    status: integer().notNull(),
    at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.reservationId, table.sequence] })],
);
