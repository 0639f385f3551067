import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { QuestionType } from "~/domain/survey";
import type { Text } from "~/v5/venue-file/values";
import { foreignKey } from "../foreign-key";
import { customers } from "./customers";
import { orders } from "./orders";
import { branches, businesses } from "./venues";

/** The wording is copied in, so that an answer outlives its question. */
export interface StoredAnswer {
  readonly question: Text;
  readonly type: QuestionType;
  readonly answer: readonly Text[];
}

export const feedback = sqliteTable(
  "feedback",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    businessId: foreignKey("business_id", businesses).notNull(),
    branchId: foreignKey("branch_id", branches).notNull(),
    customerId: foreignKey("customer_id", customers),
    orderId: foreignKey("order_id", orders).unique(),
    idempotencyKey: text("idempotency_key"),
    venueLanguage: text("venue_language").notNull(),
    rating: integer(),
    comment: text().notNull(),
    answers: text({ mode: "json" }).$type<readonly StoredAnswer[]>().notNull(),
    createdAt: text("created_at").notNull(),
  },
  (table) => [
    unique().on(table.businessId, table.idempotencyKey),
    index("feedback_of_branch").on(table.branchId),
    index("feedback_of_customer").on(table.customerId),
  ],
);
