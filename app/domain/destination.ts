import type { Address } from "./address";
import type { DeliveryTerms } from "./pricing/delivery-fee";
import { centreOf, holds, type Pin } from "./shape";
import {
  type Area,
  type Coverage,
  locate,
  type ServedArea,
  type ShippingCountry,
  servedAreas,
} from "./zones";

/** Where a customer says that they are. A country means shipping, whatever else is given. */
export interface Whereabouts {
  readonly areaId?: number | undefined;
  readonly pin?: Pin | undefined;
  readonly country?: string | undefined;
}

/** An address means something only at its own whereabouts. */
export interface Place {
  readonly whereabouts: Whereabouts;
  readonly address: Address;
}

export type Destination =
  | (ServedArea & { readonly pin: Pin | undefined; readonly country?: undefined })
  | {
      readonly country: ShippingCountry;
      readonly zone?: undefined;
      readonly area?: undefined;
      readonly pin?: undefined;
    };

export type Reach = Pick<Coverage, "zones" | "countries">;

export function reachOf({ zones, countries }: Reach, branchId: number): Reach {
  const isOwn = (entry: { branchId: number }): boolean => entry.branchId === branchId;
  return { zones: zones.filter(isOwn), countries: countries.filter(isOwn) };
}

/** Nothing, if the place is out of reach. */
export function destinationFor(
  { zones, countries }: Reach,
  { areaId, pin, country: code }: Whereabouts,
): Destination | undefined {
  if (code) {
    const country = countries.find((each) => each.code === code);
    return country && { country };
  }
  const served = locate(zones, areaId, pin);
  return served && { ...served, pin };
}

export function isStated({ areaId, pin, country }: Whereabouts): boolean {
  return areaId !== undefined || pin !== undefined || Boolean(country);
}

/** About a hundred metres. */
const SAME_PLACE_DEGREES = 0.001;

/** In one area or country, and not pinned to different streets. */
export function isSamePlace(a: Whereabouts, b: Whereabouts): boolean {
  const gap = a.pin && b.pin ? Math.hypot(a.pin.lat - b.pin.lat, a.pin.lng - b.pin.lng) : 0;
  return a.areaId === b.areaId && a.country === b.country && gap < SAME_PLACE_DEGREES;
}

/** One place, whichever zones and branches list it under ids of their own. */
export function placeKey({ country, area }: Destination): string {
  return country ? country.code : `${area.parentName}/${area.name}`;
}

/** The place as this branch knows it, since each branch lists an area under an id of its own. */
export function destinationAt(
  coverage: Reach,
  branchId: number,
  whereabouts: Whereabouts,
): Destination | undefined {
  const reach = reachOf(coverage, branchId);
  const own = destinationFor(reach, whereabouts);
  const elsewhere = own || whereabouts.pin ? undefined : destinationFor(coverage, whereabouts);
  if (!elsewhere) return own;
  return servedAreas(reach.zones)
    .map((served) => ({ ...served, pin: undefined }))
    .find((each) => placeKey(each) === placeKey(elsewhere));
}

export function whereaboutsOf({ area, pin, country }: Destination): Whereabouts {
  return { areaId: area?.id, pin, country: country?.code };
}

export function branchServing({ zone, country }: Destination): number {
  return (country ?? zone).branchId;
}

/** Until the place is known, a delivery shows no fee and no minimum. */
export function termsOf(
  destination: Destination | undefined,
): DeliveryTerms & Required<Omit<DeliveryTerms, "freeOver">> {
  const { fee = 0, minimumOrder = 0, freeOver } = destination?.zone ?? {};
  return destination?.country ?? { fixedFee: fee, feePerKg: 0, minimumOrder, freeOver };
}

/**
 * The pin of a customer who names an area. One that lies outside the area moves to its centre,
 * unless the area has none, or an address from a link says where they are.
 */
export function pinForArea(
  { shape }: Area,
  pin: Pin | undefined,
  hasLinkedAddress: boolean,
): Pin | undefined {
  if (!pin || holds(shape, pin)) return pin;
  return shape && shape.type !== "Point" && !hasLinkedAddress ? centreOf(shape) : undefined;
}
