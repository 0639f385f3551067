import { and, eq, lte, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { among } from "../db/among";
import type { Statement } from "../db/batch";
import type { orderLines } from "../db/tables/orders";
import { stockCounts } from "../db/tables/venues";
import { Refused } from "../runtime/refused";
import type { Presenter } from "../venues/presenter";
import type { StockKind } from "./marks";

type Line = Pick<typeof orderLines.$inferSelect, "itemId" | "name" | "quantity" | "modifiers">;

interface Use {
  readonly name: Line["name"];
  readonly units: number;
}

/** How many of each item and option these lines take, over all their sizes, notes and meals. */
function usesOf(lines: readonly Line[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  const use = (subject: string, name: Use["name"], units: number): void =>
    void uses.set(subject, { name, units: units + (uses.get(subject)?.units ?? 0) });
  for (const { itemId, name, quantity, modifiers } of lines) {
    use(`item ${itemId}`, name, quantity);
    for (const option of modifiers) {
      const dishes = modifiers.find(({ id }) => id === option.parentId)?.quantity ?? 1;
      const units = option.quantity * dishes * quantity;
      use(`option ${option.stockId ?? option.id}`, option.name, units);
      if (option.itemId) use(`item ${option.itemId}`, option.name, units);
    }
  }
  return uses;
}

/** Says what is short. The batch's own check is what keeps two orders from taking the last one. */
export function requireStock({ branch, text }: Presenter, lines: readonly Line[]): void {
  for (const [subject, { name, units }] of usesOf(lines)) {
    const limit = branch.stock[subject] ?? units;
    if (units > limit)
      throw new Refused("out_of_stock", `Only ${limit} of ${text(name)} are left`, {
        limit,
        item_name: text(name),
      });
  }
}

export function stockTaken(
  db: DrizzleD1Database,
  branchId: number,
  lines: readonly Line[],
): Statement {
  return stockChange(db, eq(stockCounts.branchId, branchId), lines, -1);
}

/** A count that staff have set since the order was placed is what they have, and stays. */
export function stockReturned(
  db: DrizzleD1Database,
  { branchId, createdAt }: { branchId: number; createdAt: string },
  lines: readonly Line[],
): Statement {
  const wasTaken = and(eq(stockCounts.branchId, branchId), lte(stockCounts.countedAt, createdAt));
  return stockChange(db, wasTaken, lines, 1);
}

/** Whatever is not counted has no row, and is passed over. */
function stockChange(
  db: DrizzleD1Database,
  counts: SQL | undefined,
  lines: readonly Line[],
  sign: 1 | -1,
): Statement {
  const changes = Object.fromEntries(
    [...usesOf(lines)].map(([subject, { units }]) => [subject, sign * units]),
  );
  return db
    .update(stockCounts)
    .set({
      remaining: sql`remaining + (select value from json_each(${JSON.stringify(changes)}) where key = subject)`,
    })
    .where(and(counts, among(stockCounts.subject, Object.keys(changes))));
}

/** A count of null stops counting. */
export function setCount(
  db: DrizzleD1Database,
  branchId: number,
  kind: StockKind,
  id: number,
  remaining: number | null,
): Statement {
  const subject = `${kind} ${id}`;
  const countedAt = new Date().toISOString();
  return remaining === null
    ? db
        .delete(stockCounts)
        .where(and(eq(stockCounts.branchId, branchId), eq(stockCounts.subject, subject)))
    : db
        .insert(stockCounts)
        .values({ branchId, subject, remaining, countedAt })
        .onConflictDoUpdate({
          target: [stockCounts.branchId, stockCounts.subject],
          set: { remaining, countedAt },
        });
}
