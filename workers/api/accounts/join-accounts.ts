import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Customer } from "../auth/tokens";
import { precondition, type Statement } from "../db/batch";
import { customers, formerPhones, locations, passwordResets, tokens } from "../db/tables/customers";
import { feedback } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import { members, shares } from "../db/tables/parties";
import { payments, walletEntries } from "../db/tables/payments";
import { reservations } from "../db/tables/reservations";
import { personChanged } from "./in-parties";

/** For someone who has shown that both accounts are theirs. `keeper` takes all that `other` holds, and `other` ends. */
export function joinAccounts(
  db: DrizzleD1Database,
  keeper: Customer,
  other: Customer,
): Statement[] {
  const others = (column: string): ReturnType<typeof sql> =>
    sql`(select ${sql.identifier(column)} from customers as other where other.id = ${other.id})`;
  const keptPlaces = db
    .select({ destination: locations.destination })
    .from(locations)
    .where(eq(locations.customerId, keeper.id));
  return [
    precondition(
      db,
      sql`(select count(phone) from customers where id in (${keeper.id}, ${other.id})) = 2`,
    ),
    db
      .delete(locations)
      .where(and(eq(locations.customerId, other.id), inArray(locations.destination, keptPlaces))),
    ...[
      orders,
      reservations,
      feedback,
      payments,
      members,
      shares,
      walletEntries,
      locations,
      formerPhones,
    ].map((table) =>
      db.update(table).set({ customerId: keeper.id }).where(eq(table.customerId, other.id)),
    ),
    personChanged(db, other, sql`json_set(person, '$.customerId', cast(${keeper.id} as integer))`),
    db
      .update(customers)
      .set({
        name: keeper.name || other.name,
        email: keeper.email || other.email,
        passwordHash: keeper.passwordHash ?? other.passwordHash,
        balance: sql`balance + ${others("balance")}`,
        practiceBalance: sql`practice_balance + ${others("practice_balance")}`,
      })
      .where(eq(customers.id, keeper.id)),
    db.update(customers).set({ balance: 0, practiceBalance: 0 }).where(eq(customers.id, other.id)),
    ...endAccount(db, other.id),
  ];
}

/** Leaves only its row, which the books point at. */
export function endAccount(db: DrizzleD1Database, id: number): Statement[] {
  return [
    ...[tokens, passwordResets, locations, formerPhones].map((table) =>
      db.delete(table).where(eq(table.customerId, id)),
    ),
    db
      .update(customers)
      .set({ phone: null, lostPhones: [], name: "", email: "", passwordHash: null })
      .where(eq(customers.id, id)),
  ];
}
