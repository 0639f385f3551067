import { sql } from "drizzle-orm";
import { check, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Choice } from "~/domain/choice";
import type { GroupType } from "~/domain/group";
import type { PartyKind } from "~/domain/party";
import type { ShareFigures, ShareMethod } from "~/domain/tab";
import { foreignKey } from "../foreign-key";
import { customers } from "./customers";
import { orders, type StoredTable } from "./orders";
import { branches, businesses } from "./venues";

/** A group order, or a table's tab. Times are in epoch milliseconds. */
export const parties = sqliteTable(
  "parties",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    businessId: foreignKey("business_id", businesses).notNull(),
    branchId: foreignKey("branch_id", branches).notNull(),
    kind: text().$type<PartyKind>().notNull(),
    /** Null once it has ended. */
    invitation: text().unique(),
    sellingType: text("selling_type").$type<GroupType>().notNull(),
    currency: text().notNull(),
    createdAt: integer("created_at").notNull(),
    usedAt: integer("used_at").notNull(),

    /** A group's. Triggers raise it with each change to its members' lines. */
    revision: integer().notNull().default(0),
    isLocked: integer("is_locked", { mode: "boolean" }).notNull().default(false),
    closesAt: integer("closes_at"),
    spendingLimit: integer("spending_limit"),
    wantedAt: integer("wanted_at"),
    /** The places among its lines of those that its latest order went without. */
    leftOut: text("left_out", { mode: "json" }).$type<readonly number[]>().notNull().default([]),

    /** A tab's. */
    table: text("dining_table", { mode: "json" }).$type<StoredTable>(),
    waiterCalledAt: integer("waiter_called_at"),
    billCalledAt: integer("bill_called_at"),
    closedAt: integer("closed_at"),
    mergedInto: integer("merged_into"),
  },
  (table) => [
    index("parties_of_business").on(table.businessId),
    index("parties_of_branch").on(table.branchId, table.kind, table.closedAt),
  ],
);

export const members = sqliteTable(
  "party_members",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    partyId: integer("party_id")
      .notNull()
      .references(() => parties.id, { onDelete: "cascade" }),
    /** Null for someone whom a tab's host has removed. Their rounds stay on the bill. */
    ref: text().unique(),
    idempotencyKey: text("idempotency_key").unique(),
    name: text().notNull(),
    /** It is never shown to the other members. */
    phone: text().notNull().default(""),
    isHost: integer("is_host", { mode: "boolean" }).notNull().default(false),
    /** The account that they were logged in to when they joined. */
    customerId: foreignKey("customer_id", customers),

    /** On a tab: they have left it, or came with a group and have yet to join. Their secret lets them in. */
    isAway: integer("is_away", { mode: "boolean" }).notNull().default(false),
    /** Who they were in the group whose order is on the tab. */
    groupMemberId: integer("group_member_id"),

    /** In a group. Each member's lines are a row of their own, so that thirty can add at once. */
    lines: text({ mode: "json" }).$type<readonly Choice[]>().notNull().default([]),
    revision: integer().notNull().default(0),
    editId: text("edit_id").notNull().default(""),
    isDone: integer("is_done", { mode: "boolean" }).notNull().default(false),
    /** Those that the host took off, which the member is told of. */
    removedLines: text("removed_lines", { mode: "json" })
      .$type<readonly Choice[]>()
      .notNull()
      .default([]),
  },
  (table) => [
    index("members_of_party").on(table.partyId),
    index("members_of_customer").on(table.customerId),
  ],
);

/** A part of a tab's bill that someone has paid, or is paying. Amounts are in minor units. */
export const shares = sqliteTable(
  "tab_shares",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    tabId: foreignKey("tab_id", parties).notNull(),
    /** Null for one that staff entered. A member's row goes some hours after the tab is closed. */
    memberId: integer("member_id"),
    customerId: foreignKey("customer_id", customers),
    idempotencyKey: text("idempotency_key").notNull().unique(),
    state: text().$type<ShareFigures["state"]>().notNull(),
    method: text().$type<ShareMethod>().notNull(),
    ways: integer(),
    amount: integer().notNull(),
    tip: integer().notNull(),
    refunded: integer().notNull().default(0),
    /** The part of its amount and tip that was practice money. */
    practice: integer().notNull().default(0),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    index("shares_of_tab").on(table.tabId),
    index("shares_of_customer").on(table.customerId),
    check("refund_fits_share", sql`${table.refunded} <= ${table.amount} + ${table.tip}`),
  ],
);

/** The key lets only one share at a time be for a line. A share that is released loses its rows. */
export const shareLines = sqliteTable(
  "tab_share_lines",
  {
    orderId: foreignKey("order_id", orders).notNull(),
    position: integer().notNull(),
    shareId: foreignKey("share_id", shares).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.position] }),
    index("lines_of_share").on(table.shareId),
  ],
);
