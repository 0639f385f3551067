import { z } from "zod";
import { DAY_MINUTES } from "~/domain/duration";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_PROBLEMS } from "~/domain/payment";
import { order } from "./order";
import { limitedText } from "./request-values";
import { reservation } from "./reservation";
import { tableCalls } from "./tab";
import { amount, flag, instant, integer, list, optional, own, text } from "./values";

const paymentProblem = z.object({
  id: integer,
  problem: z.enum(PAYMENT_PROBLEMS),
  is_refund: flag(false),
  since: instant.describe("When the refund fell due, or else when the payment was begun"),
  gateway: text,
  gateway_reference: text,
  gateway_status: text.describe("The gateway's own word, where it is not understood"),
  amount,
  currency: text,
  order_number: optional(integer).describe("Null for a wallet's top-up or a share of a bill"),
  tab_id: optional(integer),
  name: text,
  phone: text,
});

export type WirePaymentProblem = z.output<typeof paymentProblem>;

/** The desk's calls that a server may lack. A desk offers only those that its board names. */
export const DESK_FEATURES = [
  "promises",
  "reasons",
  "amendments",
  "later",
  "search",
  "reservations",
  "stock",
  "report",
  "push",
  "tabs",
] as const;

export type DeskFeature = (typeof DESK_FEATURES)[number];

export const boardQuery = z.object({
  live: z
    .stringbool()
    .optional()
    .describe("true leaves out what is accepted and not yet due, which has lists of its own"),
  head: z.stringbool().optional().describe("true leaves the lists empty"),
  seen: z.string().max(100).optional().describe("The version that the caller has"),
});

export const boardAnswer = own(
  z.object({
    reference_id: text,
    version: text.describe("It differs whenever the board would"),
    unchanged: flag(false).describe(
      "It is the version that was seen, and the lists are left empty",
    ),
    features: list(text).describe(`Any of: ${DESK_FEATURES.join(", ")}`),
    paused_until: optional(instant),
    practising: flag(false).describe("Whether practice money counts"),
    orders: list(order).describe("Every one in progress, and the last ten that ended"),
    reservations: list(reservation).describe("Those that stand, soonest first"),
    ended_reservations: list(reservation).describe("The last ten that ended, latest first"),
    later_orders: integer.default(0).describe("How many orders live=true has left out"),
    payment_problems: list(paymentProblem).describe("Refunds and charges that need a person"),
    tabs: list(
      z.object({
        id: integer,
        table_name: text,
        calls: tableCalls,
        shares_to_collect: list(integer).describe("Those that wait to be paid to staff"),
      }),
    ).describe("Those that are open"),
    push_devices: list(text).describe("The fingerprints of the endpoints that this key rings"),
  }),
);

const dayFields = {
  day: text.describe("The trading day that is listed"),
  days: list(z.object({ day: z.iso.date(), count: integer })).describe("Those ahead that have any"),
  has_more: flag(false),
};

export const laterAnswer = own(z.object({ ...dayFields, orders: list(order) }));

export const reservationDayAnswer = own(
  z.object({ ...dayFields, reservations: list(reservation) }),
);

export const findOrdersRequest = own(
  z.strictObject({
    query: limitedText(LIMITS.searchQuery).describe("A number, or part of a name or a phone"),
    page: z.int().min(1).max(1e6).default(1),
  }),
);

export const pauseRequest = own(
  z.strictObject({
    minutes: z
      .int()
      .min(0)
      .max(DAY_MINUTES)
      .nullable()
      .describe("0 resumes, and null pauses until then"),
  }),
);

const stockEntry = z.object({
  id: integer,
  name: text,
  category: text.describe("For an option, its group"),
  sold_out: flag(false),
  until: optional(instant).describe("When it goes back on sale by itself"),
  count: optional(integer).describe("How many are left, if they are counted"),
});

export const stockAnswer = own(z.object({ items: list(stockEntry), options: list(stockEntry) }));

export const stockRequest = own(
  z.strictObject({
    sold_out: z.boolean().optional(),
    until_opening: z.boolean().optional().describe("The mark ends when the next shift begins"),
    count: z
      .int()
      .min(0)
      .max(LIMITS.stockCount)
      .nullable()
      .optional()
      .describe("Null stops counting"),
  }),
);

export type StockEntry = z.output<typeof stockEntry>;
export type StockRequest = z.output<typeof stockRequest>;

export const webhookEvent = z
  .object({
    type: z
      .string()
      .describe(
        "order.placed, order.delayed, order.amended, order.arrived or reservation.placed, or a new status, as in order.accepted",
      ),
    timestamp: instant,
    data: z
      .union([z.object({ order }), z.object({ reservation })])
      .describe("As it is when the event is sent"),
  })
  .meta({ id: "WebhookEvent", "x-sufra": true });
