import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_TYPE } from "~/domain/payment";
import {
  dateAndTime,
  id,
  idempotencyKey,
  limitedText,
  membership,
  phone,
  placeFields,
} from "./request-values";
import { booking } from "./reservation-request";
import { own } from "./values";

// Whole last, or a huge count would be refused with the limit of an integer.
const count = z.number().min(1).max(LIMITS.lineCount).int();
const ignoredNumber = z.number().nullish().describe("Ignored: the API prices the order itself");

const orderLine = z.strictObject({
  item_id: id,
  quantity: count,
  price_label_id: id,
  modifiers: z
    .string()
    .regex(/^(\d{1,15}(,\d{1,15})*)?$/, "Expected ids with commas between them")
    .default(""),
  modifiers_details: z
    .array(own(z.strictObject({ id, quantity: count, price: ignoredNumber })))
    .default([]),
  comment: limitedText(LIMITS.lineNote).default(""),
  unit_price: ignoredNumber,
  total_price: ignoredNumber,
  discount_id: ignoredNumber,
  weight: ignoredNumber,
  shippingWeight: ignoredNumber,
  isQty: z.boolean().nullish(),
  provider: z.string().max(100).nullish(),
  provider_id: z.string().max(100).nullish(),
});

const groupLines = membership.extend({
  revision: id.describe("The group's, as the host saw it"),
  left_out: z
    .array(id)
    .max(LIMITS.sharedLines)
    .default([])
    .describe("The places, from 0 over all members' lines, of those that are not to be ordered"),
});

const carDetail = limitedText(LIMITS.carDetail).default("");

const gift = z.strictObject({
  name: limitedText(LIMITS.customerName).min(1),
  phone,
  message: limitedText(LIMITS.giftMessage).default(""),
});

export const orderRequest = z
  .strictObject({
    branch_id: id,
    selling_types: z
      .string()
      .describe("delivery, car_pickup, dinein or product_service, or an alias"),
    order_lines: z
      .array(orderLine)
      .min(1)
      .max(LIMITS.cartLines)
      .optional()
      .describe("Required, unless group is given"),
    group: own(groupLines.optional(), "For a group's host, in place of order_lines"),
    open_tab: own(
      z.boolean().default(false),
      "The order opens a tab at its table, and is paid on the tab's bill",
    ),
    tab: own(
      membership.optional(),
      "The order is a further round on this member's tab, with their name and its table",
    ),
    name: limitedText(LIMITS.customerName)
      .min(1)
      .optional()
      .describe("Required, unless tab is given"),
    phone: phone.describe("For a delivery, address.phone is used if this is empty"),
    dial_code: z
      .string()
      .regex(/^(\+?\d{1,4})?$/)
      .default(""),
    priority: z.int().min(0).max(9).default(0),
    comment: limitedText(LIMITS.orderNote).default("").describe("The customer's order note"),
    notes: limitedText(LIMITS.orderNote).default(""),
    coupon_code: z.string().trim().max(100).nullish(),
    fees: ignoredNumber,
    payment_type: z.int().default(PAYMENT_TYPE.cash),
    use_wallet: z.boolean().default(false),
    tip: own(z.number().nonnegative().max(1e9).default(0)),
    car: own(z.strictObject({ model: carDetail, color: carDetail, plate: carDetail }).nullish()),
    ...placeFields,
    gift: own(gift.nullish(), "The recipient"),
    table_id: own(id.nullish()),
    scheduled_at: own(
      dateAndTime.nullish(),
      "The start of a slot. Without it, the order is for now",
    ),
    expected_total: own(
      z.number().nonnegative().max(1e15).optional(),
      "The total that the customer saw. If the real one differs, no order is placed",
    ),
    expected_due: own(
      z.number().nonnegative().max(1e15).optional(),
      "The same, for what is left to pay after the wallet",
    ),
    phone_proof: own(
      z.string().max(200).nullish(),
      "From verify-otp, where the venue verifies guests",
    ),
    idempotency_key: own(
      idempotencyKey.optional(),
      "Unguessable. A key that was used before answers with its first order",
    ),
  })
  .meta({ id: "OrderRequest" });

/** An order's body, before the customer has said who they are. */
export const quoteRequest = orderRequest.extend({
  branch_id: id.optional(),
  name: z.string().optional(),
  phone: z.string().optional(),
  reservation: booking.optional(),
});

/** An order for the reservation menu. Its type, its time and its table are the reservation's. */
export const reserveAndOrderRequest = orderRequest.extend({
  branch_id: id.optional(),
  reservation: booking,
});

export type OrderRequest = z.output<typeof orderRequest> & Pick<QuoteRequest, "reservation">;
export type QuoteRequest = z.output<typeof quoteRequest>;
export type OrderLineRequest = z.output<typeof orderLine>;

export const latestOrderRequest = z.strictObject({
  branch_id: id,
  series: idempotencyKey.describe(
    "The unguessable part of an idempotency_key that is written `{series}.{step}`",
  ),
});
