import { afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CAKE, menuOf, TEA } from "../support/api";
import { line, type Service, startService } from "../support/service";
import { serveStandIn } from "../support/stand-ins/serve";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

afterEach(() => service.mendGateways());

const oneTea = { remove: [{ line: 0, quantity: 1 }] };
const NOTHING = { uncollected: 0, online: 0, wallet: 0, cash: 0 };

test("a removal keeps the order as placed, and lowers what is to be collected, with its coupon share and tax", async () => {
  const shop = await service.open({
    taxes: [{ name: "VAT", rate: 10, inclusive: false }],
    coupons: [{ code: "HALF", percent: 50 }],
  });
  const placed = await shop.order(4, {
    coupon_code: "HALF",
    order_lines: [line(TEA, 4), line(CAKE, 1)],
  });
  const change = { remove: [{ line: 1, quantity: 1 }], reason: "sold_out", reason_note: "Sorry" };
  const preview = (await shop.amend(placed, { ...change, dry_run: true })).body.order;
  expect((await service.stored(placed)).amendments).toEqual([]);
  const { order } = (await shop.amend(placed, change)).body;
  expect(order.as_placed).toEqual({ order_lines: placed.order_lines, amounts: placed.amounts });
  expect(order.order_lines).toEqual([placed.order_lines[0]]);
  expect(order.amounts).toMatchObject({
    subtotal: 2,
    coupon: 1,
    taxes: [{ amount: 0.1 }],
    total: 1.1,
    due: 1.1,
  });
  expect(preview.amounts).toEqual(order.amounts);
  expect(order.amendments).toMatchObject([
    {
      removed: [{ name: "Cake", quantity: 1 }],
      given_back: { ...NOTHING, uncollected: 0.552 },
      reason: "sold_out",
      reason_note: "Sorry",
    },
  ]);
});

test("what is not left to collect goes back to the wallet, and a cancellation returns only the rest", async () => {
  const shop = await service.open();
  const customer = await service.customers.logIn(shop);
  await customer.topUp();
  const { order } = (
    await customer.send("webapp/order", service.customers.teaOrder(shop, 6, { use_wallet: true }))
  ).body;
  const amended = (await shop.amend(order, { remove: [{ line: 0, quantity: 2 }] })).body.order;
  expect(amended.amendments[0].given_back).toEqual({ ...NOTHING, uncollected: 0.5, wallet: 0.5 });
  expect(amended).toMatchObject({ amounts: { total: 2, wallet: 2, due: 0 }, practice_amount: 2 });
  expect((await customer.profile()).wallet).toMatchObject({
    balance: [{ amount: 0.5 }],
    onHoldBalance: 2,
  });
  await shop.amend(order, { amendments: 1, goodwill: 0.25 });
  await shop.move(order, 2);
  const { wallet } = await customer.profile();
  expect(wallet.creditHistory.map(({ amount }) => amount)).toEqual([1.75, 0.25, 0.5, -2.5, 2.5]);
  expect(await customer.balance()).toBe(2.5);
});

test("after it is handed over, cash is recorded as handed back, and a closed wallet is refused", async () => {
  const shop = await service.open();
  const customer = await service.customers.logIn(shop);
  await customer.topUp();
  const [inCash, { order: fromWallet }] = [
    await shop.order(),
    (await customer.send("webapp/order", service.customers.teaOrder(shop, 5, { use_wallet: true })))
      .body,
  ];
  for (const order of [inCash, fromWallet])
    for (const status of [1, 3, 5]) await shop.move(order, status);
  const { order } = (await shop.amend(inCash, oneTea)).body;
  expect(order).toMatchObject({
    can_undo: false,
    amendments: [{ given_back: { ...NOTHING, cash: 0.5 } }],
  });
  const all = await shop.amend(inCash, { amendments: 1, remove: [{ line: 0, quantity: 3 }] });
  expect(all.body.code).toBe("removal_not_possible");
  await customer.send(`webapp/account/delete/${customer.id}`);
  expect((await shop.amend(fromWallet, oneTea)).body.code).toBe("wallet_closed");
});

