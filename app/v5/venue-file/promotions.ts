import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { MENU_LISTS } from "~/domain/selling-type";
import {
  dateWindow,
  decimal,
  key,
  percentage,
  picture,
  requiredText,
  text,
  weeklyHours,
  wholeNumber,
} from "./values";

const reduction = {
  percent: percentage.optional(),
  amount: decimal.optional(),
};

export const discount = z
  .strictObject({
    ...reduction,
    item: key.optional(),
    category: key.optional(),
    lists: z.array(z.enum(MENU_LISTS)).default([...MENU_LISTS]),
    hours: weeklyHours.optional(),
    ...dateWindow,
  })
  .refine(
    ({ percent, amount }) => (percent === undefined) !== (amount === undefined),
    "Give either a percent or an amount",
  )
  .refine(({ item, category }) => !(item && category), "Name an item or a category, not both");

export const coupon = z
  .strictObject({
    code: key.pipe(z.string().max(LIMITS.couponCode)),
    ...reduction,
    free_delivery: z.boolean().default(false),
    items: z.array(key).min(1).optional(),
    max_items: wholeNumber.optional(),
    only_for: z.enum(["guests", "customers"]).optional(),
    min_order: decimal.optional(),
    uses: wholeNumber.optional(),
    per_customer: wholeNumber.pipe(z.number().min(1, "Expected at least 1")).optional(),
    first_order: z.boolean().default(false),
    ...dateWindow,
  })
  .refine(
    ({ percent, amount, free_delivery }) =>
      percent === undefined ? amount !== undefined || free_delivery : amount === undefined,
    "Give either a percent or an amount, or free_delivery",
  );

export const banner = z.strictObject({
  key: key.optional(),
  name: requiredText,
  description: text.optional(),
  picture: picture.optional(),
  item: key.optional(),
  coupon: key.optional(),
  ...dateWindow,
});

export type FileDiscount = z.output<typeof discount>;
export type FileCoupon = z.output<typeof coupon>;
