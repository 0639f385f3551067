import type { AddressForm } from "./address";
import type { Money } from "./money";
import type { DeliveryTerms } from "./pricing/delivery-fee";
import { holds, type Pin, type Shape } from "./shape";

export const DEFAULT_DELIVERY_MINUTES = 30;

export interface Area {
  readonly id: number;
  readonly name: string;
  /** Its names in the venue's other languages, by which it can also be found. */
  readonly otherNames: readonly string[];
  readonly parentName: string;
  /** Without a polygon, it can only be chosen by name. */
  readonly shape: Shape | undefined;
}

export interface Zone {
  readonly id: number;
  readonly branchId: number;
  readonly name: string;
  readonly colour: string;
  readonly fee: Money;
  readonly minimumOrder: Money;
  /** From this subtotal on, there is no fee. */
  readonly freeOver?: Money | undefined;
  readonly minutes: number;
  readonly areas: readonly Area[];
}

export interface ShippingCountry extends Required<Omit<DeliveryTerms, "freeOver">> {
  /** ISO 3166, in capitals. */
  readonly code: string;
  readonly name: string;
  readonly branchId: number;
}

/** Where the branches of a business deliver. Hidden zones are already left out. */
export interface Coverage {
  readonly zones: readonly Zone[];
  readonly countries: readonly ShippingCountry[];
  readonly shippingForm: AddressForm;
}

export interface ServedArea {
  readonly zone: Zone;
  readonly area: Area;
}

export function servedAreas(zones: readonly Zone[]): ServedArea[] {
  return bestFirst(zones).flatMap((zone) => zone.areas.map((area) => ({ zone, area })));
}

function bestFirst(zones: readonly Zone[]): Zone[] {
  return [...zones].sort(
    (a, b) =>
      a.fee - b.fee || a.minimumOrder - b.minimumOrder || a.minutes - b.minutes || a.id - b.id,
  );
}

/** An area may be listed in several zones. */
export function areaWithId(zones: readonly Zone[], id: number | undefined): ServedArea | undefined {
  for (const zone of bestFirst(zones)) {
    const area = zone.areas.find((each) => each.id === id);
    if (area) return { zone, area };
  }
  return undefined;
}

/** The best of the zones that hold the pin: by fee, then minimum, then time, then id. */
export function areaAtPin(zones: readonly Zone[], pin: Pin): ServedArea | undefined {
  for (const zone of bestFirst(zones)) {
    const area = zone.areas.find(({ shape }) => holds(shape, pin));
    if (area) return { zone, area };
  }
  return undefined;
}

/**
 * A pin decides the zone, and without one the named area does. The area keeps its name only while
 * it holds the pin, so that a near pin cannot buy a far address its fee.
 */
export function locate(
  zones: readonly Zone[],
  areaId: number | undefined,
  pin: Pin | undefined,
): ServedArea | undefined {
  const named = areaWithId(zones, areaId);
  if (!pin) return named;
  const inside = areaAtPin(zones, pin);
  return inside && named && holds(named.area.shape, pin) ? { ...inside, area: named.area } : inside;
}
