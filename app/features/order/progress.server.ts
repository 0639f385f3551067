import type { MessageKey } from "~/domain/messages";
import type { Order } from "~/domain/order";
import { isCalledOff, nextStatuses, type OrderStatus } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { clockLabel } from "~/kit/time-labels.server";

export interface Step {
  readonly label: string;
  /** Empty for a step that is still to come. */
  readonly at: string;
}

const USUAL_PATH: readonly OrderStatus[] = ["accepted", "ready", "out", "delivered"];

/** The venue never saw an order that was not paid, whatever its status says. */
export function isUnpaid({ transaction }: Order): boolean {
  return isPayable(transaction?.state) || transaction?.state === "expired";
}

export function statusKey(order: Order, status = order.status): MessageKey {
  if (isUnpaid(order)) return isCalledOff(order.status) ? "order.notPaid" : "order.awaitingPayment";
  return status === "delivered" && order.sellingType !== "delivery"
    ? "order.completed"
    : `order.${status}`;
}

export function stepsOf(context: RequestContext, venue: Venue, order: Order): Step[] {
  const { status, timeline, sellingType } = order;
  if (isUnpaid(order)) return [];
  const toCome = isCalledOff(status)
    ? []
    : USUAL_PATH.slice(USUAL_PATH.indexOf(status) + 1).filter(
        (each) => each !== "out" || sellingType === "delivery",
      );
  return [
    ...timeline.map((event) => ({
      label: context.t(statusKey(order, event.status)),
      at: clockLabel(context, venue, event.at),
    })),
    ...toCome.map((each) => ({ label: context.t(statusKey(order, each)), at: "" })),
  ];
}

/** It differs whenever the page would. Empty once nothing more can happen. */
export function progressVersion({ status, transaction }: Order): string {
  const canChange = nextStatuses(status).length > 0 || transaction?.state === "refunding";
  return canChange ? `${status} ${transaction?.state}` : "";
}
