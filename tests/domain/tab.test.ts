import fc from "fast-check";
import { expect, test } from "vitest";
import { exact } from "~/domain/fraction";
import { currencyOf, sum } from "~/domain/money";
import { namedApart } from "~/domain/party";
import { shareOut } from "~/domain/pricing/share-out";
import { adjustTo } from "~/domain/pricing/tab-refunds";
import { balanceOf, countedOf, pricePart, unpaidLines } from "~/domain/pricing/tab-shares";
import { takingsOfRound } from "~/domain/pricing/tab-takings";

const SEEDED = { seed: 20, numRuns: 300 };
const currency = currencyOf("KWD");

const round = (id: number, lineShares: number[], placedAt = id) => ({
  id,
  lineMembers: lineShares.map(() => id),
  placedAt,
  lineShares,
});
const share = (amount: number, more = {}) => ({
  id: amount,
  state: "paid",
  method: "cash",
  amount,
  tip: 0,
  refunded: 0,
  ways: null,
  lines: [],
  createdAt: 100,
  ...more,
});
const equalShare = (tab, ways: number) =>
  pricePart({ currency, ...tab }, { kind: "equal", ways }).amount;

const fallOn = (shareId: number, amount: number) => ({
  amount,
  of: ({ id }) => (id === shareId ? amount : 0),
});

const anyShares = fc
  .array(
    fc.record({
      state: fc.constantFrom("paid", "paid", "held", "released"),
      method: fc.constantFrom("cash", "card", "knet", "online", "wallet"),
      amount: fc.integer({ min: 1, max: 9000 }),
      tip: fc.nat(500),
    }),
    { maxLength: 8 },
  )
  .map((all) => all.map((each, id) => share(each.amount, { ...each, id })));

test("shares add up to the amount, and each is within a step of its exact part", () => {
  const weights = fc.array(fc.nat(9000), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.nat(1e6), weights, fc.constantFrom(1, 5, 250), (amount, parts, step) => {
      const shares = shareOut(amount, parts.map(exact), step);
      expect(sum(shares)).toBe(amount);
      for (const [index, part] of parts.entries()) {
        const due = sum(parts) === 0 ? amount / parts.length : (amount * part) / sum(parts);
        expect(Math.abs(shares[index] - due)).toBeLessThan(2 * step);
      }
      expect(shares.filter((each) => each % step !== 0).length).toBe(Math.min(1, amount % step));
    }),
    SEEDED,
  );
});

test("equal shares that are paid one after another pay the bill exactly", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 30, max: 1e6 }),
      fc.integer({ min: 2, max: 30 }),
      (total, ways) => {
        const tab = { rounds: [round(1, [total])], shares: [] };
        for (let payer = 0; payer < ways; payer++)
          tab.shares.push(share(equalShare(tab, ways), { ways }));
        const amounts = tab.shares.map(({ amount }) => amount);
        expect([sum(amounts), amounts[0] - amounts.at(-1) <= 1]).toEqual([total, true]);
      },
    ),
    SEEDED,
  );
});

test("the odd fils is offered again when the share that had it is released", () => {
  const shares = [share(3334, { ways: 3, state: "released" }), share(3333, { ways: 3 })];
  expect(equalShare({ rounds: [round(1, [10_000])], shares }, 3)).toBe(3334);
});

test("an equal share divides the total, and is never more than is left", () => {
  const rounds = [round(1, [30_000])];
  expect(equalShare({ rounds, shares: [share(10_000)] }, 3)).toBe(10_000);
  expect(equalShare({ rounds, shares: [share(26_000)] }, 3)).toBe(4000);
});

test("after a table has settled up, only what it orders next is split or offered line by line", () => {
  const tab = {
    currency,
    rounds: [round(1, [30_000]), round(2, [2000, 3000], 200)],
    shares: [share(15_000, { ways: 2 }), share(15_000, { ways: 2 })],
  };
  expect(equalShare(tab, 2)).toBe(2500);
  expect(unpaidLines(tab).map((line) => line.share)).toEqual([2000, 3000]);
});

