import { afterAll, beforeEach, expect, test } from "vitest";
import { DAY_MINUTES } from "~/domain/duration";
import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { startPaying } from "../support/paying";
import { Visitor } from "../support/visitor";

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
const { stripe, tap } = server;
afterAll(server.stop);
beforeEach(mendGateways);

async function orderAt(name: "stripe" | "tap") {
  const shop = await openShop([name]);
  const { order } = await shop.place();
  const charge = server[name].chargeAt((await pay(order.transaction)).body.transaction.url);
  const desk = await deskOf(api, shop.id);
  return {
    shop,
    order,
    charge,
    desk,
    problems: async () => (await desk.call("board")).body.payment_problems,
    async payAndReject() {
      server[name].pay(charge);
      await comeBack(order.transaction);
      await api.operate(`orders/${order.id}/status`, { status: 2 });
    },
    customerReads: async () =>
      (
        await new Visitor(server.addresses.origin).open(
          `/${shop.id}/order/${order.id}?ref=${order.ref}`,
        )
      ).text,
  };
}

test.each(["its webhook", "the sweep"])(
  "a refund that Stripe fails after it succeeded is found by %s",
  async (finder) => {
    const { shop, order, charge, problems, payAndReject, customerReads } = await orderAt("stripe");
    await payAndReject();
    await expect.poll(() => stateOf(order)).toBe("refunded");
    const refund = Object.assign(stripe.refundsOf(charge)[0], { status: "failed" });
    if (finder === "the sweep")
      await sweepUntil(() => stateOf(order), 5 * DAY_MINUTES).toBe("refunding");
    else {
      const { body, headers } = stripe.webhookFor(refund, "refund.failed");
      await api.call(`webhooks/stripe/${shop.businessId}`, body, headers);
    }
    expect((await stored(order)).transaction).toMatchObject({
      state: "refunding",
      refunds: [{ done: false, failed: true }],
    });
    expect(await problems()).toMatchObject([
      {
        problem: "refund_failed",
        amount: 1,
        order_number: 1,
        gateway_reference: charge.payment_intent,
      },
    ]);
    expect(await customerReads()).toContain("Your refund did not go through");
    await sweepAfter(20 * DAY_MINUTES);
    expect(stripe.refundsOf(charge)).toHaveLength(1);
  },
);

test("a refund that Tap declines is asked for five times, and then waits for the desk", async () => {
  const { order, charge, desk, problems, payAndReject } = await orderAt("tap");
  tap.refundStatus = "DECLINED";
  await payAndReject();
  await sweepUntil(problems).toMatchObject([{ problem: "refund_failed" }]);
  for (let hour = 1; hour <= 10; hour++) await sweepAfter(60 * hour);
  expect(tap.refundsOf(charge)).toHaveLength(5);

  tap.refundStatus = "REFUNDED";
  const [{ id }] = await problems();
  await Promise.all([1, 2].map(() => desk.call(`payment-problems/${id}/retry`, {})));
  await sweepUntil(() => stateOf(order)).toBe("refunded");
  expect([tap.refundsOf(charge).length, await problems()]).toEqual([6, []]);
});

test("one that Tap refuses outright is shown too, holds its branch, and stays settled once staff say so", async () => {
  const { shop, order, charge, desk, problems, payAndReject, customerReads } = await orderAt("tap");
  tap.refusesRefunds = true;
  await payAndReject();
  await sweepUntil(problems).toMatchObject([{ problem: "refund_failed" }]);
  const moved = { branches: [{ id: `${shop.id}-new`, name: "New", hours: "always" }] };
  await expect(shop.republish(moved)).rejects.toThrow("refunds");

  const staff = new Visitor(server.addresses.origin);
  const board = await staff.open(desk.link);
  expect(board.text).toMatch(
    /Payments that need you.*Order #1 The refund of KD 1.000 failed at Tap.*Noor/,
  );
  const [{ id }] = await problems();
  expect((await staff.open("/desk?index", { intent: "settle-payment", id })).text).not.toContain(
    "Payments that need you",
  );
  tap.refusesRefunds = false;
  await desk.call(`payment-problems/${id}/retry`, {});
  await sweepAfter(DAY_MINUTES);
  expect([await stateOf(order), tap.refundsOf(charge)]).toEqual(["refunded", []]);
  expect(await customerReads()).toContain("has been refunded");
});

