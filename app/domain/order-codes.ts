import { MINUTE_MS } from "./duration";

export const ORDER_STATUS = {
  pending: 0,
  accepted: 1,
  rejected: 2,
  ready: 3,
  out: 4,
  delivered: 5,
  cancelled: 9,
  scheduled: 10,
} as const;

export type OrderStatus = keyof typeof ORDER_STATUS;

export const ENDED_STATUSES: number[] = [
  ORDER_STATUS.delivered,
  ORDER_STATUS.rejected,
  ORDER_STATUS.cancelled,
];

export const OPEN_STATUSES = Object.values(ORDER_STATUS).filter(
  (status) => !ENDED_STATUSES.includes(status),
);

export function orderStatusOf(code: number): OrderStatus | undefined {
  return (Object.keys(ORDER_STATUS) as OrderStatus[]).find((name) => ORDER_STATUS[name] === code);
}

const NEXT: Readonly<Record<OrderStatus, readonly OrderStatus[]>> = {
  scheduled: ["pending", "accepted", "rejected", "cancelled"],
  pending: ["accepted", "rejected", "cancelled"],
  accepted: ["ready", "cancelled"],
  ready: ["out", "delivered", "cancelled"],
  out: ["delivered", "cancelled"],
  delivered: [],
  rejected: [],
  cancelled: [],
};

export function nextStatuses(status: OrderStatus): readonly OrderStatus[] {
  return NEXT[status];
}

export function isUnanswered(status: OrderStatus | undefined): boolean {
  return status === "pending" || status === "scheduled";
}

export function hasEnded(status: OrderStatus): boolean {
  return ENDED_STATUSES.includes(ORDER_STATUS[status]);
}

/** Until it has left the venue's hands, its time can still slip. */
export function canBeDelayed(status: OrderStatus): boolean {
  return status === "accepted" || status === "ready" || status === "out";
}

export function customerMayCancel(status: OrderStatus): boolean {
  return isUnanswered(status);
}

/** It will not be made, and all that it took is given back. */
export function isCalledOff(status: OrderStatus): boolean {
  return status === "rejected" || status === "cancelled";
}

/** How long a customer who is outside waits before they can ring the desk again. */
export const ARRIVAL_REPEAT_MS = 3 * MINUTE_MS;
