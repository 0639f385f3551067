import type { z } from "zod";
import { type Address, fieldsOf, typeNumberOf } from "~/domain/address";
import type { CheckedChoice } from "~/domain/choice";
import type { Car, Gift } from "~/domain/customer";
import type { Whereabouts } from "~/domain/destination";
import { type Money, toDecimal } from "~/domain/money";
import type { Membership } from "~/domain/party";
import type { Phone } from "~/domain/phone";
import type { LinePrices } from "~/domain/pricing/price-order";
import type { Booking } from "~/domain/reservation";
import type { SellingType } from "~/domain/selling-type";
import type { Pin } from "~/domain/shape";
import type { Venue } from "~/domain/venue";
import type { orderRequest, quoteRequest } from "../contract/order-request";
import type { BookingRequest } from "../contract/reservation-request";

export interface Basket {
  readonly venue: Venue;
  readonly sellingType: SellingType;
  readonly lines: readonly (CheckedChoice & LinePrices)[];
  /** The group that the lines are of, and the places of those that it goes without. */
  readonly group:
    | (Membership & { readonly revision: number; readonly leftOut: readonly number[] })
    | undefined;
  readonly couponCode: string;
  readonly tip: Money;
  readonly paymentType: number;
  readonly whereabouts: Whereabouts;
  readonly deliveryFee: Money;
  /** The start of a slot. */
  readonly scheduledAt: number | undefined;
  /** The reservation that the order is to go with. */
  readonly booking: Booking | undefined;
}

export interface OrderDraft extends Basket {
  /** "open" opens one. A member's further round has the name and the table that the tab holds. */
  readonly tab: "open" | Membership | undefined;
  readonly name: string;
  readonly phone: Phone | undefined;
  readonly car: Car | undefined;
  readonly address: Address | undefined;
  readonly gift: Gift | undefined;
  readonly tableId: number | undefined;
  readonly note: string;
  readonly useWallet: boolean;
  readonly phoneProof: string | undefined;
  readonly expectedTotal: Money;
  readonly expectedDue: Money;
  readonly idempotencyKey: string;
}

/** Prices are sent because v5 has fields for them. The bundled API does not read them. */
export function quoteBody(basket: Basket): z.input<typeof quoteRequest> {
  const decimal = (amount: Money): number => toDecimal(amount, basket.venue.currency);
  const { areaId, pin, country } = basket.whereabouts;
  const { group } = basket;
  return {
    branch_id: basket.venue.branchId,
    selling_types: basket.sellingType,
    group: group && {
      id: group.id,
      ref: group.secret,
      revision: group.revision,
      left_out: [...group.leftOut],
    },
    order_lines: group
      ? undefined
      : basket.lines.map((line) => ({
          item_id: line.itemId,
          quantity: line.count,
          price_label_id: line.label.id,
          modifiers: line.modifiers.map(({ id }) => id).join(","),
          modifiers_details: line.modifiers.map(({ id, quantity, price }) => ({
            id,
            quantity,
            price: decimal(price),
          })),
          comment: line.choice.note,
          unit_price: decimal(line.unitPrice),
          total_price: decimal(line.total),
          discount_id: line.discountId ?? null,
          weight: line.label.weight,
          shippingWeight: line.label.shippingWeight,
          isQty: line.label.unit === "",
          provider: null,
          provider_id: null,
        })),
    coupon_code: basket.couponCode || null,
    fees: decimal(basket.deliveryFee),
    area_id: areaId,
    shipping_country: country,
    address: pin,
    scheduled_at: basket.scheduledAt ? new Date(basket.scheduledAt).toISOString() : undefined,
    tip: decimal(basket.tip),
    payment_type: basket.paymentType,
    reservation: basket.booking && bookingBody(basket.booking),
  };
}

export function bookingBody({ type, party, start, tableId }: Booking): BookingRequest {
  return { type, users: party, starts_at: new Date(start).toISOString(), table_id: tableId };
}

export function orderBody(draft: OrderDraft): z.input<typeof orderRequest> {
  const { tab } = draft;
  return {
    ...quoteBody(draft),
    branch_id: draft.venue.branchId,
    priority: 0,
    // Left out where there is none, since a server that keeps no tabs would refuse the fields.
    ...(tab === "open" ? { open_tab: true } : tab && { tab: { id: tab.id, ref: tab.secret } }),
    name: draft.name || undefined,
    phone: draft.phone?.e164,
    dial_code: draft.phone?.dialCode,
    car: draft.car,
    address: draft.address && addressBody(draft.address, draft.whereabouts.pin),
    gift: draft.gift,
    table_id: draft.tableId,
    comment: draft.note,
    notes: "",
    expected_total: toDecimal(draft.expectedTotal, draft.venue.currency),
    expected_due: toDecimal(draft.expectedDue, draft.venue.currency),
    use_wallet: draft.useWallet,
    phone_proof: draft.phoneProof,
    idempotency_key: draft.idempotencyKey,
  };
}

export function addressBody(
  address: Address,
  pin: Pin | undefined,
): z.input<typeof orderRequest>["address"] {
  return { ...fieldsOf(address), type: typeNumberOf(address), ...pin };
}
