import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { OPEN_STATUSES } from "~/domain/order-codes";
import { precondition, type Statement } from "../db/batch";
import { IS_BEING_REFUNDED } from "../ledger/payments";
import { MAY_MOVE_MONEY } from "../ledger/tabs";
import { Refused } from "../runtime/refused";
import type { NumberedBranch } from "../venues/numbered-places";

/** Something that a business owes its customers, and that a change would break. */
export interface Commitment {
  /** Selects one text that names what is in the way, or no row. */
  readonly obstacle: SQL;
  refusal(found: string): string;
}

/** Refuses now if one is in the way, and gives the statements that fail the change's batch if one arises before it. */
export async function requireKept(
  db: DrizzleD1Database,
  commitments: readonly Commitment[],
): Promise<Statement[]> {
  for (const { obstacle, refusal } of commitments) {
    const [[found] = []] = await db.values<[string]>(sql`${obstacle} limit 1`);
    if (found !== undefined) throw new Refused("conflict", refusal(found));
  }
  return commitments.map(({ obstacle }) => precondition(db, sql`not exists (${obstacle})`));
}

/** A branch that is gone has no desk, so nobody could finish what it has taken on. */
export function busyBranches(referenceIds: readonly string[], remedy: string): Commitment {
  return {
    obstacle: sql`
      select reference_id from branches
      where reference_id in (select value from json_each(${JSON.stringify(referenceIds)})) and (
        exists (select 1 from orders where branch_id = branches.id and status in ${OPEN_STATUSES})
        or exists (select 1 from parties where branch_id = branches.id and kind = 'tab' and closed_at is null)
        or exists (select 1 from reservation_holds where branch_id = branches.id and order_id is null and ends_at > ${Date.now()})
        or exists (select 1 from payments join payment_attempts on payment_id = payments.id
          where branch_id = branches.id and ${IS_BEING_REFUNDED}))`,
    refusal: (id) => `Branch ${id} has open orders, tabs, reservations or refunds. ${remedy}`,
  };
}

/** A table that lost its id would be free again, and be booked twice. */
export function reservedTables(businessId: number, kept: readonly NumberedBranch[]): Commitment {
  const names = kept.flatMap((branch) => branch.tables.map(({ id }) => `${branch.id} ${id}`));
  return {
    obstacle: sql`
      select json_array(reference_id, dining_table ->> 'code') from branches
      join reservation_holds as hold on hold.branch_id = branches.id
      join reservations on reservations.id = hold.reservation_id
      where branches.business_id = ${businessId} and hold.type = 'reserv_dinein' and hold.ends_at > ${Date.now()}
        and reference_id || ' ' || seating_id not in (select value from json_each(${JSON.stringify(names)}))`,
    refusal: (found) => {
      const [branch, code] = JSON.parse(found) as [string, string];
      return `Table ${code} at ${branch} has reservations ahead. To rename it, give it key: ${JSON.stringify(code)}. To remove it, cancel them first`;
    },
  };
}

/** Money in a balance, in an order that may yet give some back, or in a top-up that may yet be paid. */
export function walletMoney(
  businessId: number,
  countsPractice: boolean,
  remedy: string,
): Commitment {
  const uncounted = countsPractice ? 0 : 1;
  return {
    obstacle: sql`
      select 'balance' from customers where business_id = ${businessId} and balance > ${uncounted} * practice_balance
      union all select 'order' from orders
        where business_id = ${businessId} and (wallet > ${uncounted} * practice_wallet or cashback > 0) and status in ${OPEN_STATUSES}
      union all select 'share' from tab_shares
        where tab_id in (select id from parties where business_id = ${businessId})
          and method = 'wallet' and amount + tip > ${uncounted} * practice and ${MAY_MOVE_MONEY}
      union all select 'top-up' from payments
        where business_id = ${businessId} and purchase is not null and state in ('awaiting', 'failed')`,
    refusal: () => `Customers have money in their wallets, or on its way there. ${remedy}`,
  };
}
