import { sum } from "~/domain/money";
import { orderStatusOf } from "~/domain/order-codes";
import type { Books } from "./books";
import { happeningsIn } from "./coverage";
import type { Diary } from "./diary";

/** The counts of a rush, a line each. */
export function summaryOf(books: Books, diary: Diary, more: Record<string, number>) {
  const counts = { ...more };
  const add = (name: string, count = 1) => {
    counts[name] = (counts[name] ?? 0) + count;
  };
  // The waves are added together.
  for (const [name, count] of Object.entries(diary.counts))
    add(name.replace(/(coupon|slot) \d+$/, "$1"), count);
  for (const name of happeningsIn(diary)) add(name);
  add("orders stored", books.orders.length);
  for (const { status } of books.orders) add(`orders stored: ${orderStatusOf(status)}`);
  for (const { comment, created_at } of books.orders) {
    const cutAt = diary.cutOffAt.get(comment);
    if (cutAt) add(`orders cut off ${Date.parse(created_at) < cutAt ? "after" : "before"} storing`);
  }
  for (const { state } of books.payments) add(`payments: ${state}`);
  for (const { kind } of books.walletEntries) add(`wallet entries: ${kind}`);
  for (const { amount, refunds } of books.captures) {
    add("gateway: captures");
    add("gateway: refunds", refunds.length);
    add("gateway: fils captured", amount);
    add("gateway: fils refunded", sum(refunds));
  }
  add("webhooks: events", new Set(books.deliveries.map(({ id }) => id)).size);
  for (const { isTaken } of books.deliveries)
    add(`webhooks: tries ${isTaken ? "taken" : "failed"}`);
  return Object.entries(counts)
    .sort()
    .map(([name, count]) => `${String(count).padStart(8)}  ${name}`)
    .join("\n");
}
