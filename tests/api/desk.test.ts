import { Webhook } from "standardwebhooks";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MINUTE_MS } from "~/domain/duration";
import { webhookEvent } from "~/v5/contract/desk";
import { apiAt, CAKE, TEA, withHours } from "../support/api";
import { customersAt, newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { openChain } from "../support/places";
import { at, DAY, openBistro } from "../support/reservations";
import { startWithStandIns } from "../support/server";
import { serveStandIn } from "../support/stand-ins/serve";

let server: Awaited<ReturnType<typeof startWithStandIns>>;
let api: ReturnType<typeof apiAt>;
let customers: ReturnType<typeof customersAt>;

// A server of its own, since these tests move the sweep's clock.
beforeAll(async () => {
  server = await startWithStandIns();
  [api, customers] = [apiAt(server.addresses), customersAt(server.addresses)];
  return server.stop;
});

const place = async (venue, changes = {}) =>
  (await api.call("webapp/order", customers.teaOrder(venue, 2, changes))).body;
const orderNow = async ({ id, ref }) => (await api.call(`webapp/order/${id}/${ref}`)).body.order;
const sweepIn = (minutes) => server.sweep(Date.now() + minutes * MINUTE_MS);

async function pay({ transaction: { id, ref } }) {
  await api.call(`webapp/transaction/${id}/${ref}/pay`, {
    payment_type: 1,
    return_url: server.addresses.origin,
  });
  await api.call(`webapp/transaction/${id}/${ref}/practice`, { approve: true });
  await api.call(`webapp/transaction/${id}/${ref}`);
}

/** Until the work that a call started behind its answer is done. */
async function settled() {
  await expect
    .poll(
      async () => {
        await sweepIn(0);
        return server.database
          .prepare("select count(*) as due from outbox where run_at <= ? or leased_until > 0")
          .bind(Date.now())
          .first("due");
      },
      { timeout: 20_000 },
    )
    .toBe(0);
}

test("a desk is shown only paid orders, and nothing once its key is revoked", async () => {
  const venue = await api.openVenue({ payments: ["cash", "online"] });
  const desk = await deskOf(api, venue.id);
  const { order } = await place(venue);
  await place(venue, { payment_type: 1 });
  expect((await desk.call("board")).body.orders.map(({ id }) => id)).toEqual([order.id]);
  await api.operate(`keys/${desk.id}/revoke`, {});
  expect((await desk.call("board")).status).toBe(401);
});

test("a pause and a sold-out mark hold at that branch alone", async () => {
  const venue = await openChain(api);
  const desk = await deskOf(api, venue.id);
  const south = {
    branchId: (await api.call(`webapp/v5/restaurant/${venue.id}-south`)).body.restaurant.branch_id,
  };
  const outcomes = async () => [(await place(venue)).code, (await place(south)).code];
  await desk.call("pause", { minutes: null });
  expect(await outcomes()).toEqual(["paused", undefined]);
  await desk.call("pause", { minutes: 0 });
  await Promise.all([TEA, CAKE].map((id) => desk.call(`items/${id}`, { sold_out: true })));
  expect([
    await outcomes(),
    (await desk.call("items")).body.items.map(({ sold_out }) => sold_out),
  ]).toEqual([
    ["line_refused", undefined],
    [true, false, true],
  ]);
  await desk.call(`items/${TEA}`, { sold_out: false });
  expect(await outcomes()).toEqual([undefined, undefined]);
});

describe("an unanswered order", () => {
  async function watched(more = {}) {
    const phone = newPhone();
    const venue = await openChain(api, {
      payments: ["cash", "online"],
      unanswered: { alert_after: 5, reject_after: 20 },
      main: { staff_phones: [phone] },
      ...more,
    });
    return {
      ...venue,
      alerts: async () => (await customers.messagesTo(phone)).map(({ Body }) => Body),
    };
  }

  test("alerts staff once, and is then rejected and refunded", async () => {
    const venue = await watched();
    const { order } = await place(venue, { payment_type: 1 });
    await pay(order);
    await settled();
    await sweepIn(4);
    expect(await venue.alerts()).toEqual([]);
    await sweepIn(6);
    await sweepIn(19);
    expect([await venue.alerts(), (await orderNow(order)).status]).toEqual([
      ["Corner Café, Main: order #1 is waiting for an answer at the desk."],
      0,
    ]);
    await sweepIn(21);
    expect(await orderNow(order)).toMatchObject({ status: 2, transaction: { state: "refunded" } });
  });

  test("is left alone once it is accepted, and where the venue sets no time", async () => {
    const [venue, patient] = [await watched(), await api.openVenue()];
    const orders = [(await place(venue)).order, (await place(patient)).order];
    await settled();
    await api.operate(`orders/${orders[0].id}/status`, { status: 1 });
    await sweepIn(60);
    expect([
      await venue.alerts(),
      (await Promise.all(orders.map(orderNow))).map(({ status }) => status),
    ]).toEqual([[], [1, 0]]);
  });

  test("for later waits until the branch has opened", async () => {
    const venue = await watched({
      selling: { car_pickup: { scheduling: {} } },
      main: { hours: "09:00-17:00" },
    });
    const { order } = await place(venue, { scheduled_at: `${DAY} 09:00` });
    await settled();
    await server.sweep(Date.parse(at("09:19")));
    expect((await orderNow(order)).status).toBe(10);
    await server.sweep(Date.parse(at("09:21")));
    expect((await orderNow(order)).status).toBe(2);
  });
});

describe("webhooks", () => {
  async function listening(venue, statuses: number[] = []) {
    const tries = [];
    const endpoint = await serveStandIn(({ headers, body }) => {
      tries.push({ id: headers["webhook-id"], event: new Webhook(secret).verify(body, headers) });
      return [statuses.shift() ?? 200, {}];
    });
    onTestFinished(endpoint.stop);
    const { secret } = (await api.operate("webhooks", { business: venue.id, url: endpoint.origin }))
      .body;
    return { tries, types: () => tries.map(({ event }) => event.type).sort() };
  }

  test("tell of each order and reservation, signed, once it has reached the venue", async () => {
    const venue = await openBistro(api, { branch: { hours: "always" } });
    const { tries, types } = await listening(venue);
    const elsewhere = await listening(await api.openVenue());
    const { order } = await place(venue, { payment_type: 1 });
    const { transaction } = (await place(venue, { payment_type: 1 })).order;
    await api.call(`webapp/transaction/${transaction.id}/${transaction.ref}/abandon`, {});
    await settled();
    expect(tries).toEqual([]);
    await pay(order);
    await Promise.all([1, 1].map((status) => api.operate(`orders/${order.id}/status`, { status })));
    await venue.move((await venue.reserve("19:00")).body.reservation.id, 2);
    await settled();
    expect([types(), elsewhere.tries]).toEqual([
      ["order.accepted", "order.placed", "reservation.placed", "reservation.rejected"],
      [],
    ]);
    expect(tries.find(({ event }) => event.type === "order.placed").event.data.order).toMatchObject(
      { id: order.id, name: "Noor" },
    );
    for (const { event } of tries) expect(webhookEvent.safeParse(event).error).toBeUndefined();
  });

  test("are tried again under one id until they are taken", async () => {
    const venue = await api.openVenue();
    const { tries } = await listening(venue, [500, 302]);
    await place(venue);
    await settled();
    for (const minutes of [2, 5, 60]) await sweepIn(minutes);
    expect([tries.length, new Set(tries.map(({ id }) => id)).size]).toEqual([3, 1]);
  });

  test("stop at a 410", async () => {
    const venue = await api.openVenue();
    const { tries } = await listening(venue, [410]);
    for (let count = 0; count < 2; count++) {
      await place(venue);
      await settled();
    }
    expect([
      tries.length,
      (await api.operate(`webhooks?business=${venue.id}`)).body.webhooks,
    ]).toMatchObject([1, [{ disabled: true, waiting: 0 }]]);
  });
});

test("a branch cannot be renamed away from its open orders", async () => {
  const venue = await api.openVenue();
  const { order } = await place(venue);
  const renamed = withHours(`${venue.id}-new`, "always");
  await expect(venue.republish(renamed)).rejects.toThrow(`Branch ${venue.id} has open orders`);
  await api.operate(`orders/${order.id}/status`, { status: 2 });
  await venue.republish(renamed);
  expect((await api.call(`webapp/v5/restaurant/${venue.id}-new`)).status).toBe(200);
});
