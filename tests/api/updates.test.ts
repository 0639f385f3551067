import { beforeAll, expect, onTestFinished, test } from "vitest";
import { MINUTE_MS } from "~/domain/duration";
import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { at } from "../support/reservations";
import { type Service, startService } from "../support/service";
import { newDevice } from "../support/stand-ins/push";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const follow = ({ id, ref }, step: string, body = {}, lang = "en") =>
  service.api.call(`webapp/order/${id}/${ref}/${step}`, body, { lang });

async function deviceFor({ id }) {
  const { push_key } = (await service.api.call(`webapp/v5/restaurant/${id}`)).body.restaurant;
  return newDevice(service.server.push.origin, push_key);
}

async function each(...steps: (() => Promise<unknown>)[]) {
  for (const step of steps) {
    await step();
    await service.drained();
  }
}

const minutesTo = ({ promised_at }) =>
  Math.round((Date.parse(promised_at) - Date.now()) / MINUTE_MS);

test("an order is promised as it is accepted, and each delay counts once", async () => {
  const shop = await service.open();
  const placed = await shop.order();
  expect((await shop.delay(placed, { minutes: 5, promised_at: null })).status).toBe(409);
  const { order } = (await shop.move(placed, 1, { minutes: 25 })).body;
  expect([minutesTo(order), order.delayed]).toEqual([25, false]);
  const later = { minutes: 20, promised_at: order.promised_at };
  const answers = await Promise.all([later, later].map((body) => shop.delay(order, body)));
  expect(answers.map(({ body }) => [minutesTo(body.order), body.order.delayed])).toEqual([
    [45, true],
    [45, true],
  ]);
  expect((await shop.delay(order, { ...later, minutes: 10 })).body.code).toBe("status_not_allowed");
});

test("a push tells each step once, in the language that it was asked for in", async () => {
  const shop = await service.open();
  const [order, device, arabic] = [
    await shop.order(),
    await deviceFor(shop),
    await deviceFor(shop),
  ];
  for (const _ of [1, 2])
    await follow(order, "subscribe", { channel: "push", ...device.subscription });
  await follow(order, "subscribe", { channel: "push", ...arabic.subscription }, "ar");
  await each(
    () => shop.move(order, 1, { minutes: 10 }),
    async () =>
      shop.delay(order, { minutes: 10, promised_at: (await service.stored(order)).promised_at }),
    () => shop.amend(order, { remove: [{ line: 0, quantity: 1 }], reason: "sold_out" }),
    () => shop.move(order, 3),
    () => shop.undo(order, { status: 3 }),
    () => shop.move(order, 3),
    () => follow(order, "unsubscribe", { endpoint: arabic.subscription.endpoint }),
    () => shop.undo(order, { status: 3 }),
    async () =>
      shop.delay(order, { minutes: 10, promised_at: (await service.stored(order)).promised_at }),
    () => shop.move(order, 3),
    () => shop.move(order, 9, { reason: "no_contact", reason_note: "Call us." }),
  );
  const received = await device.received();
  expect(received.map(({ body }) => body)).toEqual([
    expect.stringMatching(/^Your order is accepted. Expected to be ready: .+, \d+:\d\d/),
    expect.stringMatching(/^Your order is running late. Expected to be ready/),
    "Your order or its price has changed. Something in the order has run out.",
    "Your order is ready.",
    expect.stringMatching(/^Your order is running late/),
    "Your order is ready.",
    "Your order was cancelled. The venue could not get through by phone. Call us.",
  ]);
  expect(received[0]).toMatchObject({
    title: "Corner Café · Order #1",
    path: `/${shop.id}/order/${order.id}`,
  });
  expect((await arabic.received()).slice(3)).toMatchObject([{ body: "طلبك جاهز.", lang: "ar" }]);
});

test("a push waits out an outage, unless it is no longer true, and a subscription that has ended is dropped", async () => {
  const shop = await service.open();
  const [order, device] = [await shop.order(), await deviceFor(shop)];
  await follow(order, "subscribe", { channel: "push", ...device.subscription });
  service.server.push.isDown = true;
  await each(
    () => shop.move(order, 1),
    () => shop.move(order, 3),
  );
  await service.server.database.prepare("update notifications set at = at - 60000").run();
  service.server.push.isDown = false;
  await service.drained(5);
  expect(await device.received()).toMatchObject([{ body: "Your order is ready." }]);
  service.server.push.forget(device.subscription);
  await each(() => shop.move(order, 4));
  expect((await service.stored(order)).subscribers).toEqual([]);
});

