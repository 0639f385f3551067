import { expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA } from "../support/api";

const { call, openVenue } = apiAt(inject("server"));
const lines = [
  { item_id: TEA, price_label_id: 1, quantity: 4 },
  { item_id: CAKE, price_label_id: 1, quantity: 1 },
];

function order({ branchId }, changes = {}) {
  const body = {
    branch_id: branchId,
    selling_types: "pickup",
    order_lines: lines,
    name: "Noor",
    phone: "50012345",
  };
  return call("webapp/order", { ...body, ...changes });
}

test.each([
  [{ percent: 10 }, 0.301],
  [{ amount: 1 }, 1],
  [{ amount: 9 }, 3.005],
  [{ percent: 50, items: ["Tea", "Cake"], max_items: 2 }, 0.753],
  [{ amount: 0.1, items: ["Tea"] }, 0.4],
  [
    { percent: 10, only_for: "guests", min_order: 3.005, from: "2020-01-01", to: "2099-01-01" },
    0.301,
  ],
  [{ percent: 10, only_for: "customers" }, 0],
  [{ percent: 10, min_order: 3.006 }, 0],
  [{ percent: 10, items: ["Coffee"] }, 0],
])("a coupon of %j takes %d off 3.005", async (terms, off) => {
  const venue = await openVenue({ coupons: [{ code: "Save", ...terms }] });
  const { body } = await order(venue, { coupon_code: " sAVE " });
  expect(body.order).toMatchObject({ amounts: { coupon: off }, coupon_code: off ? "SAVE" : "" });
  expect(body.order.amounts.total).toBeCloseTo(3.005 - off, 6);
});

test.each([
  [{ from: "2099-01-01" }, "coupon_not_started"],
  [{ to: "2020-01-01" }, "coupon_expired"],
  [{ uses: 0 }, "coupon_used_up"],
])("a coupon of %j is refused as %s", async (terms, code) => {
  const venue = await openVenue({ coupons: [{ code: "SAVE", percent: 10, ...terms }] });
  expect((await order(venue, { coupon_code: "SAVE" })).body.code).toBe(code);
});

test("twenty orders at once use a coupon no more often than its limit", async () => {
  const venue = await openVenue({ coupons: [{ code: "FEW", percent: 10, uses: 3 }] });
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => order(venue, { coupon_code: "FEW" })),
  );
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
  expect(answers.filter(({ body }) => body.code === "coupon_used_up")).toHaveLength(17);
  expect((await order(venue)).body.order.number).toBe(4);
});

test("copies of one order share a single-use coupon", async () => {
  const venue = await openVenue({ coupons: [{ code: "ONCE", percent: 10, uses: 1 }] });
  const same = { coupon_code: "ONCE", idempotency_key: "one-and-the-same-key" };
  const answers = await Promise.all(Array.from({ length: 8 }, () => order(venue, same)));
  expect(answers.map(({ body }) => body.order?.number)).toEqual(Array(8).fill(1));
});

test("guessing is limited on every call that takes a code, and a forwarded address is no way round", async () => {
  const venue = await openVenue({ coupons: [{ code: "REAL", percent: 10 }] });
  const guess = (code, index) =>
    call(
      `webapp/coupon/${venue.branchId}`,
      { code },
      { "X-Sufra-Client": `192.0.2.${index}`, "X-Sufra-Storefront-Key": "guess" },
    );
  const answers = await Promise.all(
    Array.from({ length: 25 }, (_, index) => guess(`WRONG${index}`, index)),
  );
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(5);
  expect([
    (await guess("REAL", 99)).status,
    (await order(venue, { coupon_code: "REAL" })).status,
  ]).toEqual([429, 429]);
  expect((await order(venue)).status).toBe(200);
});

test("a dead coupon that is tried again and again, in any spelling, blocks no good one", async () => {
  const venue = await openVenue({ coupons: [{ code: "REAL", percent: 10 }] });
  const apply = async (code) => (await call(`webapp/coupon/${venue.branchId}`, { code })).status;
  for (let tries = 0; tries < 25; tries++)
    expect(await apply(tries % 2 ? "SUMMER" : " summer")).toBe(422);
  expect(await apply("REAL")).toBe(200);

  // Past the limit, a code that was tried before must not be told apart from a right one.
  for (let guess = 0; guess < 20; guess++) await apply(`WRONG${guess}`);
  expect([await apply("SUMMER"), await apply("REAL")]).toEqual([429, 429]);
});

test("a discount applies to its own selling type, and a tip only where the venue takes one", async () => {
  const discounts = [
    { percent: 10, lists: ["car_pickup"] },
    { amount: 0.005, item: "Cake" },
  ];
  const venue = await openVenue({ discounts, tips: [10] });
  const totalOf = async (changes) => (await order(venue, changes)).body.order.amounts.total;
  expect([await totalOf({}), await totalOf({ selling_types: "dinein", tip: 0.25 })]).toEqual([
    2.8, 3.25,
  ]);
  expect((await order(await openVenue(), { tip: 0.25 })).body.code).toBe("tip_not_offered");
});

test.each([
  { sold_out: true },
  { hidden: true },
  { hours: "closed" },
  { to: "2020-01-01" },
  { branches: [] },
  { lists: ["dine_in"] },
])("an item with %j cannot be ordered", async (rule) => {
  const [tea, ...others] = cafeItems();
  expect((await order(await openVenue(menuOf([{ ...tea, ...rule }, ...others])))).body.code).toBe(
    "line_refused",
  );
});

test("a menu that is only for browsing takes no order", async () => {
  expect((await order(await openVenue({ cart: false }))).body.message).toContain(
    "only for browsing",
  );
});
