import { LIMITS } from "~/domain/limits";
import {
  type FreeTimes,
  type Reservation,
  type ReservationTerms,
  requestStatusOf,
} from "~/domain/reservation";
import { isReserveType } from "~/domain/selling-type";
import {
  freeTimesAnswer,
  reservationAnswer,
  reservationsAnswer,
  type WireReservation,
} from "../contract/reservation";
import type { WireRestaurant } from "../contract/restaurant";
import { toPayments } from "./checkout";
import { toExplanation } from "./order";
import { toPeriod } from "./shifts";

const WITH_ORDER = 2;

export function toReservationTerms({
  reservation,
  payment_methods,
  enable_cart,
}: WireRestaurant): ReservationTerms | undefined {
  if (!reservation.enabled) return undefined;
  const types = reservation.reserve_types.filter(isReserveType);
  return {
    types: types.length > 0 ? types : ["reserv_dinein"],
    choosesTable: reservation.with_table,
    ordersAhead: reservation.type === WITH_ORDER && enable_cart,
    payments: toPayments(payment_methods, reservation),
  };
}

export function readFreeTimes(answer: unknown): FreeTimes {
  const { max_users, dates, date, times } = freeTimesAnswer.parse(answer);
  return {
    largestParty: Math.min(max_users || 1, LIMITS.party),
    dates,
    date,
    times: times.map((time) => ({ ...toPeriod(time), tableIds: time.table_ids })),
  };
}

export function readReservation(answer: unknown): Reservation {
  return toReservation(reservationAnswer.parse(answer).reservation);
}

export function readReservations(answer: unknown): {
  reservations: Reservation[];
  hasMore: boolean;
} {
  const { reservations, has_more } = reservationsAnswer.parse(answer);
  return { reservations: reservations.map(toReservation), hasMore: has_more };
}

export function toReservation(wire: WireReservation): Reservation {
  return {
    ...toPeriod(wire),
    id: wire.id,
    secret: wire.ref,
    number: wire.number,
    businessId: wire.user_id,
    branchId: wire.branch_id,
    branchName: wire.branch_name,
    customerId: wire.customer_id ?? undefined,
    type: wire.type,
    status: requestStatusOf(wire.status) ?? "pending",
    party: wire.users,
    table: wire.table ?? undefined,
    name: wire.name,
    phone: wire.phone,
    note: wire.comment,
    placedAt: Date.parse(wire.created_at),
    orderId: wire.order_id ?? undefined,
    orderNumber: wire.order_number ?? undefined,
    explanation: toExplanation(wire),
    canUndo: wire.can_undo,
    awaitsPayment: wire.awaits_payment,
    canCancel: wire.can_cancel,
  };
}
