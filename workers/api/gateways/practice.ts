import { and, eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { currencyOf } from "~/domain/money";
import { practiceCharges } from "../db/tables/payments";
import type { Gateway } from "./gateway";

type State = (typeof practiceCharges.$inferSelect)["state"];

export async function movePracticeCharge(
  db: DrizzleD1Database,
  id: string,
  from: State,
  to: State,
): Promise<void> {
  await db
    .update(practiceCharges)
    .set({ state: to })
    .where(and(eq(practiceCharges.id, id), eq(practiceCharges.state, from)));
}

/** A local run's gateway, where no money moves. Once it is off, it only closes its books: nothing more is paid. */
export function practiceGateway(db: DrizzleD1Database, isOn: boolean): Gateway {
  const find = async (id: string): Promise<typeof practiceCharges.$inferSelect> => {
    const charge = await db.select().from(practiceCharges).where(eq(practiceCharges.id, id)).get();
    if (!charge) throw new Error("There is no such practice charge");
    return charge;
  };
  return {
    async start({ reference: id, amount, currency, returnUrl }) {
      await db
        .insert(practiceCharges)
        .values({ id, amount, currency: currency.code, state: "open" });
      return { id, url: `${returnUrl}/practice` };
    },
    async check(id) {
      const { state, amount, currency } = await find(id);
      const receipt = `practice-${id.slice(-8)}`;
      return {
        id,
        reference: id,
        amount,
        currency: currencyOf(currency),
        receipt,
        state: isOn ? (state === "refunded" ? "captured" : state) : "failed",
      };
    },
    close: (id) => movePracticeCharge(db, id, "open", "failed"),
    refundsOf: async ({ id }) => [{ state: "done", amount: (await find(id)).refunded }],
    async refund({ id }, amount) {
      await db
        .update(practiceCharges)
        .set({
          refunded: sql`refunded + ${amount}`,
          state: sql`iif(refunded + ${amount} < amount, state, 'refunded')`,
        })
        .where(eq(practiceCharges.id, id));
      return { state: "done", amount };
    },
    readNotice: async () => undefined,
  };
}