test("a subscription names only a browser maker's push service", async () => {
  const shop = await service.open();
  const [order, { subscription }] = [await shop.order(), await deviceFor(shop)];
  const { origin, host } = new URL(service.server.addresses.api);
  for (const endpoint of [
    `${origin}/x`,
    `https://${host}/fcm.googleapis.com/`,
    `https://fcm.googleapis.com@${host}/`,
  ])
    expect(
      (await follow(order, "subscribe", { ...subscription, channel: "push", endpoint })).body
        .message,
    ).toMatch(/push service/);
});

test("messages go only where the venue pays for them, by the channel chosen last, and never twice", async () => {
  const [shop, phone] = [await service.open(), newPhone()];
  const order = await shop.order(1, { phone });
  expect((await follow(order, "subscribe", { channel: "sms" })).body.code).toBe(
    "updates_not_offered",
  );
  await shop.republish({ order_updates: ["sms", "whatsapp"] });
  await follow(order, "subscribe", { channel: "sms" });
  const { twilio } = service.server;
  onTestFinished(() => void Object.assign(twilio, { isDown: false, losesAnswer: undefined }));
  twilio.isDown = true;
  await each(() => shop.move(order, 1));
  Object.assign(twilio, { isDown: false, losesAnswer: ({ method }) => method === "POST" });
  await service.drained(2);
  await service.drained(10);
  twilio.losesAnswer = undefined;
  await each(
    () => follow(order, "subscribe", { channel: "whatsapp" }),
    () => shop.move(order, 3),
  );
  expect(await service.customers.messagesTo(phone)).toMatchObject([
    { To: phone, Body: "Corner Café, order #1: Your order is accepted." },
    {
      To: `whatsapp:${phone}`,
      ContentSid: "HX-update",
      ContentVariables: expect.stringContaining("is ready"),
    },
  ]);
});

test("a refund is made before a backlog of messages", async () => {
  const shop = await service.open({}, ["tap"]);
  const order = await shop.paidOrder();
  const { database } = service.server;
  await database
    .prepare(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 500)
      insert into outbox (kind, subject, run_at) select 'send-notification', 1000000 + i, 1 from n`)
    .run();
  onTestFinished(() => database.prepare("delete from outbox where subject > 1000000").run());
  await shop.amend(order, { goodwill: 1 });
  await expect.poll(order.refunds).toEqual([1]);
  expect(
    await database
      .prepare("select count(*) as waiting from outbox where subject > 1000000")
      .first("waiting"),
  ).toBeGreaterThan(400);
});

test("a desk's device rings for its own branch, until its key is revoked", async () => {
  const shop = await service.open({
    selling: { car_pickup: { scheduling: {} } },
    reservations: { of: ["service"] },
  });
  const [other, device] = [await service.open(), await deviceFor(shop)];
  await other.desk.call("subscribe", device.subscription);
  await shop.desk.call("subscribe", device.subscription);
  const [now, later] = [
    await shop.order(),
    await service.drained().then(() => shop.order(1, { scheduled_at: at("12:00") })),
  ];
  const arrive = () => follow(now, "arrive");
  const booking = {
    branch_id: shop.branchId,
    type: "reserv_service",
    users: 1,
    starts_at: at("15:00"),
    name: "Noor",
    phone: newPhone(),
  };
  await each(
    other.order,
    arrive,
    arrive,
    () => follow(now, "cancel"),
    () => service.api.call("webapp/reserve-table", booking),
  );
  expect([(await arrive()).status, (await follow(later, "arrive")).status]).toEqual([409, 409]);
  await shop.move(later, 1);
  await service.server.database
    .prepare("update outbox set run_at = 0 where kind = 'ring-when-due'")
    .run();
  await service.drained();
  await service.api.operate(`keys/${shop.desk.id}/revoke`, {});
  await each(shop.order);
  expect((await device.received()).map(({ title }) => title)).toEqual([
    "New order #1",
    "New order #2",
    "Order #1: the customer is outside",
    "Order #1 was cancelled by the customer",
    "New reservation #1",
    "Time to start on order #2",
  ]);
  expect((await (await deskOf(service.api, shop.id)).call("board")).body.push_devices).toEqual([]);
});
