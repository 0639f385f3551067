import { HOUR_MS, MINUTE_MS } from "~/domain/duration";
import { isForLater, type Order } from "~/domain/order";
import {
  isCalledOff,
  isUnanswered,
  nextStatuses,
  ORDER_STATUS,
  type OrderStatus,
} from "~/domain/order-codes";
import {
  nextRequestStatuses,
  REQUEST_STATUS,
  type RequestStatus,
  type Reservation,
} from "~/domain/reservation";
import type { RequestContext } from "~/edge/context";
import { momentLabel } from "~/kit/time-labels.server";
import type { DeskBranch } from "./guards.server";

export interface Move {
  readonly status: number;
  readonly label: string;
  /** For one that needs a second tap: what it will do, or that it is early. */
  readonly warning?: string | undefined;
  readonly isEarly?: boolean;
  /** It turns the customer down, so it takes a reason. */
  readonly takesReason?: boolean;
  /** It accepts an order for now, and promises it this far ahead unless staff choose otherwise. */
  readonly promise?: { readonly label: string; readonly minutes: number };
}

/** For an order whose dishes and zone give no estimate. */
const USUAL_MINUTES = 20;
/** Guests do come early, but not by more than this. */
const EARLY_ARRIVAL_MS = HOUR_MS;

export function orderMoves(
  context: RequestContext,
  { venue, features }: DeskBranch,
  order: Order,
): Move[] {
  const { t, now } = context;
  const { status, sellingType, slot, promisedAt, placedAt, destination } = order;
  const isDelivery = sellingType === "delivery";
  const estimate = promisedAt ? Math.ceil((promisedAt - placedAt) / MINUTE_MS) : USUAL_MINUTES;
  const promise = { label: t(isDelivery ? "desk.arrivesIn" : "desk.readyIn"), minutes: estimate };
  const canPromise = features.includes("promises") && !slot && !destination?.country;
  const offered = nextStatuses(status).filter((to) => {
    if (to === "cancelled") return !isUnanswered(status);
    return to !== "pending" && (to !== "out" || isDelivery);
  });
  return offered.map((to) => {
    const label =
      to === "delivered" && !isDelivery
        ? t("desk.handedOver")
        : t(`desk.to_${to as Exclude<OrderStatus, "pending" | "scheduled">}`);
    const move = { status: ORDER_STATUS[to], label };
    if (isCalledOff(to)) {
      const warning = t(
        order.tab
          ? "table.cancelText"
          : order.reservationId
            ? "desk.bothWarning"
            : "desk.orderWarning",
      );
      return { ...move, warning, takesReason: features.includes("reasons") };
    }
    if (slot && isForLater(order, now))
      return {
        ...move,
        isEarly: true,
        warning: t("desk.tooEarly", { time: momentLabel(context, venue, slot.from) }),
      };
    return to === "accepted" && canPromise ? { ...move, promise } : move;
  });
}

export function reservationMoves(
  context: RequestContext,
  { venue, features }: DeskBranch,
  { status, from, orderId }: Reservation,
): Move[] {
  const { t, now } = context;
  const offered = nextRequestStatuses(status).filter((to) => {
    if (to === "seated" || to === "no_show") return features.includes("reservations");
    return to !== "cancelled" || status !== "pending";
  });
  return offered.map((to) => {
    const move = {
      status: REQUEST_STATUS[to],
      label: t(`desk.to_${to as Exclude<RequestStatus, "pending">}`),
    };
    if (to === "rejected" || to === "cancelled") {
      const warning = t(orderId ? "desk.bothWarning" : "desk.reservationWarning");
      return { ...move, warning, takesReason: features.includes("reasons") };
    }
    const isEarly = status === "accepted" && now < from - (to === "seated" ? EARLY_ARRIVAL_MS : 0);
    return isEarly
      ? {
          ...move,
          isEarly: true,
          warning: t("desk.tooEarly", { time: momentLabel(context, venue, from) }),
        }
      : move;
  });
}
