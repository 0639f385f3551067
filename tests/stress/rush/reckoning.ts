// What the rules make of the diary. It shares no arithmetic with the product, so that it can disagree.
import { sum } from "~/domain/money";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { Bill, Change, Entry } from "./diary";
import { DISHES } from "./dishes";
import { COUPON_OFF } from "./plans";

interface MadeChange extends Change {
  isAfterHandOver: boolean;
  /** The order's, once it was made. */
  total: number;
  back: Record<"uncollected" | "online" | "wallet" | "cash", number>;
}

/** An order as it should stand, after each change that staff were told had been made. In fils. */
export function reckon({ plan, bill, rounds, granted, emptiedFor }: Entry) {
  const counts = bill.lines.map(({ count }) => count);
  const placed = totalOf(bill, counts);
  const isOnline = plan.pays === "online";
  const paid = { online: isOnline ? bill.due : 0, wallet: placed - bill.due };
  const held = { ...paid, inPerson: isOnline ? 0 : bill.due };
  /** By line: the units that were removed and did not go back into stock. */
  const lost = counts.map(() => 0);
  const changes: MadeChange[] = [];
  let goodwill = 0;

  for (const { answers, isAfterHandOver } of rounds) {
    const change = answers.find(({ isGranted }) => isGranted)?.change;
    if (!change) continue;
    for (const { line, quantity } of change.remove) {
      counts[line] -= quantity;
      if (change.reason === "sold_out" || isAfterHandOver) lost[line] += quantity;
    }
    goodwill += change.goodwill;
    const total = totalOf(bill, counts);
    let rest = sum(Object.values(held)) - Math.max(0, total - goodwill);
    const take = (from: keyof typeof held) => {
      const taken = Math.min(rest, held[from]);
      rest -= taken;
      held[from] -= taken;
      return taken;
    };
    const uncollected = isAfterHandOver ? 0 : take("inPerson");
    const [online, wallet, cash] = [take("online"), take("wallet"), take("inPerson")];
    changes.push({
      ...change,
      isAfterHandOver,
      total,
      back: { uncollected, online, wallet, cash },
    });
  }

  const isCalledOff = [ORDER_STATUS.cancelled, ORDER_STATUS.rejected].some((status) =>
    granted.includes(status),
  );
  const returnsStock = isCalledOff && emptiedFor !== "sold_out";
  return {
    placed,
    paid,
    changes,
    counts,
    isCalledOff,
    /** What the changes have left of each kind of money. */
    held,
    /** What the venue ends with. */
    kept: isCalledOff ? { online: 0, wallet: 0 } : held,
    /** The units that it has taken from stock for good. */
    outOfStock: bill.lines.map(({ dish }, line) => ({
      dish,
      count: lost[line] + (returnsStock ? 0 : counts[line]),
    })),
    /** The most goodwill that could still be given, with these units removed as well. */
    roomAfter: (remove: Change["remove"]) => {
      const left = [...counts];
      for (const { line, quantity } of remove) left[line] -= quantity;
      return Math.max(0, totalOf(bill, left) - goodwill);
    },
  };
}

/** With only `counts` left of each line. */
function totalOf(bill: Bill, counts: number[]) {
  const shares = couponShares(bill);
  return sum(
    bill.lines.map(({ dish, count }, line) => {
      const share = shares[line] - Math.round((shares[line] * (count - counts[line])) / count);
      return DISHES[dish].price * counts[line] - share;
    }),
  );
}

/** In proportion, by largest remainder, a tie going to the earlier line. */
function couponShares({ lines, hasCoupon }: Bill) {
  const prices = lines.map(({ dish, count }) => DISHES[dish].price * count);
  const [off, subtotal] = [hasCoupon ? COUPON_OFF : 0, sum(prices)];
  const shares = prices.map((price) => Math.floor((off * price) / subtotal));
  const remainderOf = (line: number) => (off * prices[line]) % subtotal;
  const byRemainder = [...lines.keys()].sort((a, b) => remainderOf(b) - remainderOf(a));
  for (const line of byRemainder.slice(0, off - sum(shares))) shares[line]++;
  return shares;
}
