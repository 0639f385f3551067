import { type AddressForm, forEachAddressField, typeNumberOf } from "~/domain/address";
import type { WirePlace } from "~/v5/contract/address";
import type { WireAddressForm } from "~/v5/contract/checkout";
import type { Text } from "~/v5/venue-file/values";
import type { StoredDestination } from "../db/tables/orders";

export function wirePlace(
  destination: StoredDestination | null,
  text: (value: Text) => string,
): WirePlace {
  return {
    area_id: destination?.areaId ?? null,
    area_name: text(destination?.areaName ?? ""),
    shipping_country: destination?.country ?? "",
    address: destination && {
      type: typeNumberOf(destination.address),
      ...forEachAddressField((field) => destination.address[field] ?? ""),
      ...destination.pin,
    },
  };
}

export function wireAddressForm({ asksForType, fields }: AddressForm): WireAddressForm {
  return {
    type: asksForType ? "residency" : "plain",
    ...forEachAddressField((field) => ({
      on: field in fields,
      required: fields[field] === "required",
    })),
  };
}
