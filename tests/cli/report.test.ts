import Papa from "papaparse";
import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "~/domain/duration";
import { CAKE, TEA, withHours } from "../support/api";
import { runSufra } from "../support/command";
import { equal, pick } from "../support/parties";
import { HOUSE, NEAR } from "../support/places";
import { at, DAY } from "../support/reservations";
import { line } from "../support/service";
import { startTabService, type TabService } from "../support/tab-service";

let service: TabService;

beforeAll(async () => {
  service = await startTabService();
  return service.server.stop;
});

async function run(...words: string[]) {
  const { api, key } = service.server.addresses;
  return runSufra(".", [...words, "--remote", api], { SUFRA_KEY: key });
}

const csvOf = async (...words: string[]) =>
  Papa.parse((await run(...words, "--csv")).output, { header: true, skipEmptyLines: true }).data;
const fils = (text: string) => Math.round(Number(text) * 1000);

test("a day's figures equal its orders' export, to the fils", async () => {
  const shop = await service.open({}, ["tap"]);
  await shop.republish({
    payments: ["cash", "card", "online"],
    tips: [10],
    tax_id: "123",
    legal_address: "1 Gulf Road",
    selling: { car_pickup: { scheduling: {}, service_charge: 7 }, delivery: { scheduling: {} } },
    branches: [{ id: shop.id, name: "Main", hours: "always", zones: [NEAR] }],
    taxes: [
      { name: "VAT", rate: 5, inclusive: true },
      { name: "Levy", rate: 2.5, inclusive: false },
    ],
    discounts: [{ percent: 10 }],
    coupons: [{ code: "OFF", amount: 0.333 }],
  });
  const onDay = { scheduled_at: at("20:00"), order_lines: [line(TEA, 7), line(CAKE, 3)] };
  const [cash, card, online, rejected] = [
    await shop.order(0, { ...onDay, coupon_code: "OFF", tip: 0.25 }),
    await shop.order(0, {
      ...onDay,
      payment_type: 8,
      selling_types: "delivery",
      area_id: 1,
      address: HOUSE,
    }),
    await shop.paidOrder(0, onDay),
    await shop.paidOrder(0, onDay),
  ];
  await Promise.all([shop.order(0, onDay), shop.place(0, onDay), shop.order(9)]);
  for (const order of [cash, card]) for (const status of [1, 3, 5]) await shop.move(order, status);
  for (const order of [cash, online, rejected])
    await shop.amend(order, { remove: [{ line: 1, quantity: 1 }], goodwill: 0.1 });
  await shop.move(rejected, 2);
  await service.sweepUntil(() => service.stateOf(rejected)).toBe("refunded");
  await service.drained();

  const [report, all] = [
    await csvOf("report", shop.id, "--day", DAY),
    await csvOf("orders", shop.id, "--day", DAY),
  ];
  const figures = Object.fromEntries(
    report.map(({ figure, amount, count }) => [figure, amount ? fils(amount) : Number(count)]),
  );
  const sold = all.filter(({ status }) => status !== "rejected");
  const sum = (column: string, rows = sold) =>
    rows.reduce((total, row) => total + fils(row[column]), 0);
  const paidBy = (method: string) =>
    sum(
      "due",
      sold.filter(
        ({ payment, status }) =>
          payment === method && (method === "online" || status === "delivered"),
      ),
    );
  const expected = {
    orders: 4,
    open_orders: 2,
    called_off: 1,
    gross_sales: sum("subtotal") + sum("menu_discount"),
    menu_discounts: -sum("menu_discount"),
    coupons: -sum("coupon"),
    service_charges: sum("service_charge"),
    delivery_fees: sum("delivery_fee"),
    tips: sum("tip"),
    total: sum("total"),
    goodwill: -sum("goodwill"),
    net: sum("due") + sum("wallet"),
    cash: paidBy("cash"),
    card: paidBy("card"),
    online: paidBy("online"),
    to_collect: sum(
      "due",
      sold.filter(({ payment, status }) => payment === "cash" && status === "scheduled"),
    ),
    removed: sum("placed_total") - sum("total"),
    refunded_online: sum("refunded", all),
    cash_handed_back: sum("cash_returned", all),
  };
  expect(figures).toMatchObject(expected);
  expect(Object.values(expected)).not.toContain(0);
  expect(figures["tax_added_2.5"] + figures.tax_included_5).toBe(sum("tax"));
  const sales = report.filter(({ section }) => section === "sales");
  expect(sum("amount", sales.slice(0, -3))).toBe(figures.total);
  expect(
    sum(
      "amount",
      report.filter(({ section }) => section === "takings"),
    ),
  ).toBe(figures.net);
  expect(report.filter(({ section }) => section === "best_sellers")).toMatchObject([
    { name: "Tea", count: "28" },
    { name: "Cake", count: "10" },
  ]);
  expect(all.at(-1)).toMatchObject({
    items: "7 × Tea; 2 × Cake",
    removed_items: "1 × Cake",
    invoice: "1",
    credit_notes: "1",
  });
});

