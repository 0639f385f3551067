import { and, eq, not, notInArray, sql } from "drizzle-orm";
import { ENDED_STATUSES } from "~/domain/order-codes";
import type { Customer } from "../auth/tokens";
import { changeOptimistically, precondition } from "../db/batch";
import { violates } from "../db/errors";
import { orders } from "../db/tables/orders";
import { payments } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { isPractising } from "../gateways/accounts";
import { findPayments, hasUnsettledPayment, paymentCalledOff } from "../ledger/payments";
import { MAY_MOVE_MONEY } from "../ledger/tabs";
import { isOpenTopUp, spendableOf, walletChange } from "../ledger/wallet";
import { findReservations, standsAfter } from "../reservations/find-reservation";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { erasureOf } from "./erasure";
import { owesOnOpenTab } from "./in-parties";
import { endAccount } from "./join-accounts";

/** Erases all that is personal. The orders' items and amounts stay, as the venue's own books. */
export async function deleteAccount(
  services: Services,
  customer: Customer,
  forfeitsBalance: boolean,
): Promise<void> {
  const { db } = services;
  const { id, businessId, balance, practiceBalance } = customer;
  const openOrder = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.customerId, id), notInArray(orders.status, ENDED_STATUSES)))
    .get();
  // The venue still expects the party, and needs to know who they are.
  const isExpected = and(eq(reservations.customerId, id), standsAfter(Date.now()));
  const [booked] = await findReservations(db, isExpected, 1);
  const isUnsettled = sql`(${hasUnsettledPayment(eq(payments.customerId, id))} or exists (
    select 1 from tab_shares where customer_id = ${id} and ${MAY_MOVE_MONEY}))`;
  const [unsettled] = await db.values(sql`select 1 where ${isUnsettled}`);
  if (openOrder || booked || unsettled) throw inUse();
  if (await owesOnOpenTab(db, customer))
    throw new Refused("bill_unpaid", "A round of this customer's is unpaid, on a tab that is open");
  const { amount } = spendableOf(customer, await isPractising(services, businessId));
  if (amount > 0 && !forfeitsBalance)
    throw new Refused(
      "wallet_not_empty",
      "The wallet has money in it. Pass forfeit=true to give it up",
    );

  try {
    await changeOptimistically(db, async () => {
      // A top-up that is paid after this is refunded.
      const topUps = await findPayments(db, and(eq(payments.customerId, id), isOpenTopUp));
      return [
        precondition(db, not(isUnsettled)),
        ...topUps.flatMap((payment) => paymentCalledOff(db, payment)),
        ...walletChange(db, {
          customerId: id,
          kind: "closed",
          amount: -balance,
          practice: -practiceBalance,
        }),
        ...(await erasureOf(db, customer)),
        ...endAccount(db, id),
      ];
    });
  } catch (error) {
    // An order, a top-up or a refund got in since the checks above.
    throw violates(error, "account_is_idle") ||
      violates(error, "precondition_holds") ||
      violates(error, "wallet_covers_it")
      ? inUse()
      : error;
  }
}

function inUse(): Refused {
  return new Refused("account_in_use", "An order, a reservation or a payment is still in progress");
}
