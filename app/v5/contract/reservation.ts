import { z } from "zod";
import { RESERVE_TYPES } from "~/domain/selling-type";
import { table } from "./branches";
import { explanationFields } from "./order";
import { amount, flag, instant, integer, list, map, optional, own, text } from "./values";

export const reservationSettings = map(
  z.object({
    enabled: flag(false),
    with_table: flag(false),
    type: optional(integer).describe("2 means with an order"),
    max_users: optional(integer),
    min_advance: optional(z.union([amount, z.object({ interval: amount, scale: text })])).describe(
      "Minutes, or an interval and its scale",
    ),
    reserve_types: own(list(text), "reserv_dinein, which is the default, reserv_service or both"),
    cash: own(flag(true)),
    credit: own(flag(true)),
  }),
);

export const freeTimesAnswer = own(
  z.object({
    max_users: integer.describe("The largest party that this branch can seat"),
    dates: list(z.iso.date()),
    date: text,
    times: list(z.object({ from: instant, to: instant, table_ids: list(integer) })),
  }),
);

export const reservation = z
  .object({
    id: integer,
    ref: z.string().min(1).describe("The secret that opens it, together with its id"),
    number: integer.describe("Counts from 1 in each branch"),
    status: integer.describe(
      "0 pending, 1 accepted, 2 rejected, 3 completed, 4 seated, 8 no-show, 9 cancelled",
    ),
    user_id: integer,
    branch_id: integer,
    branch_name: text,
    customer_id: optional(integer),
    type: z.enum(RESERVE_TYPES),
    users: integer,
    from: instant,
    to: instant,
    table: optional(table),
    name: text,
    phone: text,
    comment: text,
    created_at: instant,
    order_id: optional(integer).describe("The order that goes with it, which has the same ref"),
    order_number: optional(integer),
    ...explanationFields,
    can_undo: flag(false).describe("Whether staff can take its last step back"),
    awaits_payment: flag(false),
    can_cancel: flag(false),
  })
  .meta({ id: "Reservation", "x-sufra": true });

export const reservationAnswer = own(z.object({ reservation }));
export const reservationsAnswer = own(
  z.object({ reservations: list(reservation), has_more: flag(false) }),
);

export type WireReservation = z.output<typeof reservation>;
export type FreeTimesAnswer = z.output<typeof freeTimesAnswer>;
