import type { Period } from "./open-state";
import type { Order, OrderAccess } from "./order";
import type { PaymentMethod } from "./payment";
import type { Explanation } from "./reasons";
import type { ReserveType } from "./selling-type";
import type { Table } from "./venue";

/** v5's request statuses are 0 to 3. A cancellation takes an order's code, and the other two are Sufra's own. */
export const REQUEST_STATUS = {
  pending: 0,
  accepted: 1,
  rejected: 2,
  completed: 3,
  seated: 4,
  no_show: 8,
  cancelled: 9,
} as const;
export type RequestStatus = keyof typeof REQUEST_STATUS;

export function requestStatusOf(code: number): RequestStatus | undefined {
  return (Object.keys(REQUEST_STATUS) as RequestStatus[]).find(
    (name) => REQUEST_STATUS[name] === code,
  );
}

/** While it is, it holds its table. */
export function isStanding(status: RequestStatus | undefined): boolean {
  return status === "pending" || status === "accepted" || status === "seated";
}

export function nextRequestStatuses(status: RequestStatus): readonly RequestStatus[] {
  if (status === "pending") return ["accepted", "rejected", "cancelled"];
  if (status === "accepted") return ["seated", "completed", "no_show", "cancelled"];
  return status === "seated" ? ["completed"] : [];
}

export interface ReservationTerms {
  readonly types: readonly ReserveType[];
  readonly choosesTable: boolean;
  readonly ordersAhead: boolean;
  /** For an order that goes with a reservation. */
  readonly payments: readonly PaymentMethod[];
}

/** What a customer asks for. */
export interface Booking {
  readonly type: ReserveType;
  readonly party: number;
  readonly start: number;
  readonly tableId: number | undefined;
}

interface FreeTime extends Period {
  /** The free tables that seat the party. */
  readonly tableIds: readonly number[];
}

export interface FreeTimes {
  readonly largestParty: number;
  /** The days on which a reservation can start, as `YYYY-MM-DD`. */
  readonly dates: readonly string[];
  readonly date: string;
  readonly times: readonly FreeTime[];
}

export interface Reservation extends OrderAccess, Period {
  readonly number: number;
  readonly businessId: number;
  readonly branchId: number;
  readonly branchName: string;
  readonly customerId: number | undefined;
  readonly type: ReserveType;
  readonly status: RequestStatus;
  readonly party: number;
  readonly table: Table | undefined;
  readonly name: string;
  readonly phone: string;
  readonly note: string;
  readonly placedAt: number;
  /** The order that goes with it, which has the same secret. */
  readonly orderId: number | undefined;
  readonly orderNumber: number | undefined;
  readonly explanation: Explanation;
  readonly canUndo: boolean;
  readonly awaitsPayment: boolean;
  readonly canCancel: boolean;
}

export function isOrderFor(
  order: Order,
  branchId: number,
  { party, start, tableId = order.table?.id }: Booking,
): boolean {
  return (
    order.branchId === branchId &&
    order.party === party &&
    order.slot?.from === start &&
    order.table?.id === tableId
  );
}
