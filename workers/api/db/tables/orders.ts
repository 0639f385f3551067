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
import type { Address } from "~/domain/address";
import type { Car, Gift } from "~/domain/customer";
import type { Whereabouts } from "~/domain/destination";
import type { Money } from "~/domain/money";
import type { Removal } from "~/domain/pricing/amend";
import type { TaxAmount, TaxedAmount, VenueTax } from "~/domain/pricing/tax";
import type { TaxedPart } from "~/domain/pricing/totals";
import type { Reason } from "~/domain/reasons";
import type { Text } from "~/v5/venue-file/values";
import { foreignKey } from "../foreign-key";
import { customers } from "./customers";
import { branches, businesses } from "./venues";

export interface StoredTable {
  readonly id: number;
  readonly code: string;
  readonly name: Text;
}

export interface StoredDestination extends Whereabouts {
  readonly areaName?: Text | undefined;
  readonly zoneId?: number | undefined;
  readonly address: Address;
}

/** What an order was charged under, so that a later change to the venue does not reprice it. */
export interface StoredTerms {
  readonly version: 1;
  readonly serviceChargePercent: number | undefined;
  readonly venueTaxes: readonly VenueTax[];
  readonly step: Money | undefined;
}

/** What an order's tax invoice states, as it stood when the order was placed. */
export interface StoredInvoice {
  readonly version: 1;
  readonly name: Text;
  readonly address: Text;
  readonly taxId: string;
  readonly country: string;
  /** The Arabic name of each tax, by the name that the order has for it. */
  readonly arabicTaxNames: Readonly<Record<string, string>>;
  readonly rates: readonly TaxedAmount[];
}

/** Amounts are in minor units. Names are copied in, so a receipt outlives the menu. */
export const orders = sqliteTable(
  "orders",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ref: text().notNull().unique(),
    businessId: foreignKey("business_id", businesses).notNull(),
    branchId: foreignKey("branch_id", branches).notNull(),
    branchName: text("branch_name", { mode: "json" }).$type<Text>().notNull(),
    /** The venue's first language, which any name that is a plain string is in. */
    venueLanguage: text("venue_language").notNull(),
    number: integer().notNull(),
    customerId: foreignKey("customer_id", customers),
    /** The storefront's origin, for the link that the customer is sent. */
    site: text(),
    idempotencyKey: text("idempotency_key"),
    status: integer().notNull(),
    sellingType: text("selling_type").notNull(),
    priority: integer().notNull(),
    name: text().notNull(),
    phone: text().notNull(),
    dialCode: text("dial_code").notNull(),
    language: text().notNull(),
    car: text({ mode: "json" }).$type<Car>(),
    table: text("dining_table", { mode: "json" }).$type<StoredTable>(),
    destination: text({ mode: "json" }).$type<StoredDestination>(),
    gift: text({ mode: "json" }).$type<Gift>(),
    slotFrom: text("slot_from"),
    slotTo: text("slot_to"),
    promisedAt: text("promised_at"),
    /** Its slot is then the reservation's time, and takes no place among the slots. */
    reservationId: integer("reservation_id").unique(),
    comment: text().notNull(),
    notes: text().notNull(),
    paymentType: integer("payment_type").notNull(),
    currency: text().notNull(),
    subtotal: integer().notNull(),
    coupon: integer().notNull(),
    couponCode: text("coupon_code").notNull().default(""),
    taxes: text({ mode: "json" }).$type<readonly TaxAmount[]>().notNull(),
    serviceCharge: integer("service_charge").notNull().default(0),
    /** Null in an order from before migration 0012, when no charge bore a tax. */
    terms: text({ mode: "json" }).$type<StoredTerms>(),
    invoice: text({ mode: "json" }).$type<StoredInvoice>(),
    /** What it earns if nothing is refunded. */
    cashback: integer().notNull().default(0),
    deliveryFee: integer("delivery_fee").notNull(),
    tip: integer().notNull(),
    rounding: integer().notNull(),
    total: integer().notNull(),
    wallet: integer().notNull(),
    /** The part of the wallet's share that was practice money. */
    practiceWallet: integer("practice_wallet").notNull().default(0),
    due: integer().notNull(),
    createdAt: text("created_at").notNull(),
    /** The moment that decides which day's trade it is. */
    servedAt: text("served_at")
      .notNull()
      .generatedAlwaysAs(sql`coalesce(slot_from, created_at)`, { mode: "virtual" }),
    /** That day, by the hours that its branch had then. Null in an order from before migration 0012. */
    tradingDay: text("trading_day"),
    /** When its preparation is due, in epoch milliseconds. It is 0 for an order for now. */
    prepareAt: integer("prepare_at").notNull().default(0),
    arrivedAt: text("arrived_at"),
    endedAt: integer("ended_at"),
    reason: text().$type<Reason>(),
    reasonNote: text("reason_note").notNull().default(""),
    /** The customer's and a gift's recipient's, in the one spelling that the desk's search goes by. */
    searchName: text("search_name").notNull().default(""),
    /** It outlives the group, whose id is never used again. */
    groupId: integer("group_id"),
    /** The tab that it is a round of, and the member who ordered it. */
    tabId: integer("tab_id"),
    memberId: integer("member_id"),
  },
  (table) => [
    index("orders_of_group").on(table.groupId).where(sql`group_id is not null`),
    index("orders_of_tab").on(table.tabId).where(sql`tab_id is not null`),
    unique().on(table.businessId, table.idempotencyKey),
    unique().on(table.branchId, table.number),
    index("orders_of_customer").on(table.customerId),
    index("orders_of_business").on(table.businessId),
    index("orders_by_phone").on(table.phone),
    index("orders_by_status").on(table.branchId, table.status, table.prepareAt),
    index("orders_by_day").on(table.branchId, table.servedAt),
    index("orders_by_end").on(table.branchId, table.endedAt),
    check(
      "amounts_add_up",
      sql`${table.due} >= 0 and ${table.due} + ${table.wallet} = ${table.total}`,
    ),
  ],
);

