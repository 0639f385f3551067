import { isDeepStrictEqual } from "node:util";
import { sum } from "~/domain/money";
import type { Books } from "./books";
import { type Check, total, where } from "./checks";
import { COUNTED } from "./dishes";
import { reckon } from "./reckoning";
import type { RushVenue } from "./venue";

export function auditChanges(check: Check, books: Books, { diary }: RushVenue) {
  for (const [note, entry] of diary.orders) {
    const [order] = where(books.orders, "comment", note);
    if (!order) continue;
    const { changes } = reckon(entry);
    const rows = where(books.amendments, "order_id", order.id);
    check(
      `Amendments of order ${note}`,
      rows.map(({ removed, goodwill, reason }) => [JSON.parse(removed), goodwill, reason]),
      changes.map(({ remove, goodwill, reason }) => [remove, goodwill, reason]),
    );
    check(
      `Amendment events of order ${note}`,
      where(where(books.orderEvents, "order_id", order.id), "kind", "amendment").length,
      changes.length,
    );
    check(
      `Given back on order ${note}`,
      rows.map(({ uncollected, online, wallet, cash }) => ({ uncollected, online, wallet, cash })),
      changes.map(({ back }) => back),
    );

    const made = [...changes];
    for (const { answers, isRacing } of entry.rounds) {
      const winner = answers.find(({ isGranted }) => isGranted)?.change;
      // Only the order's ending can beat every desk.
      check(`A change to order ${note} was granted`, winner !== undefined || isRacing, true);
      const newTotal = winner && made.shift().total;
      // Each repeat of the change that was made is told the new total, and any other is refused.
      check(
        `Totals told to the desks of order ${note}`,
        answers.map((answer) => answer.total),
        answers.map(({ change }) => (isDeepStrictEqual(change, winner) ? newTotal : undefined)),
      );
    }
  }
}

/** These hold whatever the diary says. */
export function auditRefundLimits(check: Check, books: Books) {
  const overRefunded = books.captures.filter(({ amount, refunds }) => sum(refunds) > amount);
  check("Charges refunded past what was paid", overRefunded, []);
  const overReturned = books.orders.filter(
    ({ id }) => total(where(books.walletEntries, "order_id", id), "amount") > 0,
  );
  check("Wallets refunded past what was paid", overReturned, []);
  const unfinished = books.attempts.filter((row) => row.problem || row.part_made !== row.part_due);
  check("Refunds that are not recorded as made", unfinished, []);
}

export function auditStock(check: Check, books: Books, { diary, size }: RushVenue) {
  const taken = [...diary.orders.values()].flatMap((entry) => reckon(entry).outOfStock);
  for (const { name, kind, id, dish, each } of COUNTED) {
    const remaining = where(books.stock, "subject", `${kind} ${id}`)[0]?.remaining;
    const left = size.stock - total(where(taken, "dish", dish), "count");
    check(`Count of ${name}`, remaining, left * each);
    const lowest = Math.min(remaining, left * each, diary.lowestCounts[name]);
    check(`Oversold units of ${name}`, Math.max(0, -lowest), 0);
  }
}