test("a change that cannot be made is refused with its cause", async () => {
  const shop = await service.open();
  const order = await shop.order();
  const refusalOf = async (change) => (await shop.amend(order, change)).body.message;
  expect(await refusalOf({})).toMatch(/units to remove/);
  expect(await refusalOf({ goodwill: 2.001 })).toBe("At most 2 can be given back");
  expect(await refusalOf({ ...oneTea, goodwill: 1.501 })).toBe("At most 1.5 can be given back");
  expect(await refusalOf({ goodwill: 0.0001 })).toMatch(/3 decimals/);
  expect(await refusalOf({ remove: Array(5).fill(oneTea.remove[0]) })).toMatch(
    /does not have 5 units/,
  );
  expect(await refusalOf({ remove: [{ line: 1, quantity: 1 }] })).toMatch(/Line 1/);
  expect(await refusalOf({ ...oneTea, amendments: 1 })).toMatch(/with 0 amendments/);
});

describe.each([
  ["stripe", 1000],
  ["tap", 1],
])("through %s", (gateway, scale) => {
  const refunded = (order) => async () => order.refunds().map((amount) => amount / scale);

  test("each change is refunded once, whoever repeats it, and a cancellation refunds the rest", async () => {
    const shop = await service.open({}, [gateway]);
    const order = await shop.paidOrder();
    const answers = await Promise.all(
      [oneTea, oneTea, oneTea].map((change) => shop.amend(order, change)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    await service.sweepUntil(refunded(order)).toEqual([0.5]);
    const rivals = await Promise.all(
      [0.25, 0.75].map((goodwill) => shop.amend(order, { amendments: 1, goodwill })),
    );
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { goodwill } = (await service.stored(order)).amounts;
    await service
      .sweepUntil(async () => (await service.stored(order)).transaction)
      .toMatchObject({ state: "paid", part_refund: { due: 0.5 + goodwill, made: 0.5 + goodwill } });
    await shop.move(order, 2);
    await service.sweepUntil(() => service.stateOf(order)).toBe("refunded");
    expect(await refunded(order)()).toEqual([0.5, goodwill, 1.5 - goodwill]);
  });

  test("changes made while the gateway is down, or its answers are lost, are all refunded and none twice", async () => {
    const shop = await service.open({}, [gateway]);
    const order = await shop.paidOrder();
    service.server[gateway].losesAnswer = ({ method, url }) =>
      method === "POST" && url.pathname.endsWith("/refunds");
    for (const amendments of [0, 1, 2]) await shop.amend(order, { ...oneTea, amendments });
    await service
      .sweepUntil(async () => (await service.stored(order)).transaction.part_refund.made)
      .toBe(1.5);
    expect((await refunded(order)()).reduce((a, b) => a + b)).toBe(1.5);
  });

  test("removing everything cancels the order, and refunds the tip too", async () => {
    const shop = await service.open({ tips: [10] }, [gateway]);
    const order = await shop.paidOrder(2, { tip: 0.1 });
    const everything = { remove: [{ line: 0, quantity: 2 }], reason: "sold_out" };
    for (const _ of [1, 2])
      expect((await shop.amend(order, everything)).body.order).toMatchObject({
        status: 9,
        reason: "sold_out",
      });
    await service.sweepUntil(refunded(order)).toEqual([1.1]);
  });
});

test("Stripe refunds dinars in tens of fils, so it is rounded up once and not for each change", async () => {
  const shop = await service.open({ coupons: [{ code: "OFF", amount: 0.5 }] }, ["stripe"]);
  const order = await shop.paidOrder(3, { coupon_code: "OFF" });
  for (const amendments of [0, 1]) await shop.amend(order, { ...oneTea, amendments });
  const { amounts, amendments } = await service.stored(order);
  expect(amendments.map(({ given_back }) => given_back.online)).toEqual([0.34, 0.33]);
  expect(amounts).toMatchObject({ total: 0.33, rounding: -0.003, goodwill: 0, due: 0.33 });
  await service.sweepUntil(() => order.refunds().reduce((a, b) => a + b, 0)).toBe(670);
});

test("a part that staff have given back by hand is not refunded again with the rest", async () => {
  const shop = await service.open({}, ["tap"]);
  const order = await shop.paidOrder();
  service.server.tap.refundStatus = "FAILED";
  await shop.amend(order, oneTea);
  const problems = async () => (await shop.desk.call("board")).body.payment_problems;
  await service
    .sweepUntil(problems)
    .toMatchObject([{ problem: "refund_failed", amount: 0.5, is_refund: true }]);
  await shop.desk.call(`payment-problems/${(await problems())[0].id}/settle`, {});
  expect((await service.stored(order)).transaction).toMatchObject({
    state: "paid",
    part_refund: { made: 0.5, failed: false },
  });
  service.mendGateways();
  await shop.move(order, 2);
  await service.sweepUntil(() => service.stateOf(order)).toBe("refunded");
  expect(order.refunds().at(-1)).toBe(1.5);
});

test("an order of format 1 loses units if all its lines bore the same taxes, and otherwise takes only goodwill", async () => {
  const menu = [
    {
      name: "Counter",
      items: [
        { name: "Tea", price: 1 },
        { name: "Wine", price: 3, taxes: [{ name: "Duty", rate: 20, inclusive: true }] },
      ],
    },
  ];
  const shop = await service.open({ taxes: [{ name: "VAT", rate: 10, inclusive: false }], menu });
  const [plain, mixed] = [
    await shop.order(),
    await shop.order(0, { order_lines: [line(1, 2), line(2, 1)] }),
  ];
  await service.server.database
    .prepare("update order_lines set parts = null where order_id in (?, ?)")
    .bind(plain.id, mixed.id)
    .run();
  expect((await shop.amend(plain, oneTea)).body.order.amounts.total).toBe(3.3);
  expect((await shop.amend(mixed, oneTea)).body.code).toBe("removal_not_possible");
  expect((await shop.amend(mixed, { goodwill: 1.1 })).body.order.amounts.goodwill).toBe(1.1);
});

test("webhooks are told of an amendment, a delay and an arrival", async () => {
  const events = [];
  const receiver = await serveStandIn(({ body }) => [200, events.push(JSON.parse(body))]);
  onTestFinished(receiver.stop);
  const shop = await service.open();
  const order = await shop.order();
  await shop.move(order, 1);
  await service.api.operate("webhooks", { business: shop.id, url: receiver.origin });
  await service.api.operate(`orders/${order.id}/amend`, { amendments: 0, ...oneTea });
  await shop.delay(order, { minutes: 10, promised_at: null });
  await service.api.call(`webapp/order/${order.id}/${order.ref}/arrive`, {});
  await service.drained();
  expect(events.map(({ type }) => type).sort()).toEqual([
    "order.amended",
    "order.arrived",
    "order.delayed",
  ]);
  expect(events.map(({ data }) => data.order.amounts.total)).toEqual([1.5, 1.5, 1.5]);
});

test("goodwill is given in the steps that the currency is paid in", async () => {
  const shop = await service.open({
    currency: "CHF",
    wallet: undefined,
    ...menuOf([{ name: "Tea", price: 3.2 }]),
  });
  const order = await shop.order();
  expect((await shop.amend(order, { goodwill: 1.02 })).body).toMatchObject({
    code: "amount_not_payable",
    limit: 5,
  });
  expect((await shop.amend(order, { goodwill: 1.05 })).body.order.amounts.due).toBe(11.75);
});

test("a second desk that accepts with another time, or rejects with another reason, is told", async () => {
  const shop = await service.open();
  const [accepted, rejected] = [await shop.order(), await shop.order()];
  const answers = [];
  for (const minutes of [10, 10, 60]) answers.push(await shop.move(accepted, 1, { minutes }));
  for (const reason of ["sold_out", "sold_out", "no_contact"])
    answers.push(await shop.move(rejected, 2, { reason }));
  expect(answers.map(({ body }) => body.code)).toEqual([
    undefined,
    undefined,
    "status_not_allowed",
    undefined,
    undefined,
    "status_not_allowed",
  ]);
});
