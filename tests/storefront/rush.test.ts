import { afterAll, beforeAll, expect, test } from "vitest";
import { sum } from "~/domain/money";
import { audit } from "../stress/rush/audit";
import { type Books, drainOutbox, readBooks } from "../stress/rush/books";
import { neverHappened } from "../stress/rush/coverage";
import type { Diary, Round } from "../stress/rush/diary";
import { runRush } from "../stress/rush/run";
import { openRushVenue, type RushVenue } from "../stress/rush/venue";
import { startWithStandIns } from "../support/server";
import { startReceiver } from "../support/stand-ins/receiver";

const SIZE = { seed: 1, customers: 8, ordersEach: 4, waves: 2, limit: 2, stock: 7 };

// A server of its own, since the audit reads a whole database, after sweeps at later times.
let server: Awaited<ReturnType<typeof startWithStandIns>>;
let venue: RushVenue;
let books: Books;

beforeAll(async () => {
  server = await startWithStandIns();
  venue = await openRushVenue({ ...server, receiver: await startReceiver() }, SIZE);
  await runRush(venue);
  await drainOutbox(server);
  books = await readBooks(server, venue);
});
afterAll(async () => {
  await server.stop();
  venue.receiver.stop();
});

test("after a small rush, the books agree with what customers and staff did and were told", () => {
  expect(audit(books, venue)).toEqual([]);
});

test("the rush made every kind of change, and ran out of stock", () => {
  expect(neverHappened(venue.diary)).toEqual([]);
});

const refundsIn = (entries: Books["walletEntries"]) =>
  entries.filter(({ kind }) => kind === "refund");

const spoilings: [fault: string, spoil: (books: Books) => unknown][] = [
  ["Copies of order", ({ orders }) => orders.pop()],
  ["Copies of order", ({ orders }) => orders.push({ ...orders[0], id: 0 })],
  ["Orders that nobody placed", ({ orders }) => orders.push({ ...orders[0], comment: "" })],
  ["Lines of order", ({ lines }) => lines.pop()],
  ["Amounts of order", ({ orders }) => orders[0].due++],
  [
    "History of order",
    ({ orderEvents }) => orderEvents.findLast(({ kind }) => kind === "status").status++,
  ],
  ["Balance of", ({ customers }) => customers[0].balance++],
  ["Ledger of", ({ walletEntries }) => walletEntries.pop()],
  [
    "Overdrafts of",
    ({ walletEntries }) => walletEntries.unshift({ ...walletEntries[0], amount: -1 }),
  ],
  ["Money kept for order", ({ captures }) => captures.map(({ refunds }) => refunds.pop())],
  ["Money kept at the gateway", ({ captures }) => captures.push({ ...captures[0], refunds: [] })],
  ["Amendments of order", ({ amendments }) => amendments.pop()],
  ["Amendments of order", ({ amendments }) => amendments.push(amendments[0])],
  ["Amendments of order", ({ amendments }) => amendments[0].goodwill++],
  [
    "Amendment events of order",
    ({ orderEvents }) => orderEvents.push(orderEvents.find(({ kind }) => kind === "amendment")),
  ],
  ["Given back on order", ({ amendments }) => amendments[0].cash++],
  [
    "Wallet entries of order",
    ({ walletEntries }) => refundsIn(walletEntries).find(({ amendment }) => amendment).amount--,
  ],
  ["Wallets refunded past", ({ walletEntries }) => walletEntries.push(...refundsIn(walletEntries))],
  // Only the parts that standing orders had back, as if each had been sent twice.
  [
    "Money kept for order",
    ({ captures }) =>
      captures
        .filter(({ amount, refunds }) => sum(refunds) < amount)
        .map(({ refunds }) => refunds.push(...refunds)),
  ],
  ["Charges refunded past", ({ captures }) => captures[0].refunds.push(captures[0].amount, 1)],
  ["not recorded as made", ({ attempts }) => attempts.find(({ part_due }) => part_due).part_made--],
  ["Count of Cake", ({ stock }) => stock.map((row) => row.remaining++)],
  ["Count of Shot", ({ stock }) => stock.map((row) => row.remaining++)],
  ["Oversold units", ({ stock }) => Object.assign(stock[0], { remaining: -1 })],
  ["Counter of coupon", ({ coupons }) => coupons[0].used++],
  ["Counter of slot", ({ slots }) => slots[0].booked--],
  [
    "Holders of coupon",
    ({ orders }) => orders.map((row) => Object.assign(row, { coupon_code: "WAVE1" })),
  ],
  ["Webhooks of order", ({ deliveries }) => deliveries.splice(1)],
  ["Webhooks of order", ({ deliveries }) => deliveries.push({ ...deliveries[0], id: "other" })],
  [
    "Webhooks of order",
    (spoilt) =>
      Object.assign(spoilt, {
        deliveries: spoilt.deliveries.filter(({ type }) => type !== "order.amended"),
      }),
  ],
  ["bad signature", ({ deliveries }) => Object.assign(deliveries[0], { isSigned: false })],
];

test.each(spoilings)("the audit finds spoilt books: %s", (fault, spoil) => {
  const spoilt = structuredClone(books);
  spoil(spoilt);
  expect(audit(spoilt, venue)).toContainEqual(expect.stringContaining(fault));
});

const answersIn = ({ orders }: Diary): Round["answers"] =>
  [...orders.values()].flatMap(({ rounds }) => rounds).flatMap(({ answers }) => answers);

const wrongAnswers: [fault: string, spoil: (diary: Diary) => unknown][] = [
  ["Totals told to the desks", (diary) => answersIn(diary).find(({ total }) => total).total++],
  // Both of two rivals, or an amount that was too large, were granted.
  [
    "Totals told to the desks",
    (diary) =>
      answersIn(diary).map((answer) => Object.assign(answer, { total: answer.total ?? 1 })),
  ],
  [
    "was granted",
    (diary) => answersIn(diary).map((answer) => Object.assign(answer, { isGranted: false })),
  ],
  ["Oversold units", ({ lowestCounts }) => Object.assign(lowestCounts, { Shot: -1 })],
];

test.each(wrongAnswers)("the audit finds a wrong answer to a desk: %s", (fault, spoil) => {
  const diary = structuredClone(venue.diary);
  spoil(diary);
  expect(audit(books, { ...venue, diary })).toContainEqual(expect.stringContaining(fault));
});
