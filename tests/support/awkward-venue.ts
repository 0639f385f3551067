import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ADDRESS_FIELDS } from "~/domain/address";
import { venueFile } from "~/v5/venue-file/venue";
import { apiAt } from "./api";
import { fill, OWNERS, SHORT, textPathsIn } from "./awkward";
import { square } from "./places";
import type { Addresses } from "./server";

export const LINK = 'https://example.com/"><zq-b>?a=1&b=\r\nZq-On: 1';

/** A venue with one of everything, and no words yet. */
function blankVenue(id: string) {
  const taxes = () => [{ rate: 5, inclusive: false }];
  const item = (key: string, more = {}) => ({
    ...{ key, tags: [""], ingredients: [""], taxes: taxes(), picture: SHORT.typed },
    ...{ sizes: [{ price: 1 }], modifiers: [SHORT.typed], ...more },
  });
  const fields = Object.fromEntries(ADDRESS_FIELDS.map((field) => [field, "optional"]));
  return {
    ...{ version: 1, id, country: "KW", currency: "KWD", languages: ["en", "ar"] },
    ...{ logo: SHORT.typed, cover: SHORT.typed, whatsapp: "+965 2222 0000", order_link: "sms" },
    payments: ["cash", "online"],
    selling: {
      delivery: { form: "plain", fields, gifts: true, scheduling: { max_advance: "3 hours" } },
      car_pickup: { ask_car: true },
      dinein: {},
    },
    wallet: { packages: [{ price: 2 }] },
    reservations: { max_party: 4, choose_table: true },
    feedback: { questions: [{ type: "text" }, { type: "choices", options: ["", ""] }] },
    policies: [{}],
    social: { website: LINK },
    branches: [id, `${id}-south`].map((id) => ({
      ...{ id, phone: SHORT.typed, hours: "always", tables: [{ seats: 4 }] },
      zones: [{ areas: [{ shape: square(48, 29, 48.1, 29.1) }] }],
    })),
    taxes: taxes(),
    modifiers: { [SHORT.typed]: { options: [{ taxes: taxes() }] } },
    menu: [{ items: [item(SHORT.typed)], subcategories: [{ items: [item("other")] }] }],
    smart_categories: [{ items: [SHORT.typed] }],
    coupons: [{ code: SHORT.typed, percent: 10 }],
    banners: [{ item: SHORT.typed, coupon: SHORT.typed }],
  };
}

/** Every text of the venue file's schema is filled in, so that a new one cannot be missed. */
export async function openAwkwardVenue(server: Addresses) {
  const id = `cafe-${randomUUID().slice(0, 8)}`;
  const file = blankVenue(id);
  let count = 0;
  // Numbered, since names must differ.
  const next = () => `${OWNERS.typed}${++count}`;
  const paths = textPathsIn(venueFile);
  expect(paths.filter((path) => fill(file, path, next) === 0)).toEqual([]);

  const api = apiAt(server);
  const stored = await api.uploadPicture(readFileSync("demo/demo/pictures/logo.webp"));
  const pictures = { [SHORT.typed]: stored.body.name };
  const { status, body } = await api.operate("venues", { venue: file, pictures });
  expect(status, body.message).toBe(200);
  return { id, file };
}
