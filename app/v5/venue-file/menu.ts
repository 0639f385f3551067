import { z } from "zod";
import { ALLERGENS, DIETS } from "~/domain/diet";
import { LIMITS } from "~/domain/limits";
import { PRICE_DISPLAYS } from "~/domain/menu";
import { MENU_LISTS } from "~/domain/selling-type";
import {
  dateWindow,
  decimal,
  key,
  picture,
  requiredText,
  signedDecimal,
  taxes,
  text,
  weeklyHours,
  wholeNumber,
} from "./values";

const count = wholeNumber.pipe(z.number().min(1).max(LIMITS.lineCount));

/** Set on an item, or on one of its sizes. */
const portion = {
  min: count.optional(),
  max: count.optional(),
  unit: text.optional(),
  preparation_minutes: wholeNumber.optional(),
  weight: decimal.optional(),
  shipping_weight: decimal.optional(),
  calories: wholeNumber.optional(),
};

const availability = {
  hidden: z.boolean().default(false),
  branches: z.array(z.string()).optional(),
  sold_out: z.union([z.boolean(), z.array(z.string())]).default(false),
  hours: weeklyHours.optional(),
  ...dateWindow,
};

const allergens = z.array(z.enum(ALLERGENS));

const size = z.strictObject({
  key: key.optional(),
  name: requiredText,
  price: decimal,
  ...portion,
});

/** One figure, or one for each size of the items that have the option. */
export type BySize = number | Readonly<Record<string, number>>;

function bySize(figure: z.ZodType<number, string | number>, examples: string): z.ZodType<BySize> {
  return z.union([figure, z.record(z.string(), figure)], { error: `Expected ${examples}` });
}

const option = z
  .strictObject({
    key: key.optional(),
    name: requiredText.optional(),
    item: key.optional(),
    size: key.optional(),
    price: bySize(
      signedDecimal,
      "a number with a dot for decimals, such as 0.250, or one for each size, such as { Small: 0.250, Large: 0.500 }",
    ).default(0),
    calories: bySize(
      signedDecimal.pipe(z.int("Expected a whole number")),
      "a whole number, or one for each size, such as { Small: 40, Large: 80 }",
    ).optional(),
    default: z.boolean().default(false),
    max: count.default(1),
    allergens: allergens.default([]),
    taxes,
  })
  .refine(({ name, item }) => name ?? item, {
    path: ["name"],
    message: "Give the option a name, or the item of the menu that it stands for",
  })
  .refine(({ item, size }) => item ?? !size, {
    path: ["size"],
    message: "Only an option that stands for an item has a size",
  });

export const modifierGroup = z.strictObject({
  name: requiredText,
  min: wholeNumber.default(0),
  max: count.optional(),
  options: z.array(option).min(1),
});

const item = z
  .strictObject({
    key: key.optional(),
    name: requiredText,
    description: text.optional(),
    picture: picture.optional(),
    price: decimal.optional(),
    sizes: z.array(size).min(1).optional(),
    ...portion,
    ...availability,
    price_display: z.enum(PRICE_DISPLAYS).optional(),
    tags: z.array(requiredText).default([]),
    ingredients: z.array(requiredText).default([]),
    allergens: allergens.optional(),
    diets: z.array(z.enum(DIETS)).default([]),
    modifiers: z.array(z.string()).default([]),
    note_required: z.boolean().default(false),
    /** What another system calls it, so that an import knows it under a new name. */
    source_ids: z.array(key).optional(),
    lists: z.array(z.enum(MENU_LISTS)).default(["delivery", "dine_in", "car_pickup"]),
    taxes,
  })
  .refine(
    ({ price, sizes }) => (price === undefined) !== (sizes === undefined),
    "Give the item either a price or sizes",
  );

const heading = { key: key.optional(), name: requiredText, description: text.optional() };

const subcategory = z.strictObject({
  ...heading,
  ...availability,
  pinned: weeklyHours.optional(),
  highlighted: z.boolean().default(false),
  items: z.array(item).default([]),
});

export const category = subcategory.extend({ subcategories: z.array(subcategory).default([]) });

export const smartCategory = z.strictObject({
  ...heading,
  items: z.array(key),
  shuffled: z.boolean().default(false),
});

export type FileAvailability = z.output<z.ZodObject<typeof availability>>;
export type FileCategory = z.output<typeof subcategory>;
export type FileItem = z.output<typeof item>;
export type FileModifierGroup = z.output<typeof modifierGroup>;
export type FileOption = z.output<typeof option>;
