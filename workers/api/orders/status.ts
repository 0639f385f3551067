import { and, eq, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import {
  isCalledOff,
  nextStatuses,
  ORDER_STATUS,
  type OrderStatus,
  orderStatusOf,
} from "~/domain/order-codes";
import { changeOptimistically, type Statement } from "../db/batch";
import { couponUses, orderEvents, orders, slotBookings } from "../db/tables/orders";
import { paymentCalledOff } from "../ledger/payments";
import { walletChange } from "../ledger/wallet";
import { enqueueWebhooks } from "../outbox/webhook-events";
import { reservationChange } from "../reservations/change";
import { Refused } from "../runtime/refused";
import { requireOrder, type StoredOrder } from "./find-order";

/** Moves the order that `condition` finds. A move that has already been made is no error. */
export async function moveOrder(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  to: OrderStatus,
  mayLeave: (from: OrderStatus) => boolean = () => true,
): Promise<StoredOrder> {
  await changeOptimistically(db, async () => {
    const order = await requireOrder(db, condition);
    const from = orderStatusOf(order.status) ?? "pending";
    if (from === to) return [];
    if (nextStatuses(from).includes(to) && mayLeave(from)) return statusChange(db, order, to);
    throw new Refused("status_not_allowed", `This order is ${from}, and cannot be made ${to}`);
  });
  return requireOrder(db, condition);
}

export function statusChange(
  db: DrizzleD1Database,
  order: StoredOrder,
  to: OrderStatus,
): Statement[] {
  const status = ORDER_STATUS[to];
  return [
    db.insert(orderEvents).values({
      orderId: order.id,
      sequence: order.events.length + 1,
      status,
      at: new Date().toISOString(),
    }),
    db.update(orders).set({ status }).where(eq(orders.id, order.id)),
    ...(isCalledOff(to) ? releases(db, order) : []),
    ...(isKnownToVenue(order)
      ? enqueueWebhooks(db, order.businessId, `order.${to}`, order.id)
      : []),
    ...(order.reservation && (to === "rejected" || to === "cancelled")
      ? reservationChange(db, order.reservation, to, isKnownToVenue(order))
      : []),
  ];
}

/** All that the order took. No status follows one that calls it off, so this happens once. */
function releases(db: DrizzleD1Database, order: StoredOrder): Statement[] {
  const { id, businessId, branchId, customerId, sellingType, couponCode, slotFrom, payment } =
    order;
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
      amount: order.wallet,
      practice: order.practiceWallet,
      orderId: id,
    }),
    ...(payment ? paymentCalledOff(db, payment) : []),
    ...(couponCode ? [db.update(couponUses).set({ used: sql`used - 1` }).where(isItsCoupon)] : []),
    ...(slotFrom && !order.reservationId
      ? [db.update(slotBookings).set({ booked: sql`booked - 1` }).where(isItsSlot)]
      : []),
  ];
}

/** Of an order that has not ended. */
export function isKnownToVenue({ payment }: StoredOrder): boolean {
  return !payment || payment.state === "paid";
}
