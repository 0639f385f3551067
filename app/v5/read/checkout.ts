import { ADDRESS_FIELDS, type AddressForm } from "~/domain/address";
import { inMinutes } from "~/domain/duration";
import { type Currency, fromDecimal } from "~/domain/money";
import {
  allowedPayments,
  isOnline,
  type OnlineTerms,
  type PaymentMethod,
  paymentMethodOf,
} from "~/domain/payment";
import { DEFAULT_MAX_ADVANCE_MINUTES, type Scheduling } from "~/domain/schedule";
import type { CheckoutSettings } from "~/domain/venue";
import type { WireAddressForm, WireCheckout } from "../contract/checkout";
import type { WireRestaurant } from "../contract/restaurant";

export function toCheckoutSettings(
  wire: WireCheckout,
  paymentTypes: readonly number[],
): CheckoutSettings {
  return {
    payments: toPayments(paymentTypes, wire),
    scheduling: toScheduling(wire.scheduled_orders),
    serviceChargePercent: wire.service_charge ?? 0,
  };
}

export function toPayments(
  paymentTypes: readonly number[],
  allowed: Pick<WireCheckout, "cash" | "credit">,
): PaymentMethod[] {
  const taken = paymentTypes.flatMap((type) => paymentMethodOf(type) ?? []);
  return allowedPayments(paymentTypes.length > 0 ? taken : ["cash"], allowed);
}

function toScheduling(wire: WireCheckout["scheduled_orders"]): Scheduling | undefined {
  const minutes = (advance: typeof wire.min_advance): number =>
    advance ? inMinutes(advance.interval, advance.scale) : 0;
  if (!wire.on) return undefined;
  return {
    isOnly: wire.only_schedule,
    minAdvanceMinutes: minutes(wire.min_advance),
    maxAdvanceMinutes: minutes(wire.max_advance) || DEFAULT_MAX_ADVANCE_MINUTES,
    appliesOn: wire.apply_on_starting_or_ending === "ending" ? "ending" : "starting",
  };
}

/** A form with no field on could not take an address, so it gets the usual ones. */
export function toAddressForm(wire: WireAddressForm, usual: AddressForm): AddressForm {
  const fields = ADDRESS_FIELDS.filter((field) => wire[field].on).map((field) => [
    field,
    wire[field].required ? "required" : "optional",
  ]);
  return {
    asksForType: wire.type ? wire.type === "residency" : usual.asksForType,
    fields: fields.length > 0 ? Object.fromEntries(fields) : usual.fields,
  };
}

export function toOnlineTerms(
  { payment_methods, online_terms }: WireRestaurant,
  currency: Currency,
): OnlineTerms[] {
  const stated =
    online_terms.length > 0
      ? online_terms
      : payment_methods.map((type) => ({ payment_type: type, step: 0, minimum: 0 }));
  return stated.flatMap(({ payment_type, step, minimum }) => {
    const method = paymentMethodOf(payment_type);
    return isOnline(method)
      ? {
          method,
          step: fromDecimal(step, currency) || 1,
          minimum: fromDecimal(minimum, currency) || 1,
        }
      : [];
  });
}
