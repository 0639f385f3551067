import { z } from "zod";
import { ALLERGENS, DIETS } from "~/domain/diet";
import { availabilityFields, schedule } from "./availability";
import { tax } from "./tax";
import { amount, flag, integer, list, map, optional, own, signedAmount, text } from "./values";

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
  calories: own(optional(amount), "In kcal"),
});

const modifier = z.object({
  id: integer,
  name: text,
  price: optional(signedAmount),
  maximum: optional(integer),
  taxes: list(tax),
  allergens: list(text),
  sold_out: own(flag(false)),
  default: own(optional(flag(false)), "An order that does not name it has it taken off"),
  calories: own(optional(signedAmount), "In kcal"),
  by_size: own(
    optional(
      z.record(z.string(), z.object({ price: signedAmount, calories: optional(signedAmount) })),
    ),
    "By the id of a price label, where the price or the calories depend on it",
  ),
});

const plainGroup = z.object({
  id: integer,
  name: text,
  minimum: optional(integer),
  maximum: optional(integer),
  modifiers: list(modifier),
});

const dish = z.object({
  item_id: integer,
  image: text,
  allergens_known: flag(false),
  availability: list(z.object(availabilityFields)).describe(
    "It is on sale while all of these allow",
  ),
  modifier_groups: list(plainGroup).describe(
    "An order names these options beside the dish's, and they apply to each unit of it",
  ),
});

export const modifierGroup = plainGroup.extend({
  modifiers: list(
    modifier.extend({ dish: own(optional(dish), "The item that this option stands for") }),
  ),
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
    maximum: own(optional(integer), "How many one order may have, over all its price labels"),
    modifier_groups: own(list(modifierGroup)),
    shared_group_indexes: own(
      optional(list(integer)),
      "In a compact menu, its modifier groups, as places in the page's shared_groups, from 0",
    ),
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
  menu: z.object({
    categories: list(category),
    items: list(item),
    shared_groups: own(
      optional(list(modifierGroup)),
      "In a compact menu, each modifier group of this page's items, once",
    ),
    pagination: own(pagination),
  }),
  smart_categories: list(smartCategory),
  highlightedCat: z
    .preprocess((value) => (value as { id?: unknown } | null)?.id ?? value, optional(integer))
    .optional(),
  showStandardSubCats: flag(false),
  suggested_item_ids: own(list(integer), "What the cart suggests"),
};

export const menuAnswer = z.object({ error: integer.default(0), message: text, ...menuFields });

export const itemAnswer = own(z.object({ item }));

const names = list(z.object({ id: integer, name: text }));

export const glossaryAnswer = own(z.object({ tags: names, ingredients: names }));

export const searchAnswer = own(z.object({ items: list(z.object({ id: integer, name: text })) }));

export type WireItem = z.output<typeof item>;
export type WireGroup = z.output<typeof modifierGroup>;
export type WireCategory = z.output<typeof category>;
export type MenuAnswer = z.output<typeof menuAnswer>;