export interface StoredModifier {
  readonly id: number;
  readonly name: Text;
  readonly quantity: number;
  readonly price: Money;
  /** An order of format 1 did not keep it. */
  readonly group?: Text;
  /** The option that is its dish, and the id that it is counted under. */
  readonly parentId?: number | undefined;
  readonly stockId?: number | undefined;
  /** The dish that it stands for. */
  readonly itemId?: number | undefined;
}

export const orderLines = sqliteTable(
  "order_lines",
  {
    orderId: foreignKey("order_id", orders).notNull(),
    position: integer().notNull(),
    itemId: integer("item_id").notNull(),
    name: text({ mode: "json" }).$type<Text>().notNull(),
    labelId: integer("label_id").notNull(),
    label: text({ mode: "json" }).$type<Text>().notNull(),
    modifiers: text({ mode: "json" }).$type<readonly StoredModifier[]>().notNull(),
    comment: text().notNull(),
    quantity: integer().notNull(),
    unitPrice: integer("unit_price").notNull(),
    total: integer().notNull(),
    couponAmount: integer("coupon_amount").notNull(),
    discountId: integer("discount_id"),
    /** What the menu's discount took off each unit. */
    unitDiscount: integer("unit_discount").notNull().default(0),
    /** Null in an order of format 1, which kept only the sum of each tax. */
    parts: text({ mode: "json" }).$type<readonly TaxedPart[]>(),
    takenOff: text("taken_off", { mode: "json" })
      .$type<readonly StoredModifier[]>()
      .notNull()
      .default([]),
    /** Whose it is, in a group's order. */
    person: text({ mode: "json" }).$type<{
      readonly id: number;
      readonly name: string;
      /** A guest's account. The order outlasts its group, and the name must still go with the account. */
      readonly customerId?: number | undefined;
    }>(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.position] })],
);

/** The check fails an order's whole batch when another order has taken the last use. */
export const couponUses = sqliteTable(
  "coupon_uses",
  {
    businessId: foreignKey("business_id", businesses).notNull(),
    code: text().notNull(),
    used: integer().notNull(),
    maxUses: integer("max_uses"),
  },
  (table) => [
    primaryKey({ columns: [table.businessId, table.code] }),
    check(
      "coupon_has_uses_left",
      sql`${table.maxUses} is null or ${table.used} <= ${table.maxUses}`,
    ),
  ],
);

/** The check fails an order's whole batch when another order has taken the slot's last place. */
export const slotBookings = sqliteTable(
  "slot_bookings",
  {
    branchId: foreignKey("branch_id", branches).notNull(),
    /** In epoch milliseconds. */
    startsAt: integer("starts_at").notNull(),
    sellingType: text("selling_type").notNull(),
    booked: integer().notNull(),
    capacity: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.branchId, table.startsAt, table.sellingType] }),
    check("slot_has_room", sql`${table.capacity} is null or ${table.booked} <= ${table.capacity}`),
  ],
);

/** Each change takes the next number, so of two made at once, one fails and looks again. */
export const orderEvents = sqliteTable(
  "order_events",
  {
    orderId: foreignKey("order_id", orders).notNull(),
    sequence: integer().notNull(),
    /** The order's, once this has happened. */
    status: integer().notNull(),
    at: text().notNull(),
    kind: text()
      .$type<"status" | "undo" | "delay" | "amendment" | "arrival" | "tab">()
      .notNull()
      .default("status"),
    /** For a delay, the promise that it replaced. */
    formerPromise: text("former_promise"),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.sequence] })],
);

/** Staff's changes. The order's own row and lines stay as they were placed. */
export const amendments = sqliteTable(
  "order_amendments",
  {
    orderId: foreignKey("order_id", orders).notNull(),
    /** That of its event. */
    sequence: integer().notNull(),
    at: text().notNull(),
    removed: text({ mode: "json" }).$type<readonly Removal[]>().notNull(),
    goodwill: integer().notNull(),
    reason: text().$type<Reason>(),
    reasonNote: text("reason_note").notNull(),
    uncollected: integer().notNull(),
    online: integer().notNull(),
    wallet: integer().notNull(),
    /** The part of `wallet` that was practice money. */
    practiceWallet: integer("practice_wallet").notNull(),
    cash: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.sequence] })],
);

/** Invoices and credit notes. A number is taken in the batch that issues it, so none is skipped. */
export const taxDocuments = sqliteTable(
  "tax_documents",
  {
    orderId: foreignKey("order_id", orders).notNull(),
    /** That of the event that it credits, or 0 for the invoice. */
    sequence: integer().notNull(),
    businessId: foreignKey("business_id", businesses).notNull(),
    kind: text().$type<"invoice" | "credit_note">().notNull(),
    number: integer().notNull(),
    issuedAt: text("issued_at").notNull(),
    total: integer().notNull(),
    rates: text({ mode: "json" }).$type<readonly TaxedAmount[]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.sequence] }),
    unique().on(table.businessId, table.kind, table.number),
  ],
);
