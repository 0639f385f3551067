import { afterAll, beforeAll, expect, test } from "vitest";
import { audit } from "../stress/rush/audit";
import { type Books, drainOutbox, readBooks } from "../stress/rush/books";
import { runRush } from "../stress/rush/run";
import { openRushVenue, type RushVenue } from "../stress/rush/venue";
import { startWithStandIns } from "../support/server";
import { startReceiver } from "../support/stand-ins/receiver";

const SIZE = { seed: 1, customers: 8, ordersEach: 4, waves: 2, limit: 2 };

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

test("after a small rush, the books agree with what each customer did and was told", () => {
  expect(audit(books, venue)).toEqual([]);
});

const spoilings: [fault: string, spoil: (books: Books) => unknown][] = [
  ["Copies of order", ({ orders }) => orders.pop()],
  ["Copies of order", ({ orders }) => orders.push({ ...orders[0], id: 0 })],
  ["Orders that nobody placed", ({ orders }) => orders.push({ ...orders[0], comment: "" })],
  ["Lines of order", ({ lines }) => lines.pop()],
  ["Amounts of order", ({ orders }) => orders[0].due++],
  ["History of order", ({ orderEvents }) => orderEvents.pop()],
  ["Balance of", ({ customers }) => customers[0].balance++],
  ["Ledger of", ({ walletEntries }) => walletEntries.pop()],
  [
    "Overdrafts of",
    ({ walletEntries }) => walletEntries.unshift({ ...walletEntries[0], amount: -1 }),
  ],
  ["Money kept for order", ({ captures }) => captures.map(({ refunds }) => refunds.pop())],
  ["Money kept at the gateway", ({ captures }) => captures.push({ ...captures[0], refunds: [] })],
  ["Counter of coupon", ({ coupons }) => coupons[0].used++],
  ["Counter of slot", ({ slots }) => slots[0].booked--],
  [
    "Holders of coupon",
    ({ orders }) => orders.map((row) => Object.assign(row, { coupon_code: "WAVE1" })),
  ],
  ["Webhooks of order", ({ deliveries }) => deliveries.splice(1)],
  ["Webhooks of order", ({ deliveries }) => deliveries.push({ ...deliveries[0], id: "other" })],
  ["bad signature", ({ deliveries }) => Object.assign(deliveries[0], { isSigned: false })],
];

test.each(spoilings)("the audit finds spoilt books: %s", (fault, spoil) => {
  const spoilt = structuredClone(books);
  spoil(spoilt);
  expect(audit(spoilt, venue)).toContainEqual(expect.stringContaining(fault));
});
