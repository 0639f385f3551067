import type { MessageKey } from "~/domain/messages";
import { isForLater, type Order, type OrderProgress, refundsOf } from "~/domain/order";
import { ARRIVAL_REPEAT_MS, hasEnded, isCalledOff, type OrderStatus } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { momentLabel } from "~/kit/time-labels.server";

export interface Step {
  readonly label: string;
  /** Empty for a step that is still to come. */
  readonly at: string;
}

const USUAL_PATH: readonly OrderStatus[] = ["accepted", "ready", "out", "delivered"];

/** The venue never saw an order that was not paid, whatever its status says. */
export function isUnpaid({ transaction }: OrderProgress): boolean {
  return isPayable(transaction?.state) || transaction?.state === "expired";
}

export function statusKey(order: OrderProgress, now: number): MessageKey {
  if (isUnpaid(order)) return isCalledOff(order.status) ? "order.notPaid" : "order.awaitingPayment";
  return isForLater(order, now) ? "order.confirmed" : stepKey(order, order.status);
}

function stepKey({ sellingType }: OrderProgress, status: OrderStatus): MessageKey {
  return status === "delivered" && sellingType !== "delivery"
    ? "order.completed"
    : `order.${status}`;
}

export function stepsOf(context: RequestContext, venue: Venue, order: OrderProgress): Step[] {
  const { status, timeline, sellingType, prepareAt } = order;
  if (isUnpaid(order)) return [];
  const step = (key: MessageKey, at?: number): Step => ({
    label: context.t(key),
    at: at === undefined ? "" : momentLabel(context, venue, at),
  });
  // An order for later is confirmed first, and prepared only once that is due.
  const reached = timeline.flatMap(({ status: each, at }, index) => {
    if (each !== "accepted" || at >= prepareAt) return step(stepKey(order, each), at);
    const hasBegun = prepareAt <= (timeline[index + 1]?.at ?? context.now);
    return [step("order.confirmed", at), ...(hasBegun ? [step("order.accepted", prepareAt)] : [])];
  });
  const next = isForLater(order, context.now) ? 0 : USUAL_PATH.indexOf(status) + 1;
  const toCome = isCalledOff(status)
    ? []
    : USUAL_PATH.slice(next).filter((each) => each !== "out" || sellingType === "delivery");
  return [...reached, ...toCome.map((each) => step(stepKey(order, each)))];
}

/** Whether a pickup's customer can ring the desk now. */
export function canSayArrived({ takesArrivals }: Venue, order: Order, now: number): boolean {
  const { sellingType, status, prepareAt, arrivedAt = 0 } = order;
  const isExpected =
    !hasEnded(status) && !isUnpaid(order) && (prepareAt <= now || status === "ready");
  return (
    takesArrivals &&
    sellingType === "car_pickup" &&
    isExpected &&
    now - arrivedAt >= ARRIVAL_REPEAT_MS
  );
}

/** It differs whenever the page would. Empty once nothing more is expected. */
export function progressVersion(venue: Venue, order: Order, now: number): string {
  const { status, transaction, promisedAt, amendments, canUndo } = order;
  const { onlinePending } = refundsOf(order);
  if (hasEnded(status) && !canUndo && onlinePending === 0) return "";
  const money = [
    transaction?.state,
    transaction?.hasFailedRefund,
    onlinePending,
    amendments.length,
  ];
  return [statusKey(order, now), promisedAt, canSayArrived(venue, order, now), ...money].join(" ");
}
