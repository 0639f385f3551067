import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { WalletEntryKind } from "~/domain/account";
import type { Money } from "~/domain/money";
import type { OnlineMethod, PaymentProblem, PaymentState } from "~/domain/payment";
import type { Text } from "~/v5/venue-file/values";
import { foreignKey } from "../foreign-key";
import { customers } from "./customers";
import { orders } from "./orders";
import { shares } from "./parties";
import { branches, businesses } from "./venues";

export type GatewayName = "stripe" | "tap" | "practice";

export const gatewayAccounts = sqliteTable(
  "gateway_accounts",
  {
    businessId: foreignKey("business_id", businesses).notNull(),
    gateway: text().$type<Exclude<GatewayName, "practice">>().notNull(),
    encryptedKeys: text("encrypted_keys").notNull(),
  },
  (table) => [primaryKey({ columns: [table.businessId, table.gateway] })],
);

export interface Purchase {
  readonly name: Text;
  readonly credit: Money;
}

/** What is to be paid online: an order, a share of a bill or a wallet package. */
export const payments = sqliteTable(
  "payments",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ref: text().notNull().unique(),
    businessId: foreignKey("business_id", businesses).notNull(),
    branchId: foreignKey("branch_id", branches).notNull(),
    orderId: foreignKey("order_id", orders).unique(),
    shareId: foreignKey("share_id", shares).unique(),
    customerId: foreignKey("customer_id", customers),
    purchase: text({ mode: "json" }).$type<Purchase>(),
    idempotencyKey: text("idempotency_key"),
    amount: integer().notNull(),
    currency: text().notNull(),
    state: text().$type<PaymentState>().notNull(),
    /** The number of its last event. */
    sequence: integer().notNull().default(0),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [
    unique().on(table.customerId, table.idempotencyKey),
    index("payments_of_business").on(table.businessId),
    index("payments_of_branch").on(table.branchId),
  ],
);

/** As for an order: a capture and an expiry cannot both take the next number. */
export const paymentEvents = sqliteTable(
  "payment_events",
  {
    paymentId: foreignKey("payment_id", payments).notNull(),
    sequence: integer().notNull(),
    state: text().$type<PaymentState>().notNull(),
    at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.paymentId, table.sequence] })],
);

/** One charge at a gateway. `kept` is the one that paid; any other capture is refunded. */
export const attempts = sqliteTable(
  "payment_attempts",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    paymentId: foreignKey("payment_id", payments).notNull(),
    /** Ours, which the gateway must give back. */
    reference: text().notNull(),
    gateway: text().$type<GatewayName>().notNull(),
    method: text().$type<OnlineMethod>().notNull(),
    chargeId: text("charge_id").notNull(),
    url: text().notNull(),
    returnUrl: text("return_url").notNull(),
    state: text().$type<"open" | "failed" | "kept" | "refunding" | "refunded">().notNull(),
    /** The gateway's, for the receipt. */
    receipt: text().notNull().default(""),
    /** What the desk is shown, until staff have settled it. */
    problem: text().$type<PaymentProblem | "settled">(),
    /** The gateway's own word, where it is one that Sufra does not know. */
    unknownStatus: text("unknown_status").notNull().default(""),
    /** When the refund fell due, or staff last asked for it again. */
    refundSince: integer("refund_since").notNull().default(0),
    /** How often the gateway has been asked for it since then. */
    refundTries: integer("refund_tries").notNull().default(0),
    /** What amendments have sent back of a kept charge, and how much of that has arrived. */
    partDue: integer("part_due").notNull().default(0),
    partMade: integer("part_made").notNull().default(0),
    /** What staff have given back themselves, which the gateway must not refund as well. */
    settledByHand: integer("settled_by_hand").notNull().default(0),
  },
  (table) => [
    index("attempts_of_payment").on(table.paymentId),
    unique().on(table.gateway, table.chargeId),
    index("attempts_by_receipt").on(table.receipt),
    index("attempts_with_problem").on(table.problem).where(sql`problem is not null`),
  ],
);

/**
 * Triggers keep an entry as it was written. It moves only when two accounts are joined, and goes only
 * with its business. An order is paid once, and refunded once for each amendment and once for its end.
 */
export const walletEntries = sqliteTable(
  "wallet_entries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    customerId: foreignKey("customer_id", customers).notNull(),
    kind: text().$type<WalletEntryKind>().notNull(),
    amount: integer().notNull(),
    orderId: foreignKey("order_id", orders),
    paymentId: foreignKey("payment_id", payments).unique(),
    createdAt: text("created_at").notNull(),
    /** The sequence number of the order's event that a refund or cashback is for, or else 0. */
    amendment: integer().notNull().default(0),
    shareId: foreignKey("share_id", shares),
  },
  (table) => [
    unique().on(table.orderId, table.kind, table.amendment),
    index("entries_of_customer").on(table.customerId),
    index("entries_of_share").on(table.shareId),
  ],
);

/** The practice gateway's own books. */
export const practiceCharges = sqliteTable("practice_charges", {
  id: text().primaryKey(),
  amount: integer().notNull(),
  currency: text().notNull(),
  state: text().$type<"open" | "failed" | "captured" | "refunded">().notNull(),
  refunded: integer().notNull().default(0),
});
