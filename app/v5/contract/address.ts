import { z } from "zod";
import { forEachAddressField } from "~/domain/address";
import { integer, optional, signedAmount, text } from "./values";

const address = z
  .object({
    type: optional(integer),
    ...forEachAddressField(() => text),
    lat: optional(signedAmount),
    lng: optional(signedAmount),
  })
  .meta({ id: "Address" });

export const storedPlaceFields = {
  area_id: optional(integer),
  area_name: text,
  shipping_country: text,
  address: optional(address),
};

export type WirePlace = z.output<z.ZodObject<typeof storedPlaceFields>>;
