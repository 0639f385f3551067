import type { AddressForm } from "~/domain/address";
import type { Scheduling } from "~/domain/schedule";
import { type SellingType, TYPES_AS_SHOWN } from "~/domain/selling-type";
import type { Branch } from "./find-branch";

export function typesAt({ file, settings }: Branch): SellingType[] {
  return TYPES_AS_SHOWN.filter(
    (type) => file.selling[type] && (settings.types?.includes(type) ?? true),
  );
}

export function schedulingAt({ file }: Branch, type: SellingType): Scheduling | undefined {
  const terms = file.selling[type]?.scheduling;
  return (
    terms && {
      isOnly: terms.only,
      minAdvanceMinutes: terms.min_advance,
      maxAdvanceMinutes: terms.max_advance,
      appliesOn: terms.applies_on,
    }
  );
}

export function addressFormAt({ file }: Branch, purpose: "delivery" | "shipping"): AddressForm {
  const { form, fields = {}, shipping_fields = {} } = file.selling.delivery ?? {};
  return purpose === "shipping"
    ? { asksForType: false, fields: shipping_fields }
    : { asksForType: form === "residency", fields };
}

export function pauseOf({ pausedUntil }: Branch): string | null {
  return pausedUntil > Date.now() ? new Date(pausedUntil).toISOString() : null;
}

/** How many people the branch can see at once. Appointments and service orders share these places. */
export function servicePlacesAt({ file: { reservations }, settings }: Branch): number | undefined {
  return settings.reservations && reservations?.of.includes("service")
    ? reservations.places
    : undefined;
}

export function hasTabsAt({ file, settings }: Branch): boolean {
  return file.selling.dinein?.tab === true && settings.tables.length > 0;
}
