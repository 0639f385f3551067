import type { SavedLocation } from "~/domain/account";
import {
  ADDRESS_TYPES,
  type AddressForm,
  addressProblems,
  fitToForm,
  forEachAddressField,
  limitOf,
} from "~/domain/address";
import type { Whereabouts } from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import type { RequestContext } from "~/edge/context";
import { readablePhone } from "~/kit/customer-text.server";
import { FieldReader } from "~/kit/forms.server";
import type { DeliveryShop } from "~/shop/guards.server";
import type { SelectOption } from "~/ui/field";
import type { AccountClient } from "~/v5/client/account-client.server";
import { addressFieldName, addressValues } from "../checkout/address-names";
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
  const fields = new FieldReader(t, form);
  const label = fields.text("label", "locations.label", LIMITS.locationLabel);
  const place = String(form.get("place"));
  const country = /^[A-Z]{2}$/.test(place) ? place : undefined;
  if (!country && !/^\d{1,15}$/.test(place)) fields.refuse("place", t("problem.placeMissing"));

  const addressForm = formsOf(shop)[country ? "country" : "area"];
  const address = {
    type: ADDRESS_TYPES.find((each) => each === form.get("addressType")),
    ...forEachAddressField((field) =>
      fields.text(addressFieldName(field), `address.${field}`, limitOf(field)),
    ),
  };
  for (const { field, code } of addressProblems(addressForm, address)) {
    fields.refuse(
      addressFieldName(field),
      t(`problem.address_${code}`, { name: t(`address.${field}`) }),
    );
  }
  const phone = fields.phone(shop.venue.country, false);
  fields.requireValid();
  const chosen = country ? { country } : { areaId: Number(place) };
  const whereabouts =
    edited && placeValue(edited.whereabouts) === place ? edited.whereabouts : chosen;
  return { id: edited?.id, label, whereabouts, address: fitToForm(addressForm, address), phone };
}
