import type { ChangePlan, Wish } from "./plans";

const change = (
  way: ChangePlan["way"],
  wish: ChangePlan["wish"],
  reason: ChangePlan["reason"] = "customer_asked",
): ChangePlan => ({ way, wish, reason, rival: { units: 0, goodwill: 70 } });

const PLAIN = {
  ...{ teas: 2, cakes: 0, coffees: 0, wantsCoupon: false, wantsSlot: false, isPaired: false },
  ...{ pays: "cash", atGateway: "pays", afterwards: "waits", changes: [], lastChange: null },
} satisfies Partial<Wish>;

const COMPETES = { wantsCoupon: true, wantsSlot: true };

const DIFFERENCES: Partial<Wish>[] = [
  {
    ...COMPETES,
    cakes: 2,
    changes: [change("answer lost", { units: 1, goodwill: 35 })],
    afterwards: "delivered",
    lastChange: change("two desks, the same", { units: 1, goodwill: 0 }),
  },
  {
    ...COMPETES,
    coffees: 2,
    pays: "online",
    changes: [
      change("too large at first", { units: 1, goodwill: 250 }, "sold_out"),
      change("two desks, different", { units: 1, goodwill: 0 }),
    ],
  },
  {
    cakes: 1,
    pays: "wallet",
    topsUp: true,
    changes: [change("two desks, the same", { units: 1, goodwill: 35 })],
    afterwards: "rejected",
    lastChange: change("once", { units: 0, goodwill: 125 }),
  },
  {
    coffees: 2,
    pays: "online",
    changes: [change("answer lost", { units: 1, goodwill: 0 })],
    afterwards: "cancels",
  },
  { coffees: 1, afterwards: "emptied", emptiedFor: "sold_out" },
  { cakes: 1, pays: "online", atGateway: "walks away" },
  {
    ...COMPETES,
    pays: "online",
    changes: [change("two desks, the same", { units: 0, goodwill: Infinity })],
    afterwards: "delivered",
    lastChange: change("once", { units: 1, goodwill: 0 }),
  },
];

/**
 * The first orders of the first customers. They are placed while there is stock, so that even a
 * small rush meets each kind of change, whatever its seed and its timing.
 */
export const OPENINGS = DIFFERENCES.map((each): Partial<Wish> => ({ ...PLAIN, ...each }));
