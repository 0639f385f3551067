import { z } from "zod";
import { PAYMENT_STATES } from "~/domain/payment";
import { id, idempotencyKey } from "./request-values";
import { amount, flag, instant, integer, list, optional, own, text } from "./values";

export const transaction = z
  .object({
    id: integer,
    ref: z.string().min(1).describe("The secret that opens it, together with its id"),
    user_id: integer,
    state: z.enum(PAYMENT_STATES),
    amount,
    currency: text,
    expires_at: instant,
    payment_type: optional(integer).describe("Of the attempt that paid, or else the latest"),
    gateway_reference: text,
    unconfirmed: flag(false).describe("The gateway could not be asked about an attempt"),
    practice: flag(false).describe("It went through the practice gateway, where no money moves"),
    refunds: list(
      z.object({
        gateway_reference: text,
        done: flag(false),
        failed: flag(false).describe("It waits for the venue's staff"),
      }),
    ),
    part_refund: optional(z.object({ due: amount, made: amount, failed: flag(false) })).describe(
      "What amendments have sent back, and how much of that the gateway has confirmed",
    ),
    order: optional(z.object({ id: integer, ref: z.string() })),
    package_name: text,
    for_tab: flag(false).describe("It pays a share of a table's bill"),
    url: optional(z.url({ protocol: /^https?$/ })).describe(
      "The gateway's page, from the pay call",
    ),
  })
  .meta({ id: "Transaction", "x-sufra": true });

export const transactionAnswer = own(z.object({ transaction }));

export const payRequest = own(
  z.strictObject({
    payment_type: z.int(),
    return_url: z
      .url({ protocol: /^https?$/ })
      .max(1000)
      .describe("Where the gateway sends the customer, paid or not"),
  }),
);

export const practiceRequest = own(z.strictObject({ approve: z.boolean() }));

export const purchaseRequest = own(
  z.strictObject({
    branch_id: id,
    package_id: id,
    expected_price: z.number().nonnegative().max(1e15).optional(),
    expected_credit: z.number().nonnegative().max(1e15).optional(),
    idempotency_key: idempotencyKey.optional(),
  }),
);

export type WireTransaction = z.output<typeof transaction>;
export type PayRequest = z.output<typeof payRequest>;
export type PurchaseRequest = z.output<typeof purchaseRequest>;
