import { z } from "zod";
import { forEachAddressField, limitOf } from "~/domain/address";
import { clockTimeFrom, dateTimeFrom } from "~/domain/clock-text";
import { LIMITS } from "~/domain/limits";
import { countCharacters, tidyText } from "~/domain/text";
import { own } from "./values";

// Requests are checked strictly, unlike answers.

export const id = z.int().nonnegative();

export const idempotencyKey = z.string().min(16).max(200);

export function limitedText(limit: number): z.ZodString {
  return z
    .string()
    .overwrite(tidyText)
    .refine((value) => countCharacters(value) <= limit, `At most ${limit} characters`)
    .meta({ maxLength: limit });
}

export const phone = z.string().max(LIMITS.phoneInput).default("");

const address = z
  .strictObject({
    type: z
      .int()
      .min(0)
      .max(2)
      .optional()
      .describe("0 company, 1 house (the default), 2 apartment"),
    ...forEachAddressField((field) => limitedText(limitOf(field)).optional()),
    lat: z.number().min(-90).max(90).optional(),
    lng: z.number().min(-180).max(180).optional(),
    phone,
  })
  .refine(
    ({ lat, lng }) => (lat === undefined) === (lng === undefined),
    "Give both lat and lng, or neither",
  );

export const placeFields = {
  area_id: own(id.nullish(), "A pin in the address overrules it"),
  shipping_country: own(
    z
      .string()
      .regex(/^[A-Za-z]{2}$/)
      .toUpperCase()
      .nullish(),
    "An ISO code",
  ),
  address: own(address.nullish()),
};

export type PlaceRequest = z.output<z.ZodObject<typeof placeFields>>;

export const dateAndTime = z
  .string()
  .refine(
    (typed) => clockTimeFrom(typed) !== undefined || dateTimeFrom(typed)?.includes("T"),
    "Expected an ISO date and time, YYYY-MM-DD HH:mm, or a time today such as 19:30 or 7:30 PM",
  );

/** A member of a group or a tab, and the secret that they were given. */
export const membership = z.strictObject({ id, ref: z.string().max(200) });

export const requestAmount = z.number().nonnegative().max(1e9);
