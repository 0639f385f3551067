import { z } from "zod";
import { isRecord } from "~/v5/venue-file/source";
import { type VenueFile, venueFile } from "~/v5/venue-file/venue";
import { shapesSetting, zonesSetting } from "../maps/map-setting";

export const SCHEMA_FILE = "venue.schema.json";

/** For an editor's hints, and the comments in an exported file. */
export const SETTING_NOTES: Readonly<Record<keyof VenueFile, string>> = {
  version: "The format of this file.",
  id: "The venue's name in commands. Importing a file with the same id updates it.",
  name: "A text is one wording, or one for each language: { en: Tea, ar: شاي }",
  description: "Shown under the name.",
  country: "Its phone numbers need no country code.",
  currency: "An ISO 4217 code.",
  time_zone: "All hours and dates are on this clock.",
  languages: "Of the menu. A missing translation falls back to the first.",
  domain: "The venue's own host name. Only the platform key changes it.",
  suspended: "true takes the venue offline.",
  logo: "A WebP, PNG or JPEG in this folder.",
  cover: "The wide picture at the top.",
  theme: "Colours in quotes, dark_mode (auto, on or off) and layout (list, grid or large).",
  themes: "Other themes by number, for ?theme_id=",
  price_display: "For items with several prices: from, options, on_selection or range.",
  hide_price: "true hides prices in the menu.",
  cart: "false makes the menu only for browsing.",
  group_orders: "false stops customers from starting a group order.",
  nest_subcategories: "false shows subcategories as categories of their own.",
  tips: "Up to five percentages to offer.",
  payments:
    "cash, card and later. online, knet, mada, benefit and apple_pay need a gateway's keys.",
  disable_otp: "true has customers log in with a password.",
  verify_guests: "true asks a guest for a passcode before an order.",
  order_updates:
    "sms, whatsapp or both: the messages that customers can ask for as their order changes.",
  order_link: "sms or whatsapp sends each customer their order's link.",
  messages_a_day: "The most messages of each kind that are sent in a day.",
  whatsapp: "The venue's number, in quotes and with +.",
  wallet: "A policy, and packages that each have a name, a price and their credit.",
  cashback: "The percentage of a completed order that goes to the customer's wallet.",
  selling:
    "The ways to order: delivery, car_pickup, dinein and product_service. Each may have a service_charge.",
  reservations: "Of tables that have seats, or of a service.",
  feedback: "Five stars, and the survey's questions.",
  policies: "Each has a name, and a text that may be simple HTML.",
  social: "Addresses, by network.",
  tracking: "Ids, by service. They run only for customers who agree.",
  moved_to: "Every page is redirected there.",
  unanswered: "How long an order may wait before staff are alerted, and before it is rejected.",
  branches: "Each has an id for its address, and hours such as 09:00-14:00, 18:00-23:00.",
  taxes:
    "Each has a name, a rate in percent, and says whether it is inclusive. on_fees puts it on the delivery fee.",
  tax_id: "The venue's tax number. With it, each receipt is a tax invoice.",
  legal_name: "The seller's name on a tax invoice, if it is not the venue's.",
  legal_address: "The seller's address on a tax invoice, if it is not the branch's.",
  round_to: "The step that totals are rounded to, such as 0.005.",
  modifiers:
    "Groups of options, which items name under modifiers. An option may stand for an item, as in a meal.",
  menu: "Categories and their items, or the name of a sheet in this folder. Left out, the menu stays as it is.",
  smart_categories: "Collections of items from other categories.",
  suggestions: "The items that the cart suggests.",
  discounts:
    "A percent or an amount off an item, a category or the whole menu, always or at some hours and dates.",
  coupons: "Codes that a customer types.",
  banners: "Shown above the menu.",
};

type Schema = z.core.JSONSchema.BaseSchema;

/** Where a folder may give a map file, or a bare name, in place of the entries themselves. */
const ALSO_MAP = /^branches(\.\d+)?\.(zones|zones\.areas|zones\.areas\.shape)$/;
const ALSO_BARE = /^branches(\.\d+)?\.(tables|zones\.areas)$/;

/** A folder's `venue.yaml`, as JSON Schema. It is made from the importer's own schema. */
export function folderSchema(): Schema {
  const schema = jsonSchemaOf(venueFile);
  loosen(schema, "");
  for (const [name, setting] of Object.entries(schema.properties ?? {}))
    Object.assign(setting, { description: SETTING_NOTES[name as keyof VenueFile] });
  return {
    ...schema,
    title: "A Sufra venue",
    required: schema.required?.filter((name) => name !== "menu") ?? [],
  };
}

function jsonSchemaOf(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any", target: "draft-7" });
}

function loosen(schema: unknown, path: string): void {
  if (Array.isArray(schema)) for (const each of schema) loosen(each, path);
  if (!isRecord(schema)) return;
  for (const inner of [schema.items, schema.additionalItems, schema.anyOf]) loosen(inner, path);
  const properties = isRecord(schema.properties) ? schema.properties : {};
  for (const [name, inner] of Object.entries(properties)) {
    const here = path ? `${path}.${name}` : name;
    loosen(inner, here);
    if (ALSO_BARE.test(here) && isRecord(inner))
      inner.items = { anyOf: [{ type: ["string", "number"] }, inner.items] };
    if (here === "menu") properties[name] = { anyOf: [{ type: "string" }, inner] };
    if (ALSO_MAP.test(here)) {
      const { $schema: _dialect, ...map } = jsonSchemaOf(
        name === "zones" ? zonesSetting : shapesSetting,
      );
      properties[name] = { anyOf: [{ type: "string" }, map, inner] };
    }
    // A way to order may be named with nothing after it.
    if (path === "selling") properties[name] = { anyOf: [{ type: "null" }, inner] };
  }
}
