import { z } from "zod";
import { ALLERGENS, DIETS } from "~/domain/diet";
import { availabilityFields, schedule } from "./availability";
import { tax } from "./tax";
import { amount, flag, integer, list, map, optional, own, text } from "./values";

const priceLabel = z.object({
  id: integer,
  label: text,
  locale: text,
  price: amount,
  minimum: optional(integer),
  maximum: optional(integer),
  weight: optional(amount),
  shippingWeight: optional(amount),
  isQty: flag(true).describe("False for an item sold by its unit, such as a weight"),
  unit: text,
  preparation_time: optional(amount),
  preparation_time_type: text.describe("min, hour or day"),
});

const modifier = z.object({
  id: integer,
  name: text,
  price: optional(amount),
  maximum: optional(integer),
  taxes: list(tax),
  allergens: list(text),
  sold_out: own(flag(false)),
});

const modifierGroup = z.object({
  id: integer,
  name: text,
  minimum: optional(integer),
  maximum: optional(integer),
  modifiers: list(modifier),
});

const categoryOfItem = optional(z.object({ id: optional(integer), ...availabilityFields }));

export const item = z
  .object({
    id: integer,
    category_id: integer,
    name: own(text),
    description: own(text),
    locale: own(text, "The language of the name"),
    image: own(text, "An address, absolute or relative to the API's base"),
    visible: flag(true),
    ...availabilityFields,
    category: categoryOfItem,
    grand_category: categoryOfItem,
    price_display: own(
      optional(integer),
      "0 starting from, 1 each option, 2 on selection, 3 a range",
    ),
    types: map(
      z.object({
        delivery: flag(false),
        dine_in: flag(false),
        car_pickup: flag(false),
        reservation: flag(false),
      }),
    ),
    price_labels: own(list(priceLabel), "At least one. An id is unique within its item"),
    modifier_groups: own(list(modifierGroup)),
    comment_required: own(flag(false)),
    taxes: list(tax),
    inclusive_taxes: list(tax),
    tag_ids: own(list(integer)),
    ingredient_ids: own(list(integer)),
    allergens: own(
      z.preprocess((value) => value || null, z.union([z.null(), list(text)])).default(null),
      `Null if unknown, else any of: ${ALLERGENS.join(", ")}`,
    ),
    diets: own(list(text), `Any of: ${DIETS.join(", ")}`),
  })
  .meta({ id: "Item" });

const heading = { id: integer, name: own(text), description: own(text) };

const subcategory = z.object({ ...heading, ...availabilityFields, pin: schedule });

export const category = subcategory
  .extend({ subcategories: list(subcategory) })
  .meta({ id: "Category" });

export const smartCategory = z.object({
  ...heading,
  item_ids: own(list(integer)),
  random: flag(false),
});

export const pagination = map(
  z.object({ current_page: integer.default(1), last_page: integer.default(1) }),
);

export const menuFields = {
  menu: z.object({ categories: list(category), items: list(item), pagination: own(pagination) }),
  smart_categories: list(smartCategory),
  highlightedCat: z
    .preprocess((value) => (value as { id?: unknown } | null)?.id ?? value, optional(integer))
    .optional(),
  showStandardSubCats: flag(false),
};

export const menuAnswer = z.object({ error: integer.default(0), message: text, ...menuFields });

export const itemAnswer = own(z.object({ item }));

const names = list(z.object({ id: integer, name: text }));

export const glossaryAnswer = own(z.object({ tags: names, ingredients: names }));

export const searchAnswer = own(z.object({ items: list(z.object({ id: integer, name: text })) }));

export type WireItem = z.output<typeof item>;
export type WireCategory = z.output<typeof category>;
export type MenuAnswer = z.output<typeof menuAnswer>;
