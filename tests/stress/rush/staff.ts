import { isDeepStrictEqual } from "node:util";
import { sum } from "~/domain/money";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { apiAt } from "../../support/api";
import { deskOf } from "../../support/desk";
import { persist } from "./browser";
import type { Change, Diary, Entry, Round } from "./diary";
import { COUNTED } from "./dishes";
import type { ChangePlan } from "./plans";
import { reckon } from "./reckoning";

const REFUSALS = ["status_not_allowed", "refund_too_large"];

/** Two desks of one branch, which send each call again until it is answered. */
export async function hireStaff(api: ReturnType<typeof apiAt>, business: string, diary: Diary) {
  const desks = [await deskOf(api, business), await deskOf(api, business)];

  /** Nothing, if the order has gone too far for that. */
  async function call(desk: number, path: string, body?: object) {
    const answer = await persist(
      () => desks[desk].call(path, body),
      (failure) =>
        diary.count(
          `${path.endsWith("amend") ? "changes" : "desk calls"} retried after ${failure}`,
        ),
    );
    if (answer.status === 200) return answer.body;
    if (!REFUSALS.includes(answer.body.code)) throw new Error(`${path}: ${answer.body.message}`);
    return undefined;
  }

  /** The order as the answer shows it. `amendments` is how many the desk has seen. */
  async function send(desk: number, entry: Entry, amendments: number, change: Change) {
    const body = { ...change, amendments, goodwill: change.goodwill / 1000 };
    return (await call(desk, `orders/${entry.confirmedId}/amend`, body))?.order;
  }

  const staff = {
    /** Called when a change has been made, before the desk that never heard so sends it again. */
    onUnheard: undefined as (() => void) | undefined,

    async move({ confirmedId }: Entry, status: number) {
      return (await call(0, `orders/${confirmedId}/status`, { status })) !== undefined;
    },

    async change(entry: Entry, plan: ChangePlan, isRacing = false) {
      const { changes, roomAfter } = reckon(entry);
      const change = changeFor(entry, plan.wish, plan);
      if (!change) return;
      const isAfterHandOver = entry.granted.includes(ORDER_STATUS.delivered);
      const round: Round = { answers: [], isAfterHandOver, isRacing };
      const ask = async (desk: number, asked: Change) => {
        const order = await send(desk, entry, changes.length, asked);
        const total = order && Math.round(order.amounts.total * 1000);
        round.answers.push({ change: asked, isGranted: order !== undefined, total });
      };

      const rival = changeFor(entry, plan.rival, plan);
      const isRivalled = rival && !isDeepStrictEqual(rival, change);
      const way = plan.way === "two desks, different" && !isRivalled ? "once" : plan.way;
      diary.count(`changes sent: ${way}`);
      if (way === "too large at first")
        await ask(0, { ...change, goodwill: roomAfter(change.remove) + 1 });
      if (way === "answer lost") {
        await ask(0, change);
        staff.onUnheard?.();
      }
      const second = { "two desks, the same": change, "two desks, different": rival }[way];
      await Promise.all([ask(0, change), second && ask(1, second)]);
      entry.rounds.push(round);
    },

    /** Both desks remove all that is left, which cancels the order. */
    async empty(entry: Entry, reason: Change["reason"]) {
      const { changes, counts } = reckon(entry);
      const remove = counts.flatMap((quantity, line) => (quantity > 0 ? { line, quantity } : []));
      const orders = await Promise.all(
        [0, 1].map((desk) => send(desk, entry, changes.length, { remove, goodwill: 0, reason })),
      );
      entry.emptiedFor = reason;
      return orders.every((order) => order?.status === ORDER_STATUS.cancelled);
    },

    /** Gives each counted thing enough for that many units of its dish. */
    async stockUp(units: number) {
      for (const { kind, id, each } of COUNTED)
        await call(0, `${kind}s/${id}`, { count: units * each });
    },

    async readCounts() {
      const lists = await call(1, "items");
      for (const { name, kind, id } of COUNTED) {
        const { count } = lists[`${kind}s`].find((entry) => entry.id === id);
        diary.lowestCounts[name] = Math.min(diary.lowestCounts[name] ?? count, count);
      }
    },
  };
  return staff;
}

/** As much of the wish as the order has room for. It always leaves a unit. */
function changeFor(entry: Entry, wish: ChangePlan["wish"], { reason }: ChangePlan) {
  const { counts, roomAfter } = reckon(entry);
  // The counted dishes come last, and go first.
  const line = counts.findLastIndex((count) => count > 0);
  const quantity = Math.min(wish.units, counts[line], sum(counts) - 1);
  const remove = quantity > 0 ? [{ line, quantity }] : [];
  const goodwill = Math.min(wish.goodwill, roomAfter(remove));
  return quantity > 0 || goodwill > 0 ? { remove, goodwill, reason } : undefined;
}
