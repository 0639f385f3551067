// Every signed cookie: what it holds, whose it is, and how long it lasts after it was last written.

import { z } from "zod";
import { RESET_LINK_MS } from "~/domain/account";
import { EMPTY_CART } from "~/domain/cart";
import { ALLERGENS, DIETS } from "~/domain/diet";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/duration";
import { VISIT_MS } from "~/domain/party";
import { CHANNELS } from "~/domain/passcode";
import { RESERVE_TYPES, SELLING_TYPES, WAYS } from "~/domain/selling-type";
import type { SignedCookie } from "~/edge/cookies/jar.server";
import { eventRequest } from "~/v5/contract/tracking";
import { location, place, typedPlace, whereabouts } from "./place-schemas.server";

export const APPEARANCES = ["auto", "off", "on"] as const;

const id = z.int();
/** The login that a value ends with. A guest's has none. */
const customerId = id.optional();

const table = z.object({ branchId: id, id });

const membership = z.object({ customerId, branchId: id, partyId: id, id, secret: z.string() });

/** Item, price label, count, modifiers as id and quantity, note. */
const cartLine = z.tuple([id, id, id, z.array(z.tuple([id, id])), z.string()]);

function cookie<Schema extends z.ZodType>(
  name: string,
  version: number,
  lastsMs: number,
  schema: Schema,
): SignedCookie<z.output<Schema>> & { readonly schema: Schema } {
  return {
    name: `sufra_${name}`,
    version,
    lastsMs,
    schema: schema as Schema & z.ZodType<z.output<Schema>>,
  };
}

/** These hold at every business on the host. */
export const VISITOR_COOKIES = {
  filter: cookie(
    "filter",
    1,
    DAY_MS,
    z.object({
      without: z.array(z.enum(ALLERGENS)).readonly(),
      diets: z.array(z.enum(DIETS)).readonly(),
    }),
  ),
  preferences: cookie(
    "preferences",
    1,
    180 * DAY_MS,
    z.object({
      /** For venues that leave dark_mode on auto. */
      darkMode: z.enum(APPEARANCES).optional(),
      /** By business. A yes names the trackers that it was given to; a no is empty. */
      consents: z.array(z.tuple([id, z.string()])).default([]),
    }),
  ),
  /** The latest first, each with the way to order that was chosen there. */
  businesses: cookie(
    "businesses",
    1,
    30 * DAY_MS,
    z.array(z.object({ id, way: z.enum(WAYS).optional() })),
  ),
  theme: cookie("theme", 1, DAY_MS, z.string()),
  /** A fingerprint of what was just sent, since after Back the form has a new key. */
  feedback: cookie("feedback", 1, HOUR_MS, z.string()),
  /** A purchase ends in a redirect, so its event waits here for the page that follows. */
  purchase: cookie("purchase", 1, 15 * MINUTE_MS, eventRequest.shape.event),
  desk: cookie("desk", 1, 400 * DAY_MS, z.string()),
  owner: cookie("owner", 1, 400 * DAY_MS, z.object({ business: z.string(), key: z.string() })),
};

