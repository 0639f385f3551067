import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { foreignKey } from "../foreign-key";
import { orders } from "./orders";
import { reservations } from "./reservations";

export const rateCounters = sqliteTable(
  "rate_counters",
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("counters_by_expiry").on(table.expiresAt)],
);

export type JobKind =
  | "check-attempt"
  | "expire-payment"
  | "refund-attempt"
  | "send-order-link"
  | "start-waiting"
  | "alert-staff"
  | "reject-unanswered"
  | "ring-when-due"
  | "end-party"
  | "send-notification"
  | "deliver-webhook";

/** What must happen later. A row is written in the same batch as the change that calls for it. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text().$type<JobKind>().notNull(),
    /** The id of the attempt, payment, order, party, notification or delivery. */
    subject: integer().notNull(),
    runAt: integer("run_at").notNull(),
    leasedUntil: integer("leased_until").notNull().default(0),
    tries: integer().notNull().default(0),
  },
  (table) => [unique().on(table.kind, table.subject), index("outbox_by_time").on(table.runAt)],
);

/** It takes no row, so that a batch can be failed by trying to add one. See `precondition`. */
export const preconditions = sqliteTable("preconditions", { failed: integer() }, () => [
  check("precondition_holds", sql`0`),
]);

/** A deleted account's orders and reservations, which lose their personal details once they have ended. */
export const erasures = sqliteTable("erasures", {
  orderId: foreignKey("order_id", orders).unique(),
  reservationId: foreignKey("reservation_id", reservations).unique(),
});
