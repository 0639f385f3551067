import type { Translate } from "~/domain/messages";
import { isReserveType, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import { reservePath, venuePath } from "./paths";

/** Pickup is one type. It is called car pickup where the venue asks for the car. */
export type TypeKind = Way | "pickup";

export interface TypeChoice {
  readonly kind: TypeKind;
  readonly name: string;
  readonly hint: string;
  readonly href: string;
}

export function typeChoice(t: Translate, venue: Venue, type: Way): TypeChoice {
  const kind = type === "car_pickup" && !venue.asksForCar ? "pickup" : type;
  const href = isReserveType(type)
    ? reservePath(venue.referenceId, type)
    : venuePath(venue.referenceId, type);
  return { kind, name: t(`type.${kind}`), hint: t(`type.${kind}Hint`), href };
}

export function reserveChoices(t: Translate, venue: Venue): TypeChoice[] {
  return (venue.reservations?.types ?? []).map((type) => typeChoice(t, venue, type));
}
