import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { toDecimal } from "~/domain/money";
import { canUndoPayment } from "~/domain/pricing/tab-refunds";
import { balanceOfTab, pricePart } from "~/domain/pricing/tab-shares";
import type { InPersonMethod, RecordRequest } from "~/v5/contract/tab";
import { changeAsRead, precondition } from "../db/batch";
import { shares } from "../db/tables/parties";
import { shareEnded } from "../ledger/payments";
import { stillHeld } from "../ledger/tabs";
import type { TabBill } from "../orders/find-bills";
import { isOpenInSql } from "../parties/find-party";
import { Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";
import { requireOpen } from "./bill";
import { requireAmount, shareInsertion } from "./share-store";

/** Reads the tab afresh each time. */
export type ReadBill = () => Promise<TabBill>;

/** Money that staff have taken at the table, of any amount up to what nobody else is paying. */
export function recordPayment(
  db: DrizzleD1Database,
  read: ReadBill,
  request: RecordRequest,
): Promise<void> {
  const { method, idempotency_key = randomSecret() } = request;
  return changeAsRead(db, async () => {
    const bill = await read();
    const { currency } = bill;
    const idempotencyKey = `desk ${bill.branchId}.${idempotency_key}`;
    const amount = requireAmount("amount", request.amount, currency);
    const tip = requireAmount("tip", request.tip, currency);
    const earlier = await db
      .select()
      .from(shares)
      .where(eq(shares.idempotencyKey, idempotencyKey))
      .get();
    if (earlier?.amount === amount && earlier.tip === tip && earlier.method === method) return [];
    if (earlier)
      throw new Refused("key_taken", "This idempotency_key has recorded another payment");
    requireOpen(bill);
    const { free } = balanceOfTab(bill);
    if (amount > free)
      throw new Refused(
        "bill_changed",
        `Only ${toDecimal(free, currency)} is left that nobody is paying`,
        { limit: free },
      );
    const lines = amount === free ? pricePart(bill, { kind: "all" }).lines : [];
    return shareInsertion(db, bill, { idempotencyKey, state: "paid", method, amount, tip }, lines);
  });
}

/** Staff have been paid a share that a guest held for them. A repeat changes nothing. */
export function collectShare(
  db: DrizzleD1Database,
  read: ReadBill,
  id: number,
  method: InPersonMethod,
): Promise<void> {
  return changeAsRead(db, async () => {
    const share = (await read()).shares.find((each) => each.id === id);
    if (share?.state === "paid" && share.method === method) return [];
    if (share?.state !== "held" || share.payment)
      throw new Refused("bill_changed", "This share is not waiting to be paid to staff");
    return [
      stillHeld(db, share),
      db.update(shares).set({ state: "paid", method }).where(eq(shares.id, id)),
    ];
  });
}

/** Takes back a payment that staff recorded by mistake, while the tab is open. */
export function undoPayment(db: DrizzleD1Database, read: ReadBill, id: number): Promise<void> {
  return changeAsRead(db, async () => {
    const bill = await read();
    const share = bill.shares.find((each) => each.id === id);
    if (share?.state === "released") return [];
    requireOpen(bill);
    if (!share || !canUndoPayment(share))
      throw new Refused(
        "bill_changed",
        "Only a payment to staff, with nothing handed back, can be taken back",
      );
    return [
      precondition(
        db,
        sql`${isOpenInSql(bill.id)} and (select refunded from tab_shares where id = ${id}) = 0`,
      ),
      ...shareEnded(db, id, "released"),
    ];
  });
}
