import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { isOnline, paymentMethodOf } from "~/domain/payment";
import { SERVICE_SEATING } from "~/domain/seating";
import type { Statement } from "../db/batch";
import type { JobKind } from "../db/tables/housekeeping";
import { couponUses, orderLines, orders, slotBookings } from "../db/tables/orders";
import { holds } from "../db/tables/reservations";
import { newPayment } from "../ledger/payments";
import { walletChange } from "../ledger/wallet";
import { stockTaken } from "../stock/counts";
import { arrival } from "./arrival";
import type { QuotedLine } from "./find-order";
import { invoiceIssue } from "./invoices";

export type NewOrder = Omit<
  typeof orders.$inferInsert,
  "id" | "number" | "reservationId" | "tabId" | "memberId"
> & {
  readonly reservationId?: SQL;
  readonly tabId?: number | SQL;
  readonly memberId?: number | SQL;
};

/** A limit is null where there is none. */
interface VenueTerms {
  readonly maxUses: number | null;
  readonly capacity: number | null;
  /** Those that a service order shares with appointments. */
  readonly places: number | null;
  readonly jobs: readonly JobKind[];
}

/** For one atomic batch, which fails on a constraint if its key, a last use, place or unit, or its wallet's money was taken. */
export function orderInsertion(
  db: DrizzleD1Database,
  order: NewOrder,
  lines: readonly QuotedLine[],
  { maxUses, capacity, places, jobs }: VenueTerms,
): Statement[] {
  const { businessId, branchId, sellingType, slotFrom, slotTo, couponCode: code } = order;
  const number = sql`(select coalesce(max(number), 0) + 1 from orders where branch_id = ${branchId})`;
  const orderId = sql`(select id from orders where ref = ${order.ref})`;
  const customerId = order.customerId ?? null;
  const awaitsPayment = isOnline(paymentMethodOf(order.paymentType));
  return [
    db.insert(orders).values({ ...order, number }),
    // D1 binds at most 100 parameters, so the lines travel as one. `->` keeps a value as JSON.
    db.insert(orderLines).select(sql`
      select ${orderId}, key,
        value ->> 'itemId', value -> 'name', value ->> 'labelId', value -> 'label',
        value -> 'modifiers', value ->> 'comment', value ->> 'quantity', value ->> 'unitPrice',
        value ->> 'total', value ->> 'couponAmount', value ->> 'discountId',
        value ->> 'unitDiscount', value -> 'parts', value -> 'takenOff', value ->> 'person'
      from json_each(${JSON.stringify(lines)})`),
    stockTaken(db, branchId, lines),
    ...(code
      ? [
          db
            .insert(couponUses)
            .values({ businessId, code, used: 1, maxUses })
            .onConflictDoUpdate({
              target: [couponUses.businessId, couponUses.code],
              set: { used: sql`used + 1`, maxUses },
            }),
        ]
      : []),
    ...(slotFrom && !order.reservationId
      ? [
          db
            .insert(slotBookings)
            .values({ branchId, sellingType, startsAt: Date.parse(slotFrom), booked: 1, capacity })
            .onConflictDoUpdate({
              target: [slotBookings.branchId, slotBookings.startsAt, slotBookings.sellingType],
              set: { booked: sql`booked + 1`, capacity },
            }),
        ]
      : []),
    // It is held even with no limit, since the venue may begin to take appointments before then.
    ...(sellingType === "product_service" && slotFrom && slotTo && !order.reservationId
      ? [
          db.insert(holds).values({
            orderId,
            branchId,
            type: "reserv_service",
            seatingId: SERVICE_SEATING,
            seats: places ?? Number.MAX_SAFE_INTEGER,
            seatsTaken: 1,
            from: Date.parse(slotFrom),
            to: Date.parse(slotTo),
          }),
        ]
      : []),
    ...walletChange(db, {
      customerId,
      kind: "order",
      amount: -order.wallet,
      practice: -(order.practiceWallet ?? 0),
      orderId,
    }),
    ...(awaitsPayment
      ? newPayment(db, {
          businessId,
          branchId,
          customerId,
          orderId,
          amount: order.due,
          currency: order.currency,
        })
      : [
          ...(order.invoice ? [invoiceIssue(db, orderId)] : []),
          ...arrival(db, order, orderId, jobs),
        ]),
  ];
}
