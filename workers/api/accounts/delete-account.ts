import { and, eq, inArray, isNull, not, notInArray, or } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ENDED_STATUSES } from "~/domain/order-codes";
import { changeInTurn, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { customers, locations, passcodes, tokens } from "../db/tables/customers";
import { feedback } from "../db/tables/feedback";
import { orderLines, orders } from "../db/tables/orders";
import { payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { Refused } from "../http/refusals";
import { findPayments, paymentCalledOff } from "../payments/store";
import { findReservations, standsAfter } from "../reservations/find-reservation";
import { isOpenTopUp, walletChange } from "../wallet/ledger";
import type { Customer } from "./tokens";

/** Erases all that is personal. The orders' items and amounts stay, as the venue's own books. */
export async function deleteAccount(
  db: DrizzleD1Database,
  customer: Customer,
  forfeitsBalance: boolean,
): Promise<void> {
  const { id, balance } = customer;
  const openOrder = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.customerId, id), notInArray(orders.status, ENDED_STATUSES)))
    .get();
  // The venue still expects the party, and needs to know who they are.
  const isExpected = and(eq(reservations.customerId, id), standsAfter(Date.now()));
  const [booked] = await findReservations(db, isExpected, 1);
  if (openOrder || booked) throw inUse();
  if (balance > 0 && !forfeitsBalance)
    throw new Refused(
      "wallet_not_empty",
      "The wallet has money in it. Pass forfeit=true to give it up",
    );

  try {
    await changeInTurn(db, async () => {
      // A top-up that is paid after this is refunded.
      const topUps = await findPayments(db, and(eq(payments.customerId, id), isOpenTopUp));
      return [
        ...topUps.flatMap((payment) => paymentCalledOff(db, payment)),
        ...walletChange(db, { customerId: id, kind: "closed", amount: -balance }),
        ...erasure(db, customer),
      ];
    });
  } catch (error) {
    // An order or a top-up got in since the checks above.
    throw violates(error, "account_is_idle") || violates(error, "wallet_covers_it")
      ? inUse()
      : error;
  }
}

function inUse(): Refused {
  return new Refused("account_in_use", "An order, a reservation or a payment is still in progress");
}

function erasure(db: DrizzleD1Database, customer: Customer): Statement[] {
  const { id, businessId, isVerified } = customer;
  const phone = customer.phone ?? "";
  const wasTheirsAsGuest = and(
    eq(orders.businessId, businessId),
    isNull(orders.customerId),
    eq(orders.phone, phone),
    inArray(orders.status, ENDED_STATUSES),
  );
  const isTheirs = or(eq(orders.customerId, id), isVerified ? wasTheirsAsGuest : undefined);
  const isTheirProof = and(
    isNull(tokens.customerId),
    eq(tokens.businessId, businessId),
    eq(tokens.phone, phone),
  );
  const theirOrders = db.select({ id: orders.id }).from(orders).where(isTheirs);
  const reservedAsGuest = and(
    eq(reservations.businessId, businessId),
    isNull(reservations.customerId),
    eq(reservations.phone, phone),
    not(standsAfter(Date.now())),
  );
  return [
    db
      .update(feedback)
      .set({ comment: "", answers: [] })
      .where(or(eq(feedback.customerId, id), inArray(feedback.orderId, theirOrders))),
    db
      .update(reservations)
      .set({ name: "", phone: "", comment: "" })
      .where(or(eq(reservations.customerId, id), isVerified ? reservedAsGuest : undefined)),
    db.update(orderLines).set({ comment: "" }).where(inArray(orderLines.orderId, theirOrders)),
    db
      .update(orders)
      .set({
        name: "",
        phone: "",
        dialCode: "",
        car: null,
        destination: null,
        gift: null,
        comment: "",
        notes: "",
      })
      .where(isTheirs),
    db.delete(locations).where(eq(locations.customerId, id)),
    db.delete(tokens).where(or(eq(tokens.customerId, id), isTheirProof)),
    db
      .delete(passcodes)
      .where(and(eq(passcodes.businessId, businessId), eq(passcodes.phone, phone))),
    db
      .update(customers)
      .set({ phone: null, name: "", email: "", passwordHash: null })
      .where(eq(customers.id, id)),
  ];
}
