import { z } from "zod";
import { forEachAddressField } from "~/domain/address";
import { amount, flag, map, optional, own, text } from "./values";

const advance = optional(z.object({ interval: amount, scale: text.describe("min, hour or day") }));

const scheduledOrders = z.object({
  on: flag(false),
  only_schedule: flag(false),
  min_advance: advance,
  max_advance: advance,
  apply_on_starting_or_ending: text.describe("starting, which is the default, or ending"),
});

export const checkout = z.object({
  on: own(flag(false)),
  cash: flag(true),
  credit: flag(true),
  scheduled_orders: map(scheduledOrders),
  service_charge: own(optional(amount), "A percentage of the subtotal less the coupon"),
});

const fieldSetting = map(z.object({ on: flag(false), required: flag(false) }));

export const addressForm = map(
  z.object({
    type: text.describe("residency asks for house, apartment or company; plain does not"),
    ...forEachAddressField(() => fieldSetting),
  }),
).meta({ id: "AddressForm" });

export const checkoutFields = {
  checkoutDelivery: map(
    checkout.extend({
      form: addressForm,
      drop_pin: flag(false),
      enable_gift: flag(false),
      send_gift: flag(false).describe("Either flag turns gifts on"),
      shipping: own(flag(false), "Whether the business ships abroad"),
    }),
  ),
  checkoutCarPickup: map(checkout.extend({ ask_car: own(flag(false)) })),
  checkoutDineIn: map(
    checkout.extend({
      ask_table: own(flag(false)),
      fast_checkout: flag(false),
      tab: own(flag(false), "Whether the first order at a table opens a tab"),
    }),
  ),
  checkoutProductService: own(map(checkout)),
};

export type WireCheckout = z.output<typeof checkout>;
export type WireAddressForm = z.output<typeof addressForm>;
export type WireCheckouts = z.output<z.ZodObject<typeof checkoutFields>>;
