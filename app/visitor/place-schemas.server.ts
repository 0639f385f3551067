// How the cookies hold a place and its address.
import { z } from "zod";
import { ADDRESS_TYPES, forEachAddressField } from "~/domain/address";

const id = z.int();

export const whereabouts = z.object({
  areaId: id.optional(),
  pin: z.object({ lat: z.number(), lng: z.number() }).optional(),
  country: z.string().optional(),
});

export const address = z.object({
  type: z.enum(ADDRESS_TYPES).optional(),
  ...forEachAddressField(() => z.string().optional()),
});

export const place = z.object({ whereabouts, address });

/** The account's location that a place follows. */
export const location = z.union([id, z.literal("default")]).optional();

export const typedPlace = place.extend({
  /** With this, `address` is only what was changed in that version of an account's location. */
  over: z.object({ id, version: z.string() }).optional(),
});
