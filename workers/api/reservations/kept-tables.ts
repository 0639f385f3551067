import { and, eq, gt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { holds, reservations } from "../db/tables/reservations";
import { branches } from "../db/tables/venues";
import type { NumberedBranch } from "../places/numbered-places";
import { Refused } from "../refusals";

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
