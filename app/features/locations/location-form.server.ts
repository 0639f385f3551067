import { z } from "zod";
import type { SavedLocation } from "~/domain/account";
import type { AddressForm } from "~/domain/address";
import type { Whereabouts } from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import type { RequestContext } from "~/edge/context";
import { readablePhone } from "~/kit/customer-text.server";
import { parseForm, phoneField, textField, typedText } from "~/kit/forms.server";
import type { DeliveryShop } from "~/shop/guards.server";
import type { SelectOption } from "~/ui/field";
import type { AccountClient } from "~/v5/client/account-client.server";
import { addressValues } from "../checkout/address-names";
import { addressFrom, addressSchemas } from "../checkout/order-schema.server";
import { placeGroupsOf } from "../delivery/place-groups.server";

export interface LocationFormView {
  readonly id: number | undefined;
  /** An area's value is its id, and a country's is its code. */
  readonly places: readonly SelectOption[];
  readonly forms: Readonly<Record<"area" | "country", AddressForm>>;
  readonly saved: Readonly<Record<string, string | undefined>>;
}

function formsOf({ venue, delivery }: DeliveryShop): LocationFormView["forms"] {
  return {
    area: venue.delivery.form,
    country: delivery.coverage?.shippingForm ?? venue.delivery.form,
  };
}

function placeValue({ areaId, country }: Whereabouts): string {
  return country ?? String(areaId ?? "");
}

export function locationFormView(
  context: RequestContext,
  shop: DeliveryShop,
  edited: SavedLocation | undefined,
): LocationFormView {
  const { address = {}, whereabouts = shop.delivery.wanted } = edited ?? {};
  const place = placeValue(whereabouts);
  const places = placeGroupsOf(context, shop).flatMap(({ rows }) =>
    rows.map(({ value, name }) => ({ value, label: name })),
  );
  // The list has each name once, and this one may be another branch's.
  if (edited?.areaName && !places.some(({ value }) => value === place))
    places.push({ value: place, label: edited.areaName });
  const { compare } = new Intl.Collator(context.language, { numeric: true });
  const isCountry = ({ value }: SelectOption): number => Number(Number.isNaN(Number(value)));
  return {
    id: edited?.id,
    places: places.sort((a, b) => isCountry(a) - isCountry(b) || compare(a.label, b.label)),
    forms: formsOf(shop),
    saved: {
      label: edited?.label,
      place,
      phone: readablePhone(edited?.phone ?? ""),
      ...addressValues(address),
    },
  };
}

/** An edited location keeps its pin for as long as it keeps its area. */
export function locationIn(
  { t }: RequestContext,
  shop: DeliveryShop,
  form: FormData,
  edited: SavedLocation | undefined,
): Parameters<AccountClient["saveLocation"]>[0] {
  const place = String(form.get("place"));
  const country = /^[A-Z]{2}$/.test(place) ? place : undefined;
  const addressForm = formsOf(shop)[country ? "country" : "area"];
  const schema = z.object({
    label: textField(t, "locations.label", LIMITS.locationLabel),
    place: typedText.refine(
      (value) => /^([A-Z]{2}|\d{1,15})$/.test(value),
      t("problem.placeMissing"),
    ),
    ...addressSchemas(t, addressForm, form),
    phone: phoneField(t, shop.venue.country, false),
  });
  const { label, phone, ...fields } = parseForm(form, schema);
  const chosen = country ? { country } : { areaId: Number(place) };
  const whereabouts =
    edited && placeValue(edited.whereabouts) === place ? edited.whereabouts : chosen;
  return {
    id: edited?.id,
    label,
    whereabouts,
    address: addressFrom(addressForm, form, fields),
    phone,
  };
}
