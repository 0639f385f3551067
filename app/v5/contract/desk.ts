import { z } from "zod";
import { DAY_MINUTES } from "~/domain/duration";
import { PAYMENT_PROBLEMS } from "~/domain/payment";
import { order } from "./order";
import { reservation } from "./reservation";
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
  order_number: optional(integer).describe("Null for a wallet's top-up"),
  name: text,
  phone: text,
});

export type WirePaymentProblem = z.output<typeof paymentProblem>;

export const boardAnswer = own(
  z.object({
    reference_id: text,
    paused_until: optional(instant),
    practising: flag(false).describe("Whether practice money counts"),
    orders: list(order).describe("Those in progress, and the last few that have ended"),
    reservations: list(reservation).describe("Those that stand, soonest first"),
    payment_problems: list(paymentProblem).describe("Refunds and charges that need a person"),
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

export const stockAnswer = own(
  z.object({
    items: list(z.object({ id: integer, name: text, category: text, sold_out: flag(false) })),
  }),
);
export const soldOutRequest = own(z.strictObject({ sold_out: z.boolean() }));

export const webhookEvent = z
  .object({
    type: z
      .string()
      .describe(
        "order.placed or reservation.placed, or either with the name of its new status, as in order.accepted",
      ),
    timestamp: instant,
    data: z
      .union([z.object({ order }), z.object({ reservation })])
      .describe("As it is when the event is sent"),
  })
  .meta({ id: "WebhookEvent", "x-sufra": true });
