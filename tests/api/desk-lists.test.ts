import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "~/domain/duration";
import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { at, DAY, FEAST, openBistro } from "../support/reservations";
import { line, type Service, startService } from "../support/service";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const SCHEDULES = { selling: { car_pickup: { scheduling: {} } } };
const numbers = (entries) => entries.map(({ number }) => number);

async function bistro(changes = {}) {
  const venue = await openBistro(service.api, changes);
  const desk = await deskOf(service.api, venue.id);
  const step =
    (name: string) =>
    async ({ id }, status: number, more = {}) =>
      (await desk.call(`reservations/${id}/${name}`, { status, ...more })).body;
  return { ...venue, desk, move: step("status"), undo: step("undo") };
}

test("no open order is left off the board, and those for later have a list by day until they are due", async () => {
  const shop = await service.open(SCHEDULES);
  const waiting = await shop.order();
  for (let batch = 0; batch < 21; batch++)
    await Promise.all(
      Array.from({ length: 10 }, async () =>
        shop.move(await shop.order(1, { scheduled_at: at("20:00") }), 1),
      ),
    );
  const next = await shop.order(1, {
    scheduled_at: new Date(Date.parse(at("20:00")) + DAY_MS).toISOString(),
  });
  const board = async (query = "?live=true") => (await shop.desk.call(`board${query}`)).body;
  expect((await board("")).orders).toHaveLength(212);
  const live = await board();
  expect([numbers(live.orders), live.later_orders]).toEqual([[next.number, waiting.number], 210]);

  const later = (await shop.desk.call("later?page=5")).body;
  expect([
    later.day,
    later.days.map(({ count }) => count),
    later.orders.length,
    later.has_more,
  ]).toEqual([DAY, [210, 1], 10, false]);
  expect(Date.parse(at("20:00")) - Date.parse(later.orders[0].prepare_at)).toBe(30 * 60_000);

  await service.server.database
    .prepare("update orders set prepare_at = ? where id = ?")
    .bind(Date.now() + 1500, later.orders[0].id)
    .run();
  const { version } = await board();
  await expect
    .poll(async () => numbers((await board(`?live=true&seen=${version}`)).orders), {
      timeout: 10_000,
    })
    .toContain(later.orders[0].number);
}, 120_000);

test("a poll is answered with nothing until something on the board has changed", async () => {
  const shop = await service.open();
  const order = await shop.order();
  const changes = [
    () => shop.order(),
    () => shop.move(order, 1),
    () => shop.amend(order, { goodwill: 0.1 }),
    () => shop.desk.call("pause", { minutes: 5 }),
    () => shop.desk.call("options/1", { sold_out: true }),
    () => shop.desk.call("items/1", { count: 4 }),
  ];
  for (const change of changes) {
    const { version } = (await shop.desk.call("board")).body;
    await change();
    const changed = (await shop.desk.call(`board?seen=${version}`)).body;
    expect([changed.unchanged, changed.orders.length]).toEqual([false, 2]);
    // Its version also moves with each quarter of an hour.
    const again = async () =>
      (await shop.desk.call(`board?seen=${(await shop.desk.call("board")).body.version}`)).body;
    await expect.poll(again).toMatchObject({ unchanged: true, orders: [] });
  }
});

test("the ended orders are the last ten that ended, and a wrong step can be taken back", async () => {
  const shop = await service.open();
  const oldest = await shop.order();
  for (let count = 0; count < 11; count++) await shop.move(await shop.order(), 2);
  for (const status of [1, 3, 5]) await shop.move(oldest, status);
  expect(numbers((await shop.desk.call("board")).body.orders)).toEqual([
    1, 12, 11, 10, 9, 8, 7, 6, 5, 4,
  ]);
  for (const _ of [1, 2])
    expect((await shop.undo(oldest, { status: 5 })).body.order.status).toBe(3);
  const { order } = (await shop.undo(oldest, { status: 3 })).body;
  expect([order.timeline.map(({ status }) => status), order.can_undo]).toEqual([[0, 1], false]);
  expect((await shop.undo(oldest, { status: 1 })).status).toBe(409);
});

test("an order is found by its number, its name in any spelling, or a part of its phone", async () => {
  const shop = await service.open();
  const people = [
    ["Zoë Müller", "+41791234567"],
    ["أحمد", "50010002"],
    ["100% O'Neil", "50019876"],
  ];
  for (const [name, phone] of people) await shop.order(1, { name, phone });
  await (await service.open()).order(1, { name: "Zoe" });
  await shop.place(1, { name: "Zoe Unpaid" });
  const searches = {
    "#2": [2],
    "٢": [2],
    "muller ZOE": [1],
    احمد: [2],
    "079 123 45 67": [1],
    "5001": [3, 2],
    "0002": [2],
    "%": [3],
    oneil: [3],
    _: [],
    " ": [],
  };
  for (const [query, found] of Object.entries(searches))
    expect(numbers((await shop.desk.call("orders/find", { query })).body.orders), query).toEqual(
      found,
    );
});

test("a day's reservations keep those that were called off, and each tap can be taken back while the table is free", async () => {
  const venue = await bistro();
  const reserve = async (time: string) =>
    (await venue.reserve(time, 2, { phone: newPhone() })).body.reservation;
  const [late, early] = [await reserve("21:00"), await reserve("18:00")];
  await venue.move(late, 2, { reason: "fully_booked" });
  for (const status of [1, 4, 3]) await venue.move(early, status);
  expect(await venue.freeTimes()).toContain("18:00");
  for (const _ of [1, 2]) expect((await venue.undo(early, 3)).reservation.status).toBe(4);
  expect(await venue.freeTimes()).not.toContain("18:00");
  expect((await venue.undo(early, 4)).reservation.status).toBe(1);
  await venue.move(early, 8);
  await reserve("18:00");
  expect((await venue.undo(early, 8)).code).toBe("table_taken");

  const list = (await venue.desk.call(`reservations?day=${DAY}`)).body;
  expect(list.reservations.map(({ status, reason }) => [status, reason])).toEqual([
    [8, ""],
    [0, ""],
    [2, "fully_booked"],
  ]);
  expect(list.days).toEqual([{ day: DAY, count: 1 }]);
  expect(numbers((await venue.desk.call("board")).body.ended_reservations)).toEqual([
    early.number,
    late.number,
  ]);
});

test.each(["orders", "reservations"])(
  "accepting either of a reservation and its order accepts both: %s",
  async (kind) => {
    const venue = await bistro({ reservations: { order_ahead: true } });
    const ahead = service.customers.teaOrder(venue, 1, {
      order_lines: [line(FEAST, 1)],
      reservation: { users: 2, starts_at: at("19:00") },
    });
    const { order } = (await service.api.call(`webapp/reservations/${venue.branchId}`, ahead)).body;
    await venue.desk.call(`${kind}/${kind === "orders" ? order.id : order.reservation_id}/status`, {
      status: 1,
    });
    expect(await service.stored(order)).toMatchObject({ status: 1, reservation_number: 1 });
    expect(await venue.listed()).toMatchObject([{ status: 1, order_number: 1 }]);
  },
);
