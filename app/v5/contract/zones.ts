import { z } from "zod";
import { addressForm } from "./checkout";
import { shape } from "./shape";
import { amount, asStructure, flag, integer, list, map, optional, own, text } from "./values";

const geoJson = optional(z.preprocess(asStructure, shape));

export const area = z.object({
  id: integer,
  name: text,
  other_names: own(list(text), "In the venue's other languages, for search"),
  parent_name: text,
  osm_id: text,
  shape: geoJson,
  zone_id: optional(integer),
});

export const zone = z
  .object({
    id: integer,
    name: text,
    visible: flag(true),
    fees: optional(amount),
    min_order: optional(amount),
    free_over: own(optional(amount), "From this subtotal on, there is no fee"),
    delivery_time: optional(amount),
    unit: text.describe("minute, which is the default, hour or day"),
    color: text,
    shape: geoJson.describe("Stands in for the shape of the zone's only area"),
    branch: map(z.object({ id: integer })),
    areas: list(area),
  })
  .meta({ id: "Zone" });

export const shippingCountry = z.object({
  country: text,
  country_iso: z.string().regex(/^[A-Za-z]{2}$/),
  icon: text,
  fees_per_kg: optional(amount),
  fixed_fees: optional(amount),
  min_order: optional(amount),
  branch_id: integer,
});

export const zonesAnswer = z.object({
  zones: list(zone),
  countries: list(shippingCountry),
  shipping_form: addressForm,
});

export type ZonesAnswer = z.output<typeof zonesAnswer>;
export type WireZone = z.output<typeof zone>;
