import type { AddressForm } from "~/domain/address";
import type { PaymentMethod } from "~/domain/payment";
import { type Phone, parsePhone } from "~/domain/phone";
import { isReserveType } from "~/domain/selling-type";
import type { Table } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { tablesOf } from "../plan/table.server";
import type { Shop } from "../venue/shop.server";

/** What this venue asks for this type of order, beside a name and a phone number. */
export interface Questions {
  readonly asksForCar: boolean;
  readonly tables: readonly Table[];
  readonly addressForm: AddressForm | undefined;
  readonly takesGifts: boolean;
  readonly payments: readonly PaymentMethod[];
  /** Where a number with no country code may be from, the likeliest first. */
  readonly countries: readonly [string, ...string[]];
}

export async function questionsOf(
  context: RequestContext,
  { venue, way, type, delivery }: Shop,
): Promise<Questions> {
  const abroad = delivery?.destination?.country?.code;
  return {
    asksForCar: type === "car_pickup" && venue.asksForCar,
    tables: way === "dinein" ? await tablesOf(context, venue) : [],
    addressForm: abroad ? delivery?.coverage?.shippingForm : delivery && venue.delivery.form,
    takesGifts: type === "delivery" && venue.delivery.takesGifts,
    payments: (isReserveType(way) ? venue.reservations : venue.checkout[type])?.payments ?? [],
    countries: abroad ? [venue.country, abroad] : [venue.country],
  };
}

/** A gift's recipient is likelier to be where it is going. */
export function phoneFrom(
  typed: string,
  { countries }: Questions,
  isRecipient = false,
): Phone | undefined {
  return (isRecipient ? [...countries].reverse() : countries)
    .map((country) => parsePhone(typed, country))
    .find(Boolean);
}