test.each([
  [
    "has an unknown status",
    { refundStatus: "ON_THE_MOON" },
    0,
    { problem: "unknown_status", gateway_status: "ON_THE_MOON" },
  ],
  ["stays pending for a day", { refundStatus: "PENDING" }, DAY_MINUTES, { problem: "refund_late" }],
])(
  "a refund that %s is shown, is not sent twice, and clears by itself",
  async (_, gateway, minutes, problem) => {
    const { order, charge, problems, payAndReject } = await orderAt("tap");
    Object.assign(tap, gateway);
    await payAndReject();
    await sweepUntil(problems, minutes).toMatchObject([problem]);
    tap.refundsOf(charge)[0].status = "REFUNDED";
    await sweepUntil(() => stateOf(order)).toBe("refunded");
    expect([tap.refundsOf(charge).length, await problems()]).toEqual([1, []]);
  },
);

test("a refund is shown after a day in which the gateway never answered", async () => {
  const { order, charge, problems } = await orderAt("tap");
  tap.pay(charge);
  await comeBack(order.transaction);
  tap.isDown = true;
  await api.operate(`orders/${order.id}/status`, { status: 2 });
  await sweepUntil(problems, DAY_MINUTES).toMatchObject([{ problem: "refund_late" }]);
});

test.each(["TIMEDOUT", "TIMED_OUT"])("a charge that Tap calls %s has failed", async (status) => {
  const { order, charge, problems } = await orderAt("tap");
  charge.status = status;
  expect([(await comeBack(order.transaction)).state, await problems()]).toEqual(["failed", []]);
});

test("a charge with an unknown status is shown until Tap says what became of it", async () => {
  const { order, charge, problems } = await orderAt("tap");
  charge.status = "UNKNOWN";
  expect((await comeBack(order.transaction)).state).toBe("awaiting");
  expect(await problems()).toMatchObject([
    { problem: "unknown_status", gateway_status: "UNKNOWN", is_refund: false },
  ]);
  tap.pay(charge);
  expect([(await comeBack(order.transaction)).state, await problems()]).toEqual(["paid", []]);
});

test.each(["account", "guest"])(
  "a stuck refund keeps the name and number of its %s until staff settle it",
  async (buyer) => {
    const [shop, phone] = [await openShop(["tap"]), newPhone()];
    const noor = await customers.logIn(shop, phone);
    const request = customers.teaOrder(shop, 2, { payment_type: 1, phone });
    const send = buyer === "account" ? noor.send : api.call;
    const { order } = (await send("webapp/order", request)).body;
    tap.pay(tap.chargeAt((await pay(order.transaction)).body.transaction.url));
    await comeBack(order.transaction);
    tap.refusesRefunds = true;
    await api.operate(`orders/${order.id}/status`, { status: 2 });
    const leave = async () => (await noor.send(`webapp/account/delete/${noor.id}`)).body.code;
    expect(await leave()).toBe(buyer === "account" ? "account_in_use" : undefined);

    const desk = await deskOf(api, shop.id);
    const problems = async () => (await desk.call("board")).body.payment_problems;
    await sweepUntil(problems).toMatchObject([{ name: "Noor", phone }]);
    await desk.call(`payment-problems/${(await problems())[0].id}/settle`, {});
    if (buyer === "account") expect(await leave()).toBeUndefined();
    await sweepUntil(() => stored(order)).toMatchObject({ name: "", phone: "" });
  },
);

test("the desk tells a refund of unknown status from a charge, and dates both", async () => {
  const deskText = async ({ desk }) =>
    (await new Visitor(server.addresses.origin).open(desk.link)).text;
  const charged = await orderAt("tap");
  charged.charge.status = "UNKNOWN";
  await comeBack(charged.order.transaction);
  const ofCharge = await deskText(charged);
  expect(ofCharge).toMatch(/the payment of KD 1.000 the status.*Payment begun \w+ \d+/);
  expect(ofCharge).not.toContain("may still arrive");

  const refunded = await orderAt("tap");
  tap.refundStatus = "ON_THE_MOON";
  await refunded.payAndReject();
  await sweepUntil(refunded.problems).toHaveLength(1);
  expect(await deskText(refunded)).toMatch(
    /the refund of KD 1.000 the status.*Refund begun \w+ \d+.*may still arrive/,
  );
});