test("however far a total falls, what is paid and held comes within it, and no more goes back than must", () => {
  fc.assert(
    fc.property(anyShares, fc.nat(40_000), fc.nat(3000), (shares, total, fall) => {
      const { released, refunds } = adjustTo(total, shares, fallOn(1, fall), 1);
      const payer = shares.find(({ id, state }) => id === 1 && state === "paid");
      const own = Math.min(fall, payer?.amount ?? 0);
      const after = shares.map((each) => ({
        ...each,
        state: released.includes(each) ? "released" : each.state,
        refunded: refunds.find((refund) => refund.share === each)?.amount ?? 0,
      }));
      const { paid, free } = balanceOf(total, after);
      expect(free).toBeGreaterThanOrEqual(0);
      expect(paid).toBe(Math.min(total, balanceOf(total, shares).paid - own));
      for (const { id, state, amount, tip, refunded } of after)
        expect(refunded).toBeLessThanOrEqual(
          state === "paid" ? amount + (total === 0 || (id === 1 && own === amount) ? tip : 0) : 0,
        );
    }),
    SEEDED,
  );
});

test("a refund goes to whoever paid for the line, and then online, to wallets and in cash", () => {
  const shares = [
    share(4000),
    share(3000, { method: "wallet" }),
    share(2000, { method: "knet" }),
    share(1000, { method: "online" }),
  ];
  const refunded = (total: number, fall: number) =>
    adjustTo(total, shares, fallOn(4000, fall), 1).refunds.map((each) => [
      each.share.method,
      each.amount,
    ]);
  expect(refunded(9500, 500)).toEqual([["cash", 500]]);
  expect(refunded(9400, 0)).toEqual([
    ["knet", 400],
    ["online", 200],
  ]);
  expect(refunded(6000, 0)).toEqual([
    ["wallet", 1000],
    ["knet", 2000],
    ["online", 1000],
  ]);
});

test("whoever paid for the lines that fell is refunded before the unpaid balance falls, and whoever is paying for them is released", () => {
  const [paid, held] = [share(3750, { tip: 375 }), share(1250, { state: "held" })];
  const after = (id: number, fall: number) =>
    adjustTo(9950 - fall, [paid, held], fallOn(id, fall), 1);
  expect(after(3750, 1000)).toEqual({ released: [], refunds: [{ share: paid, amount: 1000 }] });
  expect(after(3750, 3750)).toEqual({ released: [], refunds: [{ share: paid, amount: 4125 }] });
  expect(after(1250, 250)).toEqual({ released: [held], refunds: [] });
  expect(after(0, 4950)).toEqual({ released: [], refunds: [] });
});

test("a name that is taken gets the first number that nobody has", () => {
  const people = ["ali", "Ali 2", "Bea", "", ""].map((name) => ({ name }));
  expect(namedApart(["Ali", ""], people).map(({ name }) => name)).toEqual([
    "ali 3",
    "Ali 2",
    "Bea",
    "",
    "",
  ]);
});

test("a tab's payments and tips are laid over its rounds with nothing lost", () => {
  fc.assert(
    fc.property(anyShares, fc.array(fc.nat(9000), { maxLength: 5 }), (shares, others) => {
      const paid = shares.filter(({ state }) => state === "paid");
      const rounds = [...others, sum(paid.map(countedOf))].map((owed, id) => ({ id, owed }));
      const booked = shares.map((each) => ({
        ...each,
        practice: 0,
        onlineRefund: { due: 0, made: 0 },
      }));
      const takings = rounds.map(({ id }) => takingsOfRound(id, rounds, booked));
      for (const method of ["cash", "card", "knet", "online", "wallet"])
        expect(sum(takings.map(({ payments }) => payments[method] ?? 0))).toBe(
          sum(paid.map((each) => (each.method === method ? each.amount + each.tip : 0))),
        );
      for (const [index, { payments, unpaid, tips }] of takings.entries())
        expect(sum(Object.values(payments)) + unpaid).toBe(rounds[index].owed + tips);
      expect(sum(takings.map(({ unpaid }) => unpaid))).toBe(sum(others));
    }),
    SEEDED,
  );
});
