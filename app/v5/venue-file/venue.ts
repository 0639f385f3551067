import { z } from "zod";
import { latinDigits } from "~/domain/digits";
import { DAY_MINUTES } from "~/domain/duration";
import { LANGUAGES } from "~/domain/language";
import { PRICE_DISPLAYS } from "~/domain/menu";
import { isKnownCurrency } from "~/domain/money";
import { PAYMENT_METHODS } from "~/domain/payment";
import { DEFAULT_TIME_ZONE, isTimeZone } from "~/domain/time-zone";
import { MENU_LAYOUTS } from "~/domain/venue";
import { accountSettings } from "./accounts";
import { branch } from "./branch";
import { category, modifierGroup, smartCategory } from "./menu";
import { presenceSettings } from "./presence";
import { banner, coupon, discount } from "./promotions";
import { reservations } from "./reservations";
import { selling } from "./selling";
import { feedback } from "./survey";
import {
  colour,
  country,
  decimal,
  duration,
  key,
  picture,
  positive,
  referenceId,
  requiredText,
  text,
  venueTaxes,
} from "./values";

const theme = z.strictObject({
  primary: colour.optional(),
  accent: colour.optional(),
  background: colour.optional(),
  dark_mode: z.enum(["auto", "on", "off"]).default("auto"),
  layout: z.enum(MENU_LAYOUTS).default("list"),
});

const wait = duration.pipe(
  z.number().min(1, "Expected at least 1 minute").max(DAY_MINUTES, "Expected at most a day"),
);

const unanswered = z.strictObject({ alert_after: wait.default(5), reject_after: wait.optional() });

/** Format 1 of `venue.yaml`: all that a venue is, as its owner writes it. */
export const venueFile = z.strictObject({
  version: z.literal([1, "1"], { error: "This release reads venue files of version 1" }),
  id: referenceId,
  name: requiredText,
  description: text.optional(),
  country,
  currency: z
    .string()
    .toUpperCase()
    .refine(isKnownCurrency, "Expected an ISO 4217 currency code, such as KWD"),
  time_zone: z
    .string()
    .refine(isTimeZone, "Expected a time zone, such as Asia/Kuwait")
    .default(DEFAULT_TIME_ZONE),
  languages: z.tuple([z.enum(LANGUAGES)], z.enum(LANGUAGES)),
  domain: z.hostname("Expected a host name, such as order.example.com").toLowerCase().optional(),
  suspended: z.boolean().default(false),
  logo: picture.optional(),
  cover: picture.optional(),
  theme: theme.prefault({}),
  themes: z.record(z.string().regex(/^\d{1,4}$/, "Expected a theme's number"), theme).default({}),
  price_display: z.enum(PRICE_DISPLAYS).default("from"),
  hide_price: z.boolean().default(false),
  cart: z.boolean().default(true),
  group_orders: z.boolean().default(true),
  nest_subcategories: z.boolean().default(true),
  tips: z
    .array(decimal.pipe(z.number().positive().max(100)))
    .max(5)
    .default([]),
  payments: z.array(z.enum(PAYMENT_METHODS)).min(1).default(["cash"]),
  ...accountSettings,
  selling,
  reservations: reservations.optional(),
  feedback: feedback.optional(),
  ...presenceSettings,
  unanswered: unanswered.prefault({}),
  branches: z.tuple([branch], branch),
  taxes: venueTaxes,
  tax_id: key.transform(latinDigits).optional(),
  legal_name: requiredText.optional(),
  legal_address: requiredText.optional(),
  round_to: positive.optional(),
  modifiers: z.record(z.string(), modifierGroup).default({}),
  menu: z.array(category),
  smart_categories: z.array(smartCategory).default([]),
  suggestions: z.array(key).default([]),
  discounts: z.array(discount).default([]),
  coupons: z.array(coupon).default([]),
  banners: z.array(banner).default([]),
});

export type VenueFile = z.output<typeof venueFile>;
