import fc from "fast-check";
import { expect, test } from "vitest";
import { currencyOf } from "~/domain/money";
import { giveBack, linesAfter, totalOf } from "~/domain/pricing/amend";
import { priceOrder } from "~/domain/pricing/price-order";
import { addUp } from "~/domain/pricing/totals";
import { tradingDateAt, tradingDay } from "~/domain/trading-day";

const SEEDED = { seed: 18, numRuns: 300 };
const tax = fc.record({
  name: fc.constantFrom("A", "B"),
  rate: fc.constantFrom(2.5, 8.1, 15),
  inclusive: fc.boolean(),
});
const line = fc.record({
  itemId: fc.nat(3),
  categoryId: fc.constant(1),
  price: fc.nat(9000),
  count: fc.integer({ min: 1, max: 5 }),
  taxes: fc.array(tax, { maxLength: 2 }),
  modifiers: fc.array(
    fc.record({
      price: fc.nat(500),
      quantity: fc.constant(1),
      taxes: fc.array(tax, { maxLength: 1 }),
    }),
    { maxLength: 2 },
  ),
});
const order = fc.record({
  currency: fc.constantFrom("KWD", "CHF", "JPY").map(currencyOf),
  lines: fc.array(line, { minLength: 1, maxLength: 4 }),
  venueTaxes: fc.array(tax, { maxLength: 1 }),
  coupon: fc.record({ type: fc.constant("fixed"), value: fc.nat(5000) }),
  tip: fc.nat(300),
});

test("units that are removed one by one never raise the total, and leave only the tip", () => {
  fc.assert(
    fc.property(order, (asked) => {
      const placed = priceOrder(asked);
      const lines = placed.lines.map((each) => ({ ...each, quantity: each.count }));
      const removals = lines.flatMap(({ count }, index) =>
        Array(count).fill({ line: index, quantity: 1 }),
      );
      const totals = Array.from({ length: removals.length + 1 }, (_, count) =>
        addUp(linesAfter(lines, removals.slice(0, count)), { ...asked, deliveryFee: 0 }),
      );
      expect(totals[0].total).toBe(placed.total);
      expect(totals.map(({ total }) => total)).toEqual(
        totals.map(({ total }) => total).sort((a, b) => b - a),
      );
      expect(totals.at(-1)).toMatchObject({ subtotal: 0, coupon: 0, taxes: [], tip: asked.tip });
    }),
    SEEDED,
  );
});

test("what is given back comes off the bill first, then the card, the wallet and the cash, and never exceeds them", () => {
  const held = { uncollected: 100, online: 200, wallet: 300, cash: 400 };
  expect(giveBack(350, held)).toEqual({ uncollected: 100, online: 200, wallet: 50, cash: 0 });
  expect(giveBack(5000, held)).toEqual(held);
  expect(totalOf(giveBack(-3, held))).toBe(0);
  expect(giveBack(103, held, 10)).toEqual({ uncollected: 100, online: 10, wallet: 0, cash: 0 });
});

test("a trading day runs to the end of its last shift, and the next begins there", () => {
  const nights = { 5: [{ from: "18:00", to: "03:00" }], 6: [{ from: "12:00", to: "22:00" }] };
  const timetables = [{ hours: nights, timeZone: "Europe/Zurich" }] as const;
  // The clocks go back on this Saturday's night.
  const [saturday, sunday] = ["2027-10-30", "2027-10-31"].map((day) => tradingDay(timetables, day));
  expect([saturday.from, saturday.to, sunday.from, sunday.to]).toEqual(
    ["30T00:00+02:00", "31T03:00+01:00", "31T03:00+01:00", "31T24:00+01:00"].map((time) =>
      Date.parse(`2027-10-${time}`),
    ),
  );
  expect([saturday.to - 1, saturday.to].map((at) => tradingDateAt(timetables, at))).toEqual([
    "2027-10-30",
    "2027-10-31",
  ]);
});
