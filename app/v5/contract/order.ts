import { z } from "zod";
import { REASONS } from "~/domain/reasons";
import { SHARE_METHODS } from "~/domain/tab";
import { storedPlaceFields } from "./address";
import { table } from "./branches";
import { coupon } from "./promotions";
import { taxFields } from "./tax";
import { transaction } from "./transaction";
import {
  amount,
  flag,
  instant,
  integer,
  list,
  map,
  optional,
  own,
  signedAmount,
  text,
} from "./values";

const lineOption = z.object({
  id: integer,
  name: text,
  group: text,
  quantity: integer,
  price: signedAmount,
  parent_id: optional(integer).describe("The modifier that is its dish, in a meal"),
});

const pricedLine = z.object({
  line: optional(integer).describe("Its place in the order as placed, from 0"),
  item_id: integer,
  name: text,
  price_label_id: integer,
  label: text,
  quantity: integer,
  modifiers_details: list(lineOption),
  taken_off: list(lineOption).describe("Default options that the customer does not want"),
  comment: text,
  unit_price: amount,
  total_price: amount,
  discount_id: optional(integer),
  discount: amount.default(0).describe("What the menu's discount took off total_price"),
  person: optional(z.object({ id: integer, name: text })).describe(
    "Whose it is, in a group's order",
  ),
});

const amounts = z.object({
  subtotal: amount,
  coupon: amount.default(0),
  service_charge: amount.default(0),
  taxes: list(z.object({ ...taxFields, amount })),
  fees: amount.default(0),
  tip: amount.default(0),
  rounding: signedAmount.default(0),
  total: amount,
  goodwill: amount
    .default(0)
    .describe("Given back of the total. With wallet and due it makes the total"),
  wallet: amount.default(0),
  due: amount,
});

export const billFields = {
  currency: text,
  order_lines: list(pricedLine),
  amounts,
  coupon_code: text.describe("Empty unless a coupon applies"),
};

/** Why staff turned something down or changed it. */
export const explanationFields = {
  reason: text.describe(`Empty, or one of: ${REASONS.join(", ")}`),
  reason_note: text.describe("In the staff's own words"),
};

const amendment = z.object({
  at: instant,
  removed: list(pricedLine).describe("Each with the quantity that was taken off"),
  goodwill: amount.default(0),
  given_back: z
    .object({ uncollected: amount, online: amount, wallet: amount, cash: amount })
    .describe("Taken off what was to be collected, refunded, or handed back"),
  ...explanationFields,
});

const taxDocument = z.object({
  number: integer.describe(
    "Invoices and credit notes each count from 1 in a business, with no gap",
  ),
  issued_at: instant,
  total: amount,
  rates: list(z.object({ ...taxFields, net: amount, amount })),
});

const seller = z.object({ name: text, address: text });

const invoice = taxDocument.extend({
  seller,
  tax_id: text,
  credit_notes: list(
    taxDocument.extend({
      ...explanationFields,
      removed: list(z.object({ line: integer, quantity: integer })),
    }),
  ),
  arabic: optional(
    z.object({ seller, order_lines: list(pricedLine), tax_names: map(z.record(z.string(), text)) }),
  ).describe("In Saudi Arabia"),
});

const orderTab = z.object({
  id: integer,
  open: flag(true),
  member: optional(z.object({ id: integer, ref: z.string() })).describe("Who ordered this round"),
  payments: map(z.partialRecord(z.enum([...SHARE_METHODS, "practice"]), amount)).describe(
    "The tab's payments, laid over its rounds from the oldest. With unpaid, they make due and tips",
  ),
  unpaid: amount,
  tips: amount.describe("The whole tab's tips and refunds stand on its first round"),
  refunds: z.object({ online: amount, online_pending: amount, wallet: amount, cash: amount }),
});

export const quoteAnswer = z
  .object({
    ...billFields,
    coupon: optional(coupon),
    coupon_refusal: text.describe(
      "Why the coupon grants nothing: guests_only, customers_only, no_listed_items, below_minimum or delivery_only",
    ),
  })
  .meta({ id: "Quote", "x-sufra": true });

export const order = z
  .object({
    id: integer,
    ref: z.string().min(1).describe("The secret that opens this order, together with its id"),
    number: integer.describe("Counts from 1 in each branch"),
    status: integer,
    user_id: integer,
    branch_id: integer,
    branch_name: text,
    customer_id: optional(integer),
    timeline: list(z.object({ status: integer, at: instant })),
    transaction: optional(transaction).describe(
      "Until it is paid, the venue does not see the order",
    ),
    selling_types: text,
    created_at: instant,
    name: text,
    phone: text,
    dial_code: text,
    car: optional(z.object({ model: text, color: text, plate: text })),
    table: optional(table),
    ...storedPlaceFields,
    gift: optional(z.object({ name: text, phone: text, message: text })),
    slot: optional(z.object({ from: instant, to: instant })),
    promised_at: optional(instant).describe(
      "When it should be ready, or at the door. An order for later has one once it is delayed",
    ),
    delayed: flag(false),
    prepare_at: optional(instant).describe("When its preparation is due"),
    arrived_at: optional(instant).describe(
      "When a pickup's customer last said that they are outside",
    ),
    ...explanationFields,
    amendments: list(amendment).describe("order_lines and amounts already allow for them"),
    as_placed: optional(z.object({ order_lines: list(pricedLine), amounts })).describe(
      "Null until it is amended",
    ),
    invoice: optional(invoice).describe("Of the order as placed, at a venue with a tax_id"),
    cashback: amount.default(0).describe("What it earns for the wallet, once it is completed"),
    can_undo: flag(false).describe("Whether staff can take its last step back"),
    subscribers: list(z.object({ channel: text, device: text })).describe(
      "How its customer has asked to be told of it",
    ),
    comment: text,
    notes: text,
    priority: integer.default(0),
    payment_type: integer,
    reservation_id: optional(integer).describe(
      "The reservation that it goes with, which has the same ref",
    ),
    reservation_number: optional(integer),
    reservation_status: optional(integer),
    users: optional(integer).describe("The size of that reservation's party"),
    rated: flag(false),
    group_id: optional(integer),
    tab: optional(orderTab).describe("The tab that it is a round of"),
    practice_amount: amount
      .default(0)
      .describe(
        "What was paid with practice money, online or from a wallet. No money was taken for it",
      ),
    practice_returned: amount.default(0).describe("Practice money that has gone back to a wallet"),
    ...billFields,
  })
  .meta({ id: "Order", "x-sufra": true });

/** What is shown to a group's guests, so it names each field that they may see. */
export const orderProgress = order.pick({
  number: true,
  status: true,
  selling_types: true,
  timeline: true,
  slot: true,
  promised_at: true,
  prepare_at: true,
  delayed: true,
  reason: true,
  reason_note: true,
});

export const orderAnswer = own(z.object({ order }));

export const latestOrderAnswer = own(z.object({ order, step: z.string() }));

export const ordersAnswer = own(z.object({ orders: list(order), has_more: flag(false) }));

export type WireQuote = z.output<typeof quoteAnswer>;
export type WireOrder = z.output<typeof order>;
export type WireBill = z.output<z.ZodObject<typeof billFields>>;
export type WireDocument = z.output<typeof taxDocument>;
