import { z } from "zod";
import {
  ADDRESS_FIELDS,
  type AddressForm,
  DEFAULT_DELIVERY_FIELDS,
  DEFAULT_SHIPPING_FIELDS,
} from "~/domain/address";
import { DAY_MINUTES } from "~/domain/duration";
import { LIMITS } from "~/domain/limits";
import { DEFAULT_MAX_ADVANCE_MINUTES } from "~/domain/schedule";
import { duration, percentage, wholeNumber } from "./values";

const YEAR_MINUTES = 366 * DAY_MINUTES;

const scheduling = z
  .strictObject({
    only: z.boolean().default(false),
    slot: duration.pipe(z.number().min(5, "A slot lasts at least 5 minutes")).default(30),
    capacity: wholeNumber.pipe(z.number().min(1, "A slot takes at least 1 order")).optional(),
    min_advance: duration.default(0),
    max_advance: duration
      .pipe(z.number().max(YEAR_MINUTES, "Orders are taken at most a year ahead"))
      .default(DEFAULT_MAX_ADVANCE_MINUTES),
    applies_on: z.enum(["starting", "ending"]).default("starting"),
  })
  .refine(({ min_advance, max_advance }) => min_advance < max_advance, {
    path: ["min_advance"],
    message: "min_advance must be less than max_advance, or no slot could be chosen",
  })
  .refine(({ slot, max_advance }) => max_advance / slot <= LIMITS.slotsAhead, {
    path: ["max_advance"],
    message: `This reaches more than ${LIMITS.slotsAhead} slots ahead. Shorten it, or lengthen the slots`,
  });

const checkout = z.strictObject({
  cash: z.boolean().default(true),
  credit: z.boolean().default(true),
  scheduling: scheduling.optional(),
  service_charge: percentage.optional(),
});

function addressFields(defaults: AddressForm["fields"]): z.ZodType<AddressForm["fields"]> {
  return z
    .partialRecord(z.enum(ADDRESS_FIELDS), z.enum(["required", "optional"]))
    .refine((fields) => Object.keys(fields).length > 0, "Name at least one field")
    .default(defaults);
}

export const selling = z
  .strictObject({
    delivery: checkout
      .extend({
        form: z.enum(["residency", "plain"]).default("residency"),
        fields: addressFields(DEFAULT_DELIVERY_FIELDS),
        shipping_fields: addressFields(DEFAULT_SHIPPING_FIELDS),
        drop_pin: z.boolean().default(true),
        gifts: z.boolean().default(false),
      })
      .optional(),
    car_pickup: checkout.extend({ ask_car: z.boolean().default(false) }).optional(),
    dinein: checkout
      .extend({ fast_checkout: z.boolean().default(false), tab: z.boolean().default(false) })
      .optional(),
    product_service: checkout.optional(),
  })
  .refine((types) => Object.keys(types).length > 0, "Turn on at least one way to order");
