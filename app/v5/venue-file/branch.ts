import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { SELLING_TYPES } from "~/domain/selling-type";
import { DEFAULT_DELIVERY_MINUTES } from "~/domain/zones";
import { shape } from "../contract/shape";
import {
  colour,
  country,
  date,
  decimal,
  duration,
  key,
  phoneNumber,
  positive,
  referenceId,
  requiredText,
  text,
  weeklyHours,
  wholeNumber,
} from "./values";

const sellingType = z.enum(SELLING_TYPES);

const datedHours = z
  .strictObject({
    from: date,
    to: date.optional(),
    hours: weeklyHours,
    types: z.array(sellingType).min(1).optional(),
  })
  .refine(({ from, to = from }) => from <= to, { path: ["to"], message: "to is before from" });

/** A bare name stands for an entry that has nothing else. */
function named(value: unknown): unknown {
  return value && typeof value === "object" ? value : { name: value ?? "" };
}

const table = z.preprocess(
  named,
  z.strictObject({
    key: key.optional(),
    name: requiredText,
    seats: wholeNumber.pipe(z.number().min(1).max(LIMITS.party)).optional(),
  }),
);

const area = z.preprocess(
  named,
  z.strictObject({
    key: key.optional(),
    name: requiredText,
    parent: text.optional(),
    shape: shape.optional(),
  }),
);

const zone = z.strictObject({
  key: key.optional(),
  name: requiredText,
  fee: decimal.default(0),
  min_order: decimal.default(0),
  free_over: positive.optional(),
  time: duration.default(DEFAULT_DELIVERY_MINUTES),
  color: colour.optional(),
  hidden: z.boolean().default(false),
  areas: z.array(area).min(1),
});

const shipping = z.strictObject({
  country,
  fee: decimal.default(0),
  fee_per_kg: decimal.default(0),
  min_order: decimal.default(0),
});

export const branch = z.strictObject({
  id: referenceId,
  name: requiredText,
  address: text.optional(),
  phone: phoneNumber.optional(),
  staff_phones: z.array(phoneNumber).max(5).default([]),
  types: z.array(sellingType).min(1).optional(),
  hours: weeklyHours,
  type_hours: z.partialRecord(sellingType, weeklyHours).default({}),
  dated_hours: z.array(datedHours).default([]),
  reservations: z.boolean().default(true),
  reservation_hours: weeklyHours.optional(),
  tables: z.array(table).default([]),
  zones: z.array(zone).default([]),
  shipping: z.array(shipping).default([]),
});

export type FileBranch = z.output<typeof branch>;
