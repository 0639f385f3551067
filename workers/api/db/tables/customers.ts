import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  sqliteTable,
  text,
  unique,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { Channel } from "~/domain/passcode";
import { foreignKey } from "../foreign-key";
import type { StoredDestination } from "./orders";
import { businesses } from "./venues";

/**
 * A deleted account keeps only its row, since orders and the ledger point at it. Triggers keep
 * a deletion from racing with an order or a payment.
 */
export const customers = sqliteTable(
  "customers",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    businessId: foreignKey("business_id", businesses).notNull(),
    /** Null once the account is deleted. */
    phone: text(),
    isVerified: integer("is_verified", { mode: "boolean" }).notNull(),
    /** The number was never proved to be theirs, and has been taken away. Where the venue takes passwords, it still logs in. */
    hasLostPhone: integer("has_lost_phone", { mode: "boolean" }).notNull().default(false),
    /** Every number that was taken from it. Only a passcode gives one back. */
    lostPhones: text("lost_phones", { mode: "json" }).$type<string[]>().notNull().default([]),
    name: text().notNull(),
    email: text().notNull(),
    passwordHash: text("password_hash"),
    /** The sum of the ledger. Its check fails the whole batch that would overspend. */
    balance: integer().notNull().default(0),
    /** The part of the balance that came from the practice gateway. */
    practiceBalance: integer("practice_balance").notNull().default(0),
    createdAt: text("created_at").notNull(),
  },
  (table) => [
    uniqueIndex("one_holder_of_a_phone")
      .on(table.businessId, table.phone)
      .where(sql`not has_lost_phone`),
    index("customers_by_phone").on(table.businessId, table.phone),
    check("wallet_covers_it", sql`${table.balance} >= 0`),
    check("wallet_covers_it_in_kind", sql`${table.practiceBalance} between 0 and ${table.balance}`),
  ],
);

/** Numbers that an account proved and then gave up. What was done under one until then is theirs to erase. */
export const formerPhones = sqliteTable(
  "former_phones",
  {
    customerId: foreignKey("customer_id", customers).notNull(),
    phone: text().notNull(),
    givenUpAt: text("given_up_at").notNull(),
  },
  (table) => [index("former_phones_of_customer").on(table.customerId)],
);

/** An account has one link at a time, so a new one ends the last. */
export const passwordResets = sqliteTable(
  "password_resets",
  {
    hash: text().primaryKey(),
    customerId: foreignKey("customer_id", customers).notNull().unique(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("resets_by_expiry").on(table.expiresAt)],
);

/** A customer's login, or a guest's proof of a phone number. */
export const tokens = sqliteTable(
  "tokens",
  {
    hash: text().primaryKey(),
    businessId: foreignKey("business_id", businesses).notNull(),
    customerId: foreignKey("customer_id", customers),
    phone: text(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [
    index("tokens_of_customer").on(table.customerId),
    index("tokens_of_business").on(table.businessId, table.phone),
    index("tokens_by_expiry").on(table.expiresAt),
  ],
);

/** What a right passcode is good for. */
export type PasscodePurpose =
  | { readonly kind: "login"; readonly name: string; readonly email: string }
  | { readonly kind: "guest" }
  | { readonly kind: "phone"; readonly customerId: number };

export const passcodes = sqliteTable(
  "passcodes",
  {
    requestHash: text("request_hash").primaryKey(),
    /** Hashed with the request's id, which is not stored: six digits alone could be tried in turn. */
    codeHash: text("code_hash").notNull(),
    businessId: foreignKey("business_id", businesses).notNull(),
    phone: text().notNull(),
    channel: text().$type<Channel>().notNull(),
    purpose: text({ mode: "json" }).$type<PasscodePurpose>().notNull(),
    tries: integer().notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [
    index("passcodes_of_phone").on(table.businessId, table.phone),
    index("passcodes_by_expiry").on(table.expiresAt),
  ],
);

export const locations = sqliteTable(
  "locations",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    customerId: foreignKey("customer_id", customers).notNull(),
    label: text().notNull(),
    isDefault: integer("is_default", { mode: "boolean" }).notNull(),
    destination: text({ mode: "json" }).$type<StoredDestination>().notNull(),
    phone: text().notNull(),
  },
  (table) => [unique().on(table.customerId, table.destination)],
);
