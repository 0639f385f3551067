import fc from "fast-check";
import { CAKE, TEA } from "../../support/api";

export interface RushSize {
  seed: number;
  customers: number;
  ordersEach: number;
  /** Each wave of orders competes for a coupon and a slot of its own. */
  waves: number;
  /** A coupon's uses, and a slot's places. */
  limit: number;
}

/** In fils. */
export const PRICES = { [TEA]: 500, [CAKE]: 1005 };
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

const wishes = fc.record({
  item: fc.constantFrom(TEA, CAKE),
  count: fc.integer({ min: 1, max: 4 }),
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
    waits: 5,
    cancels: 2,
    rejected: 1,
    delivered: 1,
    "cancels as staff act": 1,
  }),
});

export type Plan = ReturnType<typeof plansFor>[number][number];

/** What each customer sets out to do, order by order. */
export function plansFor({ seed, customers, ordersEach, waves }: RushSize) {
  const drawn = fc.sample(fc.noBias(wishes), { seed, numRuns: customers * ordersEach });
  return Array.from({ length: customers }, (_, customer) =>
    drawn.slice(customer * ordersEach, (customer + 1) * ordersEach).map((wish, round) => {
      const wave = Math.floor((round * waves) / ordersEach);
      const isKept = endsFull(wave) && (wish.wantsCoupon || wish.wantsSlot);
      const leavesUnpaid = /gives up|walks away/.test(wish.atGateway);
      return {
        ...wish,
        wave,
        note: `c${customer}-${round}`,
        atGateway: isKept && leavesUnpaid ? ("pays" as const) : wish.atGateway,
        afterwards: isKept ? ("waits" as const) : wish.afterwards,
      };
    }),
  );
}
