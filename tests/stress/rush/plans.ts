import fc from "fast-check";
import type { Line } from "./dishes";
import { OPENINGS } from "./openings";

export interface RushSize {
  seed: number;
  customers: number;
  ordersEach: number;
  /** Each wave of orders competes for a coupon and a slot of its own. */
  waves: number;
  /** A coupon's uses, and a slot's places. */
  limit: number;
  /** How many cakes there are, and how many coffees there are shots for. */
  stock: number;
}

/** In fils. */
export const COUPON_OFF = 200;
export const TOP_UP = { price: 2000, credit: 2500 };

export const couponOf = (wave: number) => `WAVE${wave}`;

/** No order that takes this wave's coupon or slot is called off, so both must end exactly full. */
export const endsFull = (wave: number) => wave % 2 === 0;

function weighted<const Choice extends string>(weights: Record<Choice, number>) {
  const choices = Object.entries<number>(weights).flatMap(([choice, weight]) =>
    Array<Choice>(weight).fill(choice as Choice),
  );
  return fc.constantFrom(...choices);
}

const inTen = (times: number) => fc.nat(9).map((roll) => roll < times);

const reason = weighted({ sold_out: 2, customer_asked: 2, mistake: 1 });

/** Goodwill of Infinity is all that can be given. */
const changeWish = fc.constantFrom<{ units: number; goodwill: number }>(
  { units: 1, goodwill: 0 },
  { units: 2, goodwill: 0 },
  { units: 1, goodwill: 35 },
  { units: 1, goodwill: 250 },
  { units: 0, goodwill: 125 },
  { units: 0, goodwill: 333 },
  { units: 0, goodwill: Infinity },
);

const changePlan = fc.record({
  wish: changeWish,
  /** The other desk's, if the two differ. */
  rival: changeWish,
  reason,
  way: weighted({
    once: 2,
    "answer lost": 2,
    "two desks, the same": 2,
    "two desks, different": 2,
    "too large at first": 1,
  }),
});

const wishes = fc.record({
  teas: fc.integer({ min: 1, max: 4 }),
  cakes: fc.constantFrom(0, 0, 0, 1, 2),
  coffees: fc.constantFrom(0, 0, 0, 1, 2),
  wantsCoupon: inTen(4),
  wantsSlot: inTen(4),
  pays: weighted({ cash: 4, wallet: 3, online: 3 }),
  topsUp: inTen(4),
  /** Sent together with the next order, from another device on the same wallet. */
  isPaired: inTen(1),
  mishap: weighted({ none: 5, "lost answer": 2, "double tap": 2, "back and resend": 1 }),
  atGateway: weighted({
    pays: 4,
    "pays and closes the tab": 1,
    "is declined, then pays": 1,
    "is declined, pays, and is charged twice": 1,
    "gives up": 1,
    "gives up, and is charged late": 1,
    "walks away": 1,
  }),
  afterwards: weighted({
    waits: 3,
    cancels: 2,
    rejected: 1,
    delivered: 3,
    "accepted, then cancelled": 1,
    "cancels as staff act": 1,
    emptied: 1,
  }),
  changes: fc
    .constantFrom(0, 0, 1, 2)
    .chain((length) => fc.array(changePlan, { minLength: length, maxLength: length })),
  /** Made as the order is called off, or after it is handed over. */
  lastChange: fc.option(changePlan, { freq: 2 }),
  emptiedFor: reason,
});

type Drawn<From> = From extends fc.Arbitrary<infer Value> ? Value : never;

export type ChangePlan = Drawn<typeof changePlan>;
export type Wish = Drawn<typeof wishes>;
export type Plan = ReturnType<typeof plansFor>[number][number];

/** What each customer sets out to do, order by order. */
export function plansFor({ seed, customers, ordersEach, waves }: RushSize) {
  const drawn = fc.sample(fc.noBias(wishes), { seed, numRuns: customers * ordersEach });
  return Array.from({ length: customers }, (_, customer) =>
    drawn.slice(customer * ordersEach, (customer + 1) * ordersEach).map((random, round) => {
      const wish = { ...random, ...(round === 0 && OPENINGS[customer]) };
      const wave = Math.floor((round * waves) / ordersEach);
      const isKept = endsFull(wave) && (wish.wantsCoupon || wish.wantsSlot);
      const leavesUnpaid = /gives up|walks away/.test(wish.atGateway);
      const lines: Line[] = [
        { dish: "Tea", count: wish.teas },
        { dish: "Cake", count: wish.cakes },
        { dish: "Coffee", count: wish.coffees },
      ];
      return {
        ...wish,
        lines: lines.filter(({ count }) => count > 0),
        wave,
        note: `c${customer}-${round}`,
        atGateway: isKept && leavesUnpaid ? ("pays" as const) : wish.atGateway,
        afterwards:
          isKept && wish.afterwards !== "delivered" ? ("waits" as const) : wish.afterwards,
      };
    }),
  );
}
