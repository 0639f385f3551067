import { z } from "zod";
import { isIsoDate } from "~/domain/clock-text";
import { LIMITS } from "~/domain/limits";
import { RESERVE_TYPES } from "~/domain/selling-type";
import { dateAndTime, id, idempotencyKey, limitedText, phone } from "./request-values";
import { own } from "./values";

const party = z.int().min(1).max(10_000);

export const booking = z
  .strictObject({
    type: z.enum(RESERVE_TYPES).default("reserv_dinein"),
    users: party.describe("The size of the party"),
    starts_at: dateAndTime.describe("With no offset, it is on the venue's clock"),
    table_id: id
      .nullish()
      .describe("Only with with_table. Without it, the smallest free table that seats them"),
  })
  .meta({ id: "Booking", "x-sufra": true });

export const reserveRequest = own(
  booking.extend({
    branch_id: id,
    name: limitedText(LIMITS.customerName).min(1),
    phone,
    comment: limitedText(LIMITS.orderNote).default(""),
    phone_proof: z.string().max(200).nullish(),
    idempotency_key: idempotencyKey.optional(),
  }),
);

export const freeTimesQuery = z.object({
  type: z.enum(RESERVE_TYPES).default("reserv_dinein"),
  users: z.coerce.number<string>().pipe(party).default(1),
  date: z
    .string()
    .refine(isIsoDate, "Expected YYYY-MM-DD")
    .optional()
    .describe("By default, the first that has a free time"),
});

export type BookingRequest = z.output<typeof booking>;
export type ReserveRequest = z.output<typeof reserveRequest>;
