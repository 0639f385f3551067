import { expect, inject, test } from "vitest";

import { apiAt, TEA } from "../support/api";
import { customersAt } from "../support/customers";
import { at, DAY, FEAST, openBistro } from "../support/reservations";

const server = inject("server");
const api = apiAt(server);
const outcome = ({ body }) => body.code ?? "taken";

const open = () => openBistro(api, { reservations: { order_ahead: true } });
const order = (venue, item_id = FEAST, changes = {}) =>
  api.call(`webapp/reservations/${venue.branchId}`, {
    selling_types: "reserv_dinein",
    order_lines: [{ item_id, price_label_id: 1, quantity: 1 }],
    name: "Noor",
    phone: "50012345",
    reservation: { users: 4, starts_at: `${DAY} 19:00` },
    ...changes,
  });

test("a reservation and its order are both made, for the reservation's time and table", async () => {
  const venue = await open();
  const { body } = await order(venue);
  expect(body.order).toMatchObject({
    status: 10,
    selling_types: "dinein",
    slot: { from: at("19:00") },
    table: { name: "Window" },
    amounts: { total: 9 },
  });
  expect(await venue.listed()).toMatchObject([
    { id: body.order.reservation_id, order_id: body.order.id, ref: body.order.ref, users: 4 },
  ]);
});

test("neither is made if one is refused", async () => {
  const venue = await open();
  expect(outcome(await order(venue, TEA))).toBe("line_refused");
  expect(outcome(await order(venue, FEAST, { expected_total: 1 }))).toBe("total_changed");
  await venue.reserve("20:00");
  expect(outcome(await order(venue))).toBe("time_taken");
  expect([
    (await venue.listed()).length,
    (await api.operate(`orders?business=${venue.id}`)).body.orders,
  ]).toEqual([1, []]);
});

test("an order ahead is refused where the venue takes none, and the ordinary call does not sell the reservation menu", async () => {
  expect(outcome(await order(await openBistro(api)))).toBe("reservation_not_offered");
  const lines = [{ item_id: FEAST, price_label_id: 1, quantity: 1 }];
  const plain = customersAt(server).teaOrder(await open(), 1, {
    selling_types: "reserv_dinein",
    order_lines: lines,
  });
  expect(outcome(await api.call("webapp/order", plain))).toBe("line_refused");
});

test("they are called off together, from either side", async () => {
  const venue = await open();
  const first = (await order(venue)).body.order;
  await venue.move(first.reservation_id, 2);
  expect((await api.call(`webapp/order/${first.id}/${first.ref}`)).body.order.status).toBe(2);
  const second = (await order(venue)).body.order;
  await api.call(`webapp/order/${second.id}/${second.ref}/cancel`, {});
  expect((await venue.listed()).map(({ status }) => status)).toEqual([9, 2]);
});

test("the customer cannot cancel once the kitchen has the order", async () => {
  const { id, ref, reservation_id } = (await order(await open())).body.order;
  await api.operate(`orders/${id}/status`, { status: 1 });
  expect(outcome(await api.call(`webapp/reservation/${reservation_id}/${ref}/cancel`, {}))).toBe(
    "status_not_allowed",
  );
});

test("until it is paid it holds its table unseen, and lets it go if it never is", async () => {
  const venue = await open();
  const { transaction } = (await order(venue, FEAST, { payment_type: 1 })).body.order;
  expect([await venue.listed(), (await venue.freeTimes()).includes("19:00")]).toEqual([[], false]);
  await api.call(`webapp/transaction/${transaction.id}/${transaction.ref}/abandon`, {});
  expect([await venue.listed(), (await venue.freeTimes()).includes("19:00")]).toEqual([[], true]);
});
