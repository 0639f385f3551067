import { beforeAll, expect, test } from "vitest";
import { CAKE, cafeItems, TEA } from "../support/api";
import { newPhone } from "../support/customers";
import { at, DAY } from "../support/reservations";
import { line, type Service, startService } from "../support/service";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const send = async (shop, more) =>
  (await service.api.call("webapp/order", service.customers.teaOrder(shop, 4, more))).body;

async function complete(shop, order) {
  for (const status of [1, 3, 5]) await shop.move(order, status);
}

test("a happy hour is judged at the slot's time, within its dates, and replaces the standing discount", async () => {
  const [tea, coffee, cake] = cafeItems();
  const shop = await service.open({
    selling: { car_pickup: { scheduling: {} } },
    menu: [
      { name: "Drinks", subcategories: [{ name: "Hot", items: [tea, coffee] }] },
      { name: "Food", items: [cake] },
    ],
    discounts: [
      { category: "Drinks", percent: 50, hours: "16:00-18:00", from: DAY, to: DAY },
      { category: "Drinks", percent: 10 },
      { item: "Cake", percent: 100, to: "2020-01-01" },
    ],
  });
  const totalsAt = async (time) =>
    (
      await shop.order(1, { scheduled_at: at(time), order_lines: [line(TEA, 2), line(CAKE, 1)] })
    ).order_lines.map((each) => each.total_price);
  expect(await Promise.all(["15:30", "16:00", "17:30", "18:00"].map(totalsAt))).toEqual([
    [0.9, 1.005],
    [0.5, 1.005],
    [0.5, 1.005],
    [0.9, 1.005],
  ]);
});

test.each([
  [{ per_customer: 1 }, "coupon_already_used"],
  [{ first_order: true }, "coupon_first_order"],
])(
  "of eight orders at once with %o, in any spelling of a number, one is placed, and a rejection gives the use back",
  async (terms, code) => {
    const shop = await service.open({ coupons: [{ code: "ONCE", percent: 10, ...terms }] });
    const spellings = ["50012345", "5001 2345", "+965 5001 2345", "٠٠٩٦٥٥٠٠١٢٣٤٥"];
    const order = (phone) => send(shop, { phone, coupon_code: "once" });
    const answers = await Promise.all([...spellings, ...spellings].map(order));
    expect(answers.map((each) => each.code ?? "placed").sort()).toEqual([
      ...Array(7).fill(code),
      "placed",
    ]);
    expect((await order(newPhone())).order.amounts.coupon).toBe(0.2);
    await shop.move(answers.find((each) => each.order).order, 2);
    expect((await order(spellings[0])).order.amounts.coupon).toBe(0.2);
  },
);

test("an account is one customer whatever number it types, and is told as it applies the code", async () => {
  const shop = await service.open({ coupons: [{ code: "NEW", amount: 1, first_order: true }] });
  const customer = await service.customers.logIn(shop);
  const apply = async () =>
    (await customer.send(`webapp/coupon/${shop.branchId}`, { code: "NEW" })).body;
  expect((await apply()).coupon.code).toBe("NEW");
  await customer.send("webapp/order", service.customers.teaOrder(shop, 1, { phone: newPhone() }));
  expect((await apply()).code).toBe("coupon_first_order");
});

async function withCashback() {
  const shop = await service.open({ cashback: 10, coupons: [{ code: "OFF", amount: 1 }] });
  const customer = await service.customers.logIn(shop);
  const place = async (quantity, more = {}) =>
    (await customer.send("webapp/order", service.customers.teaOrder(shop, quantity, more))).body
      .order;
  return { shop, customer, place };
}

test("cashback is paid once on completion, goes with an undo, and is taken back in proportion on a refund", async () => {
  const { shop, customer, place } = await withCashback();
  const order = await place(10, { coupon_code: "OFF" });
  expect([order.cashback, (await shop.order(10)).cashback]).toEqual([0.4, 0]);
  for (const status of [1, 3]) await shop.move(order, status);
  expect(await customer.balance()).toBe(0);
  await Promise.all([5, 5, 5].map((status) => shop.move(order, status)));
  expect(await customer.balance()).toBe(0.4);
  await shop.undo(order, { status: 5 });
  expect(await customer.balance()).toBe(0);
  await shop.move(order, 5);
  await Promise.all([1, 2].map(() => shop.amend(order, { goodwill: 1 })));
  expect(await customer.balance()).toBe(0.3);
  expect((await customer.profile()).wallet.creditHistory).toMatchObject(
    [-0.1, 0.4, -0.4, 0.4].map((amount) => ({ kind: "cashback", amount, practice: false })),
  );
});

test("cashback that has been spent does not hold a refund up, and practice money earns only practice money", async () => {
  const { shop, customer, place } = await withCashback();
  const first = await place(10);
  await complete(shop, first);
  await place(1, { use_wallet: true });
  expect((await shop.amend(first, { goodwill: 5 })).status).toBe(200);
  expect(await customer.balance()).toBe(0);

  await customer.topUp();
  await complete(shop, await place(5, { use_wallet: true }));
  expect((await customer.profile()).wallet.creditHistory[0]).toMatchObject({
    amount: 0.25,
    practice: true,
  });
  expect((await place(1, { use_wallet: true })).practice_amount).toBe(0.25);
});