test("an order after midnight counts on the day that its shift began", async () => {
  const shop = await service.open();
  await shop.republish({
    selling: { car_pickup: { scheduling: {} } },
    ...withHours(shop.id, "18:00-03:00"),
  });
  for (const time of ["01:00", "19:00", "23:00"]) await shop.order(1, { scheduled_at: at(time) });
  const dayBefore = new Date(Date.parse(DAY) - DAY_MS).toISOString().slice(0, 10);
  const { output } = await run("report", shop.id, "--day", dayBefore, "--branch", shop.id);
  expect(output).toContain(`from ${dayBefore} 03:00 to ${DAY} 03:00, Asia/Kuwait`);
  expect(output).toMatch(/Orders taken +1\n.*Still to collect +0.500 +KWD/s);
  expect((await run("report", shop.id, "--day", DAY)).output).toMatch(/Orders taken +2\n/);
});

test("a wrong day or branch is named", async () => {
  const { id } = await service.open();
  expect((await run("report", id, "--day", "1/3/2027")).errors).toContain(
    '--day: Expected a date such as 2027-03-01, not "1/3/2027"',
  );
  expect((await run("report", id, "--branch", "north")).errors).toContain(
    'There is no branch "north"',
  );
});

test("a change of hours leaves each order on its day", async () => {
  const shop = await service.open({ selling: { car_pickup: { scheduling: {} } } });
  await shop.republish(withHours(shop.id, "18:00-02:00"));
  await shop.order(2, { scheduled_at: new Date(Date.parse(at("01:00")) + DAY_MS).toISOString() });
  await shop.republish(withHours(shop.id, "12:00-23:00"));
  const nextDay = new Date(Date.parse(DAY) + DAY_MS).toISOString().slice(0, 10);
  const countOn = async (day) => (await csvOf("report", shop.id, "--day", day))[0].count;
  expect([await countOn(DAY), await countOn(nextDay)]).toEqual(["1", "0"]);
});

test("the report has real top-ups, and no practice money among them or among its refunds", async () => {
  const figuresOf = async ({ id }) =>
    Object.fromEntries((await csvOf("report", id)).map(({ figure, amount }) => [figure, amount]));
  const practising = await service.open();
  const customer = await service.customers.logIn(practising);
  await customer.topUp();
  const { order } = (
    await customer.send(
      "webapp/order",
      service.customers.teaOrder(practising, 2, { use_wallet: true }),
    )
  ).body;
  await practising.move(order, 2);
  const practised = await figuresOf(practising);
  expect([practised.top_ups, practised.returned_to_wallets]).toEqual([undefined, "0.000"]);

  const shop = await service.open({}, ["tap"]);
  const buyer = await service.customers.logIn(shop);
  const { transaction } = (
    await buyer.send("webapp/wallet/purchase", { branch_id: shop.branchId, package_id: 1 })
  ).body;
  const { tap } = service.server;
  tap.pay(tap.chargeAt((await service.pay(transaction)).body.transaction.url));
  await service.comeBack(transaction);
  expect((await figuresOf(shop)).top_ups).toBe("2.000");
});

test("with tabs and groups too, the day's figures equal the export, and name each tab that is not paid", async () => {
  const shop = await service.openWithTabs("tap", {}, { service_charge: 7 });
  const [split, walkedOut] = [
    await shop.openTab([pick(TEA, 4), pick(CAKE, 3)]),
    await shop.openTab([pick(CAKE)], { table_id: 2 }),
  ];
  await split.round([pick(TEA, 3)]);
  const charge = await shop.payOnline(split, equal(2), { tip: 0.3 });
  await shop.staff(split, "record", {
    amount: (await split.read()).amounts.left,
    tip: 0.2,
    method: "cash",
  });
  await shop.amend(split.first, { remove: [{ line: 1, quantity: 1 }] });
  await service
    .sweepUntil(async () => (await service.stored(split.first)).tab.refunds.online)
    .toBe(1.075);
  await shop.staff(walkedOut, "close", { unpaid: 1.075 });
  await (await service.startGroup(shop, { lines: [pick(TEA)] })).order();

  const { day } = (await shop.desk.call("report")).body;
  const [report, orders] = [
    await csvOf("report", shop.id, "--day", day),
    await csvOf("orders", shop.id, "--day", day),
  ];
  const figure = (name: string) => fils(report.find((row) => row.figure === name).amount);
  const column = (name: string) => orders.reduce((total, row) => total + fils(row[name]), 0);
  expect(["total", "tips", "refunded_online", "unpaid"].map(figure)).toEqual(
    ["total", "tip", "refunded", "tab_unpaid"].map(column),
  );
  expect([["online", "cash", "unpaid", "to_collect"].map(figure), charge.refunds()]).toEqual([
    [2711, 3685, 1075, 500],
    [1.075],
  ]);
  expect(figure("net")).toBe(2711 + 3685 + 1075 + 500);
  expect(report.find((row) => row.figure === "unpaid_tab_1").name).toBe("Table 2, closed unpaid");
  expect(
    orders
      .map(({ payment, payment_state, tab_payments }) =>
        [payment, payment_state, tab_payments].join(),
      )
      .sort(),
  ).toEqual(["cash,,", "tab,paid,cash 1.605", "tab,paid,online 2.711; cash 2.080", "tab,unpaid,"]);
  expect(orders.map(({ items }) => items)).toContain("1 × Tea for Noor");
});
