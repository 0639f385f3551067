import type { Language } from "~/domain/language";
import { customerMayCancel, orderStatusOf } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { REQUEST_STATUS } from "~/domain/reservation";
import { RESERVE_TYPES } from "~/domain/selling-type";
import type { WireReservation } from "~/v5/contract/reservation";
import type { WireRestaurant } from "~/v5/contract/restaurant";
import type { Branch } from "../venues/find-branch";
import { storedTextIn } from "../venues/presenter";
import { roomAt } from "./availability";
import type { StoredReservation } from "./find-reservation";
import { canUndoReservation } from "./undo";

/** Until it starts, unless the kitchen has taken its order on. */
export function customerMayCancelReservation({
  status,
  startsAt,
  orderStatus,
}: StoredReservation): boolean {
  const isOrderFree =
    orderStatus === null || customerMayCancel(orderStatusOf(orderStatus) ?? "accepted");
  const isExpected = status === REQUEST_STATUS.pending || status === REQUEST_STATUS.accepted;
  return isExpected && Date.now() < startsAt && isOrderFree;
}

export function wireReservation(
  reservation: StoredReservation,
  language: Language | undefined,
): WireReservation {
  const text = storedTextIn(language, reservation);
  const { id, ref, number, status, type, table, name, phone, comment } = reservation;
  return {
    id,
    ref,
    number,
    status,
    type,
    name,
    phone,
    comment,
    user_id: reservation.businessId,
    branch_id: reservation.branchId,
    branch_name: text(reservation.branchName),
    customer_id: reservation.customerId,
    users: reservation.party,
    from: new Date(reservation.startsAt).toISOString(),
    to: new Date(reservation.endsAt).toISOString(),
    table: table && { ...table, name: text(table.name) },
    created_at: reservation.createdAt,
    order_id: reservation.orderId,
    order_number: reservation.orderNumber,
    reason: reservation.reason ?? "",
    reason_note: reservation.reasonNote,
    can_undo: canUndoReservation(reservation),
    awaits_payment: isPayable(reservation.paymentState ?? undefined),
    can_cancel: customerMayCancelReservation(reservation),
  };
}

export function wireReservationSettings(branch: Branch): WireRestaurant["reservation"] {
  const types = RESERVE_TYPES.filter((type) => roomAt(branch, type));
  const { reservations: terms, payments } = branch.file;
  return {
    enabled: types.length > 0,
    with_table: terms?.choose_table ?? false,
    type: terms?.order_ahead ? 2 : 1,
    max_users: terms?.max_party ?? 1,
    min_advance: terms?.min_advance ?? 0,
    reserve_types: types,
    cash: (terms?.cash ?? false) && payments.includes("cash"),
    credit: terms?.credit ?? false,
  };
}
