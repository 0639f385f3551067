import { and, eq, gt, inArray, notInArray } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { ENDED_STATUSES } from "~/domain/order-codes";
import type { VenueFile } from "~/v5/venue-file/venue";
import { orders } from "../db/tables/orders";
import { holds } from "../db/tables/reservations";
import { branches } from "../db/tables/venues";
import { Refused } from "../refusals";

/** A branch that is gone has no desk, so nobody could finish what it has taken on. */
export async function requireBusyBranchesKept(
  db: DrizzleD1Database,
  before: VenueFile,
  after: VenueFile,
): Promise<void> {
  for (const { id } of before.branches.filter(
    (old) => !after.branches.some((each) => each.id === old.id),
  )) {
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
