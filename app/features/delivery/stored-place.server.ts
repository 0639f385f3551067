import { z } from "zod";
import { ADDRESS_TYPES, type Address, forEachAddressField } from "~/domain/address";
import type { Whereabouts } from "~/domain/destination";

export interface Place {
  readonly whereabouts: Whereabouts;
  readonly address: Address;
}

export const whereabouts = z.object({
  areaId: z.int().optional(),
  pin: z.object({ lat: z.number(), lng: z.number() }).optional(),
  country: z.string().optional(),
});

export const address = z.object({
  type: z.enum(ADDRESS_TYPES).optional(),
  ...forEachAddressField(() => z.string().optional()),
});

export const storedPlace = z.object({ whereabouts, address });
