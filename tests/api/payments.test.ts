import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { newPhone } from "../support/customers";
import { pathOf, startPaying } from "../support/paying";

const {
  server,
  api,
  customers,
  openShop,
  pay,
  comeBack,
  stored,
  stateOf,
  sweepAfter,
  sweepUntil,
  mendGateways,
} = await startPaying();
afterAll(server.stop);
beforeEach(mendGateways);

describe.each(["stripe", "tap"] as const)("%s", (name) => {
  const gateway = () => server[name];

  async function atGateway(changes = {}, more = {}) {
    const shop = await openShop([name], changes);
    const { order } = await shop.place(2, more);
    const charge = gateway().chargeAt((await pay(order.transaction)).body.transaction.url);
    const deliver = ({ body, headers }) =>
      api.call(`webhooks/${name}/${shop.businessId}`, body, headers);
    return {
      shop,
      order,
      charge,
      deliver,
      retry: async () =>
        gateway().chargeAt(
          (await pay(order.transaction, 1, "http://other.localhost")).body.transaction.url,
        ),
    };
  }

  test("an order reaches the kitchen when the gateway says that it is paid, and not before", async () => {
    const { shop, order, charge } = await atGateway();
    expect([(await comeBack(order.transaction)).state, await shop.kitchen()]).toEqual([
      "awaiting",
      [],
    ]);
    expect((await api.operate(`orders/${order.id}/status`, { status: 1 })).status).toBe(404);
    gateway().pay(charge);
    expect(await comeBack(order.transaction)).toMatchObject({
      state: "paid",
      gateway_reference: expect.stringMatching(/^(pi_|knet-)/),
    });
    expect([await shop.kitchen(), (await pay(order.transaction)).body.transaction.url]).toEqual([
      [1],
      undefined,
    ]);
  });

  test("webhooks that are early, repeated, late and out of order have one effect", async () => {
    const phone = newPhone();
    const { order, charge, deliver } = await atGateway(
      { order_link: "sms", domain: `${phone.slice(1)}.localhost` },
      { phone },
    );
    const stale = gateway().webhookFor(charge, "checkout.session.expired");
    gateway().pay(charge);
    const paid = gateway().webhookFor(charge);
    await deliver(paid);
    expect(await stateOf(order)).toBe("paid");
    await Promise.all([deliver(paid), deliver(stale), comeBack(order.transaction), deliver(paid)]);
    await sweepUntil(async () => (await customers.messagesTo(phone)).length).toBe(1);
    await sweepAfter(60);
    await deliver(paid);
    expect([
      await stateOf(order),
      gateway().refundsOf(charge),
      (await customers.messagesTo(phone)).length,
    ]).toEqual(["paid", [], 1]);
  });

  test("a package is credited once, though its webhook and its return race", async () => {
    const shop = await openShop([name]);
    const noor = await customers.logIn(shop);
    const { transaction } = (
      await noor.send("webapp/wallet/purchase", { branch_id: shop.branchId, package_id: 1 })
    ).body;
    const charge = gateway().chargeAt((await pay(transaction)).body.transaction.url);
    gateway().pay(charge);
    const { body, headers } = gateway().webhookFor(charge);
    const deliver = () => api.call(`webhooks/${name}/${shop.businessId}`, body, headers);
    const answers = await Promise.all([
      deliver(),
      deliver(),
      deliver(),
      api.call(pathOf(transaction)),
      api.call(pathOf(transaction)),
    ]);
    expect([answers.map(({ status }) => status), await noor.balance()]).toEqual([
      Array(5).fill(200),
      2.5,
    ]);
  });

  test("a webhook proves nothing: a forged one is refused, and a signed one is checked", async () => {
    const { order, charge, deliver } = await atGateway();
    const claim = { ...charge, status: "CAPTURED", payment_status: "paid" };
    expect((await deliver(gateway().webhookFor(claim, undefined, "another secret"))).status).toBe(
      401,
    );
    expect((await deliver(gateway().webhookFor(claim))).status).toBe(200);
    expect(await stateOf(order)).toBe("awaiting");
  });

  test("the sweep finds a payment that nobody reported", async () => {
    const { order, charge } = await atGateway();
    gateway().pay(charge);
    await sweepUntil(() => stateOf(order)).toBe("paid");
  });

  test("a decline and a retry charge once", async () => {
    const { shop, order, charge, retry } = await atGateway();
    gateway().fail(charge);
    expect((await comeBack(order.transaction)).state).toBe("failed");
    const second = await retry();
    expect(await retry()).toBe(second);
    gateway().pay(second);
    expect([
      (await comeBack(order.transaction)).state,
      await shop.kitchen(),
      gateway().refundsOf(second),
    ]).toEqual(["paid", [1], []]);
  });

  test("of two captures the first is kept, and the other refunded", async () => {
    const { order, charge, retry, deliver } = await atGateway();
    const second = await retry();
    // The API tries to close the first page, and the customer is quicker.
    await sweepAfter(0);
    for (const each of [second, charge]) {
      gateway().pay(each);
      await deliver(gateway().webhookFor(each));
    }
    await sweepUntil(async () => (await stored(order)).transaction).toMatchObject({
      state: "paid",
      refunds: [{ done: true }],
    });
    expect([gateway().refundsOf(second).length, gateway().refundsOf(charge).length]).toEqual([
      0, 1,
    ]);
  });

  test("an unpaid order expires and frees its coupon, and a payment after that is refunded", async () => {
    const { shop, order, charge, deliver } = await atGateway(
      { coupons: [{ code: "ONCE", amount: 0.2, uses: 1 }] },
      { coupon_code: "ONCE" },
    );
    await sweepAfter(29);
    expect((await shop.place(2, { coupon_code: "ONCE" })).code).toBe("coupon_used_up");
    await sweepUntil(() => stored(order), 30).toMatchObject({
      status: 9,
      transaction: { state: "expired" },
    });
    expect((await shop.place(2, { coupon_code: "ONCE" })).order.coupon_code).toBe("ONCE");

    gateway().pay(charge);
    await deliver(gateway().webhookFor(charge));
    await sweepUntil(() => stateOf(order)).toBe("refunded");
    expect([gateway().refundsOf(charge), await shop.kitchen()]).toMatchObject([
      [{ amount: name === "tap" ? 0.8 : 800 }],
      [],
    ]);
  });

  test.each([
    ["amount", { amount: 0.1, amount_total: 100 }, 1],
    ["currency", { currency: "BHD" }, 1],
    ["order", { reference: { order: "another" }, client_reference_id: "another" }, 0],
  ])("a capture for another %s pays nothing", async (_what, changes, refunds) => {
    const { shop, order, charge } = await atGateway();
    gateway().pay(charge, changes);
    expect([(await comeBack(order.transaction)).state, await shop.kitchen()]).toEqual([
      "failed",
      [],
    ]);
    await sweepUntil(() => gateway().refundsOf(charge).length).toBe(refunds);
  });

  test("a rejected order is refunded once, though the gateway's answer is lost", async () => {
    const { order, charge } = await atGateway();
    gateway().pay(charge);
    await comeBack(order.transaction);
    gateway().losesAnswer = ({ method, url }) =>
      method === "POST" && url.pathname.endsWith("/refunds");
    expect(
      (await api.operate(`orders/${order.id}/status`, { status: 2 })).body.order.transaction.state,
    ).toBe("refunding");
    await sweepUntil(() => stateOf(order)).toBe("refunded");
    expect(gateway().refundsOf(charge)).toHaveLength(1);
  });

  test("while it is down, no second charge is started, and nothing is lost", async () => {
    const { order, charge, deliver } = await atGateway();
    gateway().pay(charge);
    gateway().isDown = true;
    expect(await comeBack(order.transaction)).toMatchObject({
      state: "awaiting",
      unconfirmed: true,
    });
    expect([
      (await pay(order.transaction)).body.code,
      (await deliver(gateway().webhookFor(charge))).status,
    ]).toEqual(["gateway_down", 424]);
    gateway().isDown = false;
    expect(
      (await api.call(`${pathOf(order.transaction)}/abandon`, {})).body.transaction.state,
    ).toBe("paid");
  });
});
