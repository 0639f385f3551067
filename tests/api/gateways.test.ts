import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { menuOf } from "../support/api";
import { startPaying } from "../support/paying";

const {
  server,
  api,
  customers,
  openShop,
  pay,
  comeBack,
  stateOf,
  sweepAfter,
  sweepUntil,
  mendGateways,
} = await startPaying();
afterAll(server.stop);
beforeEach(mendGateways);

test("a refund that Tap holds as pending is not sent again, and one that fails is", async () => {
  const { tap } = server;
  const { order } = await (await openShop(["tap"])).place();
  const charge = tap.pay(tap.chargeAt((await pay(order.transaction)).body.transaction.url));
  await comeBack(order.transaction);
  tap.refundStatus = "PENDING";
  await api.call(`webapp/order/${order.id}/${order.ref}/cancel`, {});
  await sweepUntil(() => tap.refundsOf(charge).length).toBe(1);
  await sweepAfter(10);
  expect([await stateOf(order), tap.refundsOf(charge).length]).toEqual(["refunding", 1]);
  tap.refundStatus = "REFUNDED";
  tap.refundsOf(charge)[0].status = "FAILED";
  await sweepUntil(() => stateOf(order)).toBe("refunded");
  expect(tap.refundsOf(charge).map(({ status }) => status)).toEqual(["FAILED", "REFUNDED"]);
});

test("a charge that Tap failed and then captured is found with no webhook", async () => {
  const shop = await openShop(["tap"]);
  const timeOutThenCapture = async () => {
    const { order } = await shop.place();
    const charge = server.tap.chargeAt((await pay(order.transaction)).body.transaction.url);
    server.tap.fail(charge);
    expect((await comeBack(order.transaction)).state).toBe("failed");
    server.tap.pay(charge);
    return order;
  };
  expect((await comeBack((await timeOutThenCapture()).transaction)).state).toBe("paid");
  const unreported = await timeOutThenCapture();
  await sweepUntil(() => stateOf(unreported)).toBe("paid");
});

test("20 attempts at once are started or refused, and no more than ten are started", async () => {
  const { order } = await (await openShop(["tap"])).place();
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      pay(order.transaction, 1, `http://shop.localhost/${index}`),
    ),
  );
  const refused = answers.filter(({ status }) => status !== 200);
  expect(refused.length).toBeGreaterThanOrEqual(10);
  expect(refused.filter(({ status }) => status !== 409 && status !== 429)).toEqual([]);
});

describe("amounts", () => {
  const dinars = menuOf([{ name: "Tea", price: 4.375 }]);
  const yen = {
    currency: "JPY",
    modifiers: {},
    wallet: {},
    ...menuOf([{ name: "Tea", price: 900 }]),
  };
  const urlFor = async (shop, type = 1, quantity = 1) =>
    (await pay((await shop.place(quantity, { payment_type: type })).order.transaction, type)).body
      .transaction.url;

  test("KWD 4.375 reaches Tap exactly, and is not offered at Stripe", async () => {
    const both = await openShop(["stripe", "tap"], dinars);
    expect(server.tap.chargeAt(await urlFor(both))).toMatchObject({
      amount: 4.375,
      currency: "KWD",
      source: { id: "src_card" },
    });
    expect(server.tap.chargeAt(await urlFor(both, 4))).toMatchObject({
      amount: 4.375,
      source: { id: "src_kw.knet" },
      customer: { phone: { country_code: "965", number: "50012345" } },
      post: { url: `http://api.localhost/webhooks/tap/${both.businessId}` },
    });
    expect(server.stripe.chargeAt(await urlFor(both, 1, 2))).toMatchObject({
      amount_total: 8750,
      currency: "kwd",
    });
    expect((await (await openShop(["stripe"], dinars)).place(1)).code).toBe("payment_not_offered");
  });

  test("JPY 900 reaches Stripe exactly, and is not offered at Tap", async () => {
    expect(server.stripe.chargeAt(await urlFor(await openShop(["stripe"], yen)))).toMatchObject({
      amount_total: 900,
      currency: "jpy",
    });
    expect((await (await openShop(["tap"], yen)).place(1)).code).toBe("payment_not_offered");
  });

  test.each([
    ["mada", 5, "SAR", "src_sa.mada"],
    ["benefit", 7, "BHD", "src_bh.benefit"],
    ["apple_pay", 6, "KWD", "src_apple_pay"],
  ])("%s goes to its source at Tap", async (method, type, currency, id) => {
    const shop = await openShop(["tap"], {
      payments: [method],
      currency,
      modifiers: {},
      ...menuOf([{ name: "Tea", price: 5 }]),
    });
    expect(server.tap.chargeAt(await urlFor(shop, type))).toMatchObject({
      amount: 5,
      currency,
      source: { id },
    });
  });
});

test("gateway keys are stored encrypted, and the ledger cannot be rewritten", async () => {
  await (await customers.logIn(await openShop([]))).topUp();
  await openShop(["stripe", "tap"]);
  const { results } = await server.database.prepare("select * from gateway_accounts").all();
  expect([results.length > 1, JSON.stringify(results)]).toEqual([
    true,
    expect.not.stringMatching(/sk_test|whsec/),
  ]);
  for (const sql of ["update wallet_entries set amount = 1", "delete from wallet_entries"])
    await expect(server.database.prepare(sql).run()).rejects.toThrow("append-only");
});
