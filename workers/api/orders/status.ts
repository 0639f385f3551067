import { and, eq, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import {
  customerMayCancel,
  hasEnded,
  isCalledOff,
  nextStatuses,
  ORDER_STATUS,
  type OrderStatus,
  orderStatusOf,
} from "~/domain/order-codes";
import { nextRequestStatuses, requestStatusOf } from "~/domain/reservation";
import { changeAsRead, type Statement } from "../db/batch";
import { couponUses, orders, slotBookings } from "../db/tables/orders";
import { holds } from "../db/tables/reservations";
import { paymentCalledOff } from "../ledger/payments";
import { walletChange } from "../ledger/wallet";
import { enqueue } from "../outbox/enqueue";
import { ringDesks, tellCustomer } from "../outbox/notifications";
import { enqueueWebhooks } from "../outbox/webhook-events";
import { type Move, reservationChange } from "../reservations/change";
import { Refused } from "../runtime/refused";
import { stockReturned } from "../stock/counts";
import { cashbackChange, cashbackOf } from "./cashback";
import { canUndo, orderEvent, timelineOf, wasJustTold } from "./events";
import { figuresOf } from "./figures";
import { requireOrder, type StoredOrder } from "./find-order";
import { creditNoteIssue } from "./invoices";
import { tabFollowing } from "./rounds";

export interface OrderMove extends Move {
  /** How far ahead an order for now is promised, as it is accepted. */
  readonly minutes?: number | undefined;
}

/** Moves the order that `condition` finds. A move that has already been made is no error. */
export function moveOrder(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  to: OrderStatus,
  move: OrderMove,
): Promise<StoredOrder> {
  return changeOrder(db, condition, (order, from) => {
    if (from === to && isRepeat(order, to, move)) return [];
    if (nextStatuses(from).includes(to) && (move.by === "venue" || customerMayCancel(from)))
      return statusChange(db, order, to, move);
    throw new Refused("status_not_allowed", `This order is ${from}, and cannot be made ${to}`);
  });
}

/** Another desk that made the same move with another time or reason must hear that its own was not kept. */
function isRepeat(order: StoredOrder, to: OrderStatus, { minutes, reason }: OrderMove): boolean {
  if (isCalledOff(to)) return !reason || reason === order.reason;
  if (to !== "accepted" || !minutes || order.slotFrom) return true;
  const promised =
    Date.parse(order.promisedAt ?? "") - Date.parse(timelineOf(order).at(-1)?.at ?? "");
  return Math.round(promised / MINUTE_MS) === minutes;
}

/** Decides on the order as it is, again if another change gets in first, and gives it as it then stands. */
export async function changeOrder(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  decide: (order: StoredOrder, status: OrderStatus) => Statement[] | Promise<Statement[]>,
): Promise<StoredOrder> {
  await changeAsRead(db, async () => {
    const order = await requireOrder(db, condition);
    return decide(order, orderStatusOf(order.status) ?? "pending");
  });
  return requireOrder(db, condition);
}

export function statusChange(
  db: DrizzleD1Database,
  order: StoredOrder,
  to: OrderStatus,
  move: OrderMove,
): Statement[] {
  const { id, businessId, slotFrom, prepareAt } = order;
  const { minutes, reason, reason_note: reasonNote } = move;
  const [status, now] = [ORDER_STATUS[to], Date.now()];
  const promise = to === "accepted" && minutes && !slotFrom && new Date(now + minutes * MINUTE_MS);
  const change = {
    status,
    endedAt: hasEnded(to) ? now : null,
    ...(promise && { promisedAt: promise.toISOString() }),
    ...(isCalledOff(to) && { reason, reasonNote }),
  };
  return [
    orderEvent(db, order, { status }),
    db.update(orders).set(change).where(eq(orders.id, id)),
    ...(to === "accepted" && prepareAt > now ? [enqueue(db, "ring-when-due", id, prepareAt)] : []),
    ...(to === "delivered" ? cashbackChange(db, order, cashbackOf(order)) : []),
    ...(isCalledOff(to)
      ? [...releases(db, order, move), ...tabFollowing(db, order, { ...order, status })]
      : []),
    ...(isKnownToVenue(order)
      ? [...enqueueWebhooks(db, businessId, `order.${to}`, id), ...newsOf(db, order, to, move)]
      : []),
    ...reservationFollowing(db, order, to, move),
  ];
}

/** Takes back the step to `status`. A repeat changes nothing. */
export function undoStep(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  undone: number,
): Promise<StoredOrder> {
  return changeOrder(db, condition, (order) => {
    if (order.status !== undone && order.events.at(-1)?.kind === "undo") return [];
    const to = orderStatusOf(timelineOf(order).at(-2)?.status ?? -1);
    if (order.status !== undone || !to || !canUndo(order))
      throw new Refused("status_not_allowed", "That step can no longer be taken back");
    const status = ORDER_STATUS[to];
    return [
      orderEvent(db, order, { kind: "undo", status }),
      db.update(orders).set({ status, endedAt: null }).where(eq(orders.id, order.id)),
      ...cashbackChange(db, order, 0),
      ...enqueueWebhooks(db, order.businessId, `order.${to}`, order.id),
    ];
  });
}

/** Each side is told of the other's moves, and a step that is undone and made again at once is not told twice. */
function newsOf(
  db: DrizzleD1Database,
  order: StoredOrder,
  to: OrderStatus,
  { by }: Move,
): Statement[] {
  if (by === "customer") return ringDesks(db, order.branchId, "withdrawal", order.id);
  const isNews = to !== "pending" && to !== "scheduled" && to !== "delivered";
  return isNews && !wasJustTold(order, ORDER_STATUS[to]) ? tellCustomer(db, order.id, to) : [];
}

/** One answer covers an order and its reservation. A party that is already seated keeps its table. */
function reservationFollowing(
  db: DrizzleD1Database,
  order: StoredOrder,
  to: OrderStatus,
  move: Move,
): Statement[] {
  const { reservation } = order;
  const status = nextRequestStatuses(
    requestStatusOf(reservation?.status ?? -1) ?? "completed",
  ).find((each) => each === to || (each === "cancelled" && isCalledOff(to)));
  return reservation && status
    ? reservationChange(db, reservation, status, move, isKnownToVenue(order))
    : [];
}

/** All that the order still has. No status follows one that calls it off, so this happens once. */
function releases(db: DrizzleD1Database, order: StoredOrder, { reason }: Move): Statement[] {
  const { id, businessId, branchId, customerId, sellingType, couponCode, slotFrom, payment } =
    order;
  const { lines, held, practiceWallet } = figuresOf(order);
  const isItsCoupon = and(eq(couponUses.businessId, businessId), eq(couponUses.code, couponCode));
  const isItsSlot = and(
    eq(slotBookings.branchId, branchId),
    eq(slotBookings.sellingType, sellingType),
    eq(slotBookings.startsAt, Date.parse(slotFrom ?? "")),
  );
  return [
    ...walletChange(db, {
      customerId,
      kind: "refund",
      amount: held.wallet,
      practice: practiceWallet,
      orderId: id,
    }),
    ...creditNoteIssue(db, order, 0),
    ...(payment ? paymentCalledOff(db, payment) : []),
    // Its dishes have run out, whatever their counts say.
    ...(reason === "sold_out" ? [] : [stockReturned(db, order, lines)]),
    ...(couponCode ? [db.update(couponUses).set({ used: sql`used - 1` }).where(isItsCoupon)] : []),
    ...(slotFrom && !order.reservationId
      ? [
          db.update(slotBookings).set({ booked: sql`booked - 1` }).where(isItsSlot),
          db.delete(holds).where(eq(holds.orderId, id)),
        ]
      : []),
  ];
}

/** Of an order that has not ended. */
export function isKnownToVenue({ payment }: StoredOrder): boolean {
  return !payment || payment.state === "paid";
}