/** Each business has its own of these, named with its id, so that nothing done at one can touch another's. */
export const BUSINESS_COOKIES = {
  /** Ids, counts and notes. Prices are worked out on every read. */
  cart: {
    ...cookie(
      "cart",
      2,
      30 * DAY_MS,
      z.object({
        id: z.string(),
        revision: id,
        sellingType: z.enum(WAYS),
        lines: z.array(cartLine),
        lastEditId: z.string().default(""),
        tipPercent: z.number().default(0),
        branchId: id.default(0),
        paymentType: id.default(EMPTY_CART.paymentType),
        useWallet: z.boolean().default(false),
      }),
    ),
    // It leaves room in the budget for all that is never dropped.
    maxBytes: 5500,
  },
  /** Apart from the cart, since they may be chosen before there is one. */
  choices: cookie(
    "choices",
    1,
    30 * DAY_MS,
    z.object({
      coupon: z
        .object({
          code: z.string(),
          /** They let a page show the discount with no call. Checkout asks the API again. */
          terms: z
            .object({
              type: z.enum(["percent", "fixed"]),
              value: z.number(),
              itemIds: z.array(id).readonly().optional(),
              maxAllowedItems: id.optional(),
              userType: z.enum(["guests", "auth_users"]).optional(),
              freeDelivery: z.boolean().optional(),
              minimumOrder: id.optional(),
            })
            .optional(),
        })
        .optional(),
      /** With the selling type that it was chosen under. */
      slot: z.object({ type: z.enum(SELLING_TYPES), start: z.number() }).optional(),
    }),
  ),
  /** What must not last until tomorrow. */
  plan: cookie(
    "plan",
    2,
    12 * HOUR_MS,
    z.object({
      /** Picked in the order form. */
      table: table.optional(),
      /** From a link, or on offer at another branch. It is laid over the chosen place, and does not erase it. */
      linked: place.optional(),
      /** The reservation form, as it was last sent. */
      booking: z
        .object({
          branchId: id,
          type: z.enum(RESERVE_TYPES),
          party: id,
          date: z.string().optional(),
          start: z.number().optional(),
          tableId: id.optional(),
          note: z.string(),
        })
        .optional(),
      /** A reservation that may have been made, although the API did not answer. */
      unanswered: z.object({ branchId: id, start: z.number(), tableId: id.optional() }).optional(),
    }),
  ),
  /** The table whose code was scanned. */
  visit: cookie("visit", 1, VISIT_MS, table),
  /** The lines are in the API, and the cart is left as it was. */
  group: cookie(
    "group",
    1,
    VISIT_MS,
    membership.extend({
      /** Its order has been seen to be placed, so the menu adds to the cart again. */
      isFollowing: z.boolean().optional(),
    }),
  ),
  tab: cookie(
    "tab",
    1,
    VISIT_MS,
    membership.extend({
      /** Only its bill can still be read. */
      isClosed: z.boolean().optional(),
      /** It opens no page any more, but lets the invitation give the same place back. */
      gone: z.enum(["left", "removed"]).optional(),
    }),
  ),
  /** What was typed into the order form for this order alone. */
  draft: cookie(
    "draft",
    1,
    30 * DAY_MS,
    z.object({
      customerId,
      /** A tab keeps what is typed but not sent for as long as this stays the same. */
      id: z.string().optional(),
      /** How often each has been chosen on a page of its own, which overrules what a tab has kept. */
      chosen: z.object({ time: id.optional(), address: id.optional() }).optional(),
      fields: z.record(z.string(), z.string()),
      giftPlace: place.optional(),
    }),
  ),
  /** Under a login only the car is kept, since the account has the rest. */
  details: cookie(
    "details",
    2,
    365 * DAY_MS,
    z.object({
      customerId,
      name: z.string(),
      phone: z.string(),
      car: z.object({ model: z.string(), color: z.string(), plate: z.string() }),
    }),
  ),
  delivery: cookie(
    "delivery",
    2,
    365 * DAY_MS,
    z.object({
      customerId,
      whereabouts,
      location,
      /** The place to return to if `whereabouts` turns out to be a gift's. */
      own: z.object({ whereabouts, location }).optional(),
      /** The geocoder's street at the pin. */
      pinStreet: z.string().optional(),
      /** The latest first. Each is offered only at its own place. */
      typed: z.array(typedPlace),
      /** The number that a guest last gave for a delivery, in E.164 form. */
      phone: z.string(),
    }),
  ),
  /** The idempotency key of each form's next sending. */
  keys: cookie(
    "keys",
    1,
    DAY_MS,
    z.object({
      reservation: z.string().optional(),
      topUp: z.string().optional(),
      feedback: z.string().optional(),
      join: z.string().optional(),
      share: z.string().optional(),
    }),
  ),
  session: cookie("session", 2, 90 * DAY_MS, z.object({ customerId: id, token: z.string() })),
  /** It lets a customer leave for their messages, and come back to the same step. */
  passcode: cookie(
    "passcode",
    2,
    30 * MINUTE_MS,
    z.object({
      purpose: z.enum(["login", "guest", "phone"]),
      phone: z.string(),
      sentAt: z.number(),
      requestId: z.string(),
      channel: z.enum(CHANNELS),
      resendSeconds: z.number(),
      isPrinted: z.boolean(),
    }),
  ),
  /** A password reset link's secret. */
  reset: cookie("reset", 1, RESET_LINK_MS, z.string()),
  /** The numbers that a guest has shown to be theirs, so that they are asked only once. */
  phones: cookie(
    "phones",
    2,
    90 * DAY_MS,
    z.array(z.object({ customerId, phone: z.string(), proof: z.string() })),
  ),
  orders: cookie(
    "orders",
    2,
    90 * DAY_MS,
    z.array(
      z.object({
        customerId,
        id,
        secret: z.string(),
        number: id,
        placedAt: z.number(),
        sellingType: z.enum(SELLING_TYPES).optional(),
        /** For how many days after it was placed it is expected, if not at once. */
        days: id.optional(),
        /** The cart that it came from, which a checkout form sent again will name. */
        cartId: z.string(),
        cartRevision: id.optional(),
      }),
    ),
  ),
  /** It outlasts the longest advance. */
  reservations: cookie(
    "reservations",
    2,
    200 * DAY_MS,
    z.array(z.object({ customerId, id, secret: z.string(), number: id, from: z.number() })),
  ),
  payments: cookie(
    "payments",
    2,
    DAY_MS,
    z.array(z.object({ customerId, id, secret: z.string() })),
  ),
};

export type Kind = keyof typeof BUSINESS_COOKIES;

export type Stored<Name extends Kind> = z.output<(typeof BUSINESS_COOKIES)[Name]["schema"]>;

export function cookieAt<Name extends Kind>(
  businessId: number,
  kind: Name,
): SignedCookie<Stored<Name>> {
  const shared = BUSINESS_COOKIES[kind] as SignedCookie<unknown> as SignedCookie<Stored<Name>>;
  return { ...shared, name: `${shared.name}.${businessId}` };
}

/** Nothing, for a cookie that is no business's. */
export function businessOf(cookieName: string): number | undefined {
  const [, businessId] = /\.(\d{1,15})$/.exec(cookieName) ?? [];
  return businessId === undefined ? undefined : Number(businessId);
}
