import { z } from "zod";
import { walletPackage } from "./account";
import { schedule } from "./availability";
import { checkoutFields } from "./checkout";
import { feedbackFields } from "./feedback";
import { menuFields } from "./menu";
import { redirection } from "./refusal";
import { reservationSettings } from "./reservation";
import { venueTax } from "./tax";
import { pixels } from "./tracking";
import {
  amount,
  asStructure,
  flag,
  instant,
  integer,
  list,
  map,
  optional,
  own,
  text,
} from "./values";

const discount = z.object({
  id: own(optional(integer)),
  type: z.enum(["percent", "fixed"]),
  value: amount,
});

const discountsOfType = z.object({
  allMenuDiscount: optional(discount),
  itemsDiscounts: map(z.record(z.string(), discount)),
  categoriesDiscounts: map(z.record(z.string(), discount)),
  timed: own(
    list(
      discount.extend({
        item_id: optional(integer),
        category_ids: optional(list(integer)),
        hours: schedule,
        from: text,
        to: text,
      }),
    ),
    "While one holds, it replaces the standing discount on the same thing, and any before it here",
  ),
});

/** Some servers send a map from each network to its address. */
function asLinks(value: unknown): unknown {
  const links = asStructure(value);
  const isMap = links && typeof links === "object" && !Array.isArray(links);
  return isMap ? Object.entries(links).map(([name, url]) => ({ name, url })) : links;
}

const restaurant = z
  .object({
    business_name: text,
    user_id: integer,
    reference_id: text,
    branch_id: integer,
    branch_name: text,
    branches: list(z.object({ id: integer, name: text, reference_id: text })),
    currency: text,
    round_to: own(optional(amount), "The step that totals are rounded to"),
    country_code: text,
    locales: list(text),
    dark_mode: text.describe("auto, on or off"),
    menu_layout: text.describe("list, grid or large; or 0, 1 or 2"),
    hide_price: flag(false),
    enable_cart: own(flag(true)),
    enable_modifiers: own(flag(true)),
    tip_percents: own(list(amount), "Empty where the venue takes no tips"),
    ...checkoutFields,
    payment_methods: list(integer),
    online_terms: own(
      list(z.object({ payment_type: integer, step: amount, minimum: amount })),
      "The amounts that each online method can charge. Without any, it takes all",
    ),
    practice_gateway: own(flag(false)),
    disable_otp: flag(false),
    otp_channels: own(list(text), "sms, whatsapp or both"),
    enable_wallet: flag(false),
    cashback: own(optional(amount), "The percentage of a completed order that goes to the wallet"),
    wallet_policy: own(text),
    wallet_packages: own(list(walletPackage)),
    order_updates: own(list(text), "How a customer can be told of an order: push, sms or whatsapp"),
    push_key: own(text, "The VAPID public key"),
    group_orders: own(flag(false), "Whether a customer can start a group order"),
    takes_arrivals: own(flag(false), "Whether a pickup's customer can say that they are outside"),
    whatsapp_phone: text,
    social_links: z.preprocess(asLinks, list(own(z.object({ name: text, url: text })))).default([]),
    policies: list(own(z.object({ title: text, text: text.describe("HTML, or plain text") }))),
    reservation: reservationSettings,
    paused_until: own(optional(instant), "Until then the branch takes no order"),
    ...feedbackFields,
    theme: own(map(z.object({ primary: text, accent: text, background: text })), "CSS colours"),
    description: own(text),
    address: own(text),
    phone: own(text),
    logo: own(text),
    cover: own(text),
    time_zone: own(text, "An IANA name; Asia/Kuwait when empty"),
    domain: own(text, "The business's own host name"),
    taxes: own(list(venueTax), "Applied to every item"),
    idempotent_orders: own(flag(false), "Whether an order may be sent again under the same key"),
  })
  .meta({ id: "Restaurant" });

export const restaurantFields = {
  restaurant: optional(restaurant),
  discounts: map(z.record(z.string(), map(discountsOfType))).describe("By selling type"),
  message: text,
  ...redirection.shape,
  pixels,
};

export const restaurantAnswer = z.object({
  ...restaurantFields,
  ...z.object(menuFields).partial().shape,
});

export const domainAnswer = own(
  z.object({
    user_id: integer,
    reference_id: text.describe("The branch that the domain's front page shows"),
  }),
);

export type WireRestaurant = z.output<typeof restaurant>;
export type WireDiscounts = z.output<typeof discountsOfType>;
export type RestaurantAnswer = z.output<typeof restaurantAnswer>;
