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
import type { TaxAmount } from "~/domain/pricing/tax";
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
    deliveryFee: integer("delivery_fee").notNull(),
    tip: integer().notNull(),
    rounding: integer().notNull(),
    total: integer().notNull(),
    wallet: integer().notNull(),
    /** The part of the wallet's share that was practice money. */
    practiceWallet: integer("practice_wallet").notNull().default(0),
    due: integer().notNull(),
    createdAt: text("created_at").notNull(),
  },
  (table) => [
    unique().on(table.businessId, table.idempotencyKey),
    unique().on(table.branchId, table.number),
    index("orders_of_customer").on(table.customerId),
    index("orders_of_business").on(table.businessId),
    index("orders_by_phone").on(table.phone),
    index("orders_by_status").on(table.branchId, table.status),
    check(
      "amounts_add_up",
      sql`${table.due} >= 0 and ${table.due} + ${table.wallet} = ${table.total}`,
    ),
  ],
);

interface StoredModifier {
  readonly id: number;
  readonly name: Text;
  readonly quantity: number;
  readonly price: Money;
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
    status: integer().notNull(),
    at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.sequence] })],
);
