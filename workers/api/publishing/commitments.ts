import { and, eq, gt, inArray, notInArray } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ENDED_STATUSES } from "~/domain/order-codes";
import type { VenueFile } from "~/v5/venue-file/venue";
import { orders } from "../db/tables/orders";
import { holds, reservations } from "../db/tables/reservations";
import { branches } from "../db/tables/venues";
import { Refused } from "../http/refusals";
import type { NumberedBranch } from "../places/numbered-places";
import { hasWalletMoney } from "../wallet/ledger";

/** A branch that is gone has no desk, so nobody could finish what it has taken on. */
export async function requireBusyBranchesKept(
  db: DrizzleD1Database,
  before: VenueFile,
  after: VenueFile,
): Promise<void> {
  const removed = before.branches.filter((old) => !after.branches.some(({ id }) => id === old.id));
  for (const { id } of removed) {
    const branch = db
      .select({ id: branches.id })
      .from(branches)
      .where(eq(branches.referenceId, id));
    const counts = await Promise.all([
      db.$count(
        orders,
        and(inArray(orders.branchId, branch), notInArray(orders.status, [...ENDED_STATUSES])),
      ),
      db.$count(holds, and(inArray(holds.branchId, branch), gt(holds.to, Date.now()))),
    ]);
    if (counts.some(Boolean))
      throw new Refused(
        "conflict",
        `Branch ${id} has open orders or reservations. Finish them at its desk before removing it or changing its id`,
      );
  }
}

/** A table that lost its id would be free again, and be booked twice. */
export async function requireReservedTablesKept(
  db: DrizzleD1Database,
  businessId: number,
  after: readonly NumberedBranch[],
): Promise<void> {
  const reserved = await db
    .selectDistinct({ branch: branches.referenceId, table: reservations.table })
    .from(branches)
    .innerJoin(
      holds,
      and(
        eq(holds.branchId, branches.id),
        eq(holds.type, "reserv_dinein"),
        gt(holds.to, Date.now()),
      ),
    )
    .innerJoin(reservations, eq(reservations.id, holds.reservationId))
    .where(eq(branches.businessId, businessId));
  for (const { branch, table } of reserved) {
    if (
      after.some(({ id, tables }) => id === branch && tables.some((each) => each.id === table?.id))
    )
      continue;
    throw new Refused(
      "conflict",
      `Table ${table?.code} at ${branch} has reservations ahead. To rename it, give it key: ${JSON.stringify(table?.code)}. To remove it, cancel them first`,
    );
  }
}

/** Balances are bare numbers, which another currency would misread and no wallet would strand. */
export async function requireWalletsKept(
  db: DrizzleD1Database,
  businessId: number,
  before: VenueFile,
  after: VenueFile,
): Promise<void> {
  if (!before.wallet || (after.wallet && after.currency === before.currency)) return;
  if (await hasWalletMoney(db, businessId))
    throw new Refused(
      "conflict",
      "Customers have money in their wallets, or on its way there, so the wallet and the currency must stay. To sell no more, remove the packages",
    );
}
