import { describe, expect, inject, test } from "vitest";
import { apiAt, cafeItems, menuOf } from "../support/api";
import { customersAt } from "../support/customers";
import { HOUSE, NEAR, OLD_TOWN, openChain } from "../support/places";

const api = apiAt(inject("server"));
const { call } = api;
const { teaOrder } = customersAt(inject("server"));
const HOUR_MS = 3_600_000;
type Chain = Awaited<ReturnType<typeof openChain>>;

const order = (venue: Chain, changes: object) => call("webapp/order", teaOrder(venue, 4, changes));
const refusal = async (answer: ReturnType<typeof call>) => (await answer).body.code;
const toOldTown = { selling_types: "delivery", area_id: OLD_TOWN, address: HOUSE };

describe("hours", () => {
  test("a type's own hours and dated hours decide, and the branch list shows them", async () => {
    const always = { from: "2000-01-01", to: "2999-01-01" };
    const venue = await openChain(api, {
      main: {
        type_hours: { delivery: "closed" },
        dated_hours: [{ ...always, hours: "closed", types: ["dinein"] }],
      },
    });
    expect(await refusal(order(venue, toOldTown))).toBe("closed");
    expect(await refusal(order(venue, { selling_types: "dinein", table_id: 1 }))).toBe("closed");
    expect((await order(venue, { selling_types: "pickup" })).status).toBe(200);
    const { branches } = (await call(`webapp/branches/${venue.branchId}`)).body;
    expect(branches.map(({ name, shifts }) => [name, shifts.today.delivery.status])).toEqual([
      ["Main", "closed"],
      ["South", "open"],
    ]);
  });

  test("a holiday has no slots", async () => {
    const main = { dated_hours: [{ from: "2027-03-10", hours: "closed" }] };
    const venue = await openChain(api, {
      main,
      selling: { car_pickup: { scheduling: { slot: 60 } } },
    });
    const { body } = await call(`webapp/v5/shifts/${venue.branchId}`, undefined, {
      "current-time": "2027-03-08T10:00:00Z",
    });
    expect(
      body.other_days.car_pickup.slice(0, 3).map(({ date, slots }) => [date, slots.length]),
    ).toEqual([
      ["2027-03-09", 24],
      ["2027-03-10", 0],
      ["2027-03-11", 24],
    ]);
  });
});

describe("scheduling", () => {
  const openScheduled = (scheduling: object, changes = {}) =>
    openChain(api, { selling: { car_pickup: { scheduling } }, ...changes });
  const book = (venue: Chain, scheduled_at?: string) =>
    order(venue, { selling_types: "pickup", scheduled_at });

  test("a scheduled order has its slot and status 10", async () => {
    const venue = await openScheduled({ only: true, slot: 60 });
    const [from, to] = await venue.slots("car_pickup");
    expect((await book(venue, from)).body.order).toMatchObject({
      status: 10,
      slot: { from, to },
      promised_at: null,
    });
    expect(await refusal(book(venue))).toBe("slot_required");
  });

  test("a slot that is past, too near, too far or not one at all is refused", async () => {
    const venue = await openScheduled({ slot: 60, min_advance: "3 hours" });
    const hour = Math.floor(Date.now() / HOUR_MS);
    const codes = [-2, 2, 24.5, 200].map((ahead) =>
      refusal(book(venue, new Date((hour + ahead) * HOUR_MS).toISOString())),
    );
    expect(await Promise.all(codes)).toEqual([
      "slot_expired",
      "slot_expired",
      "slot_unknown",
      "slot_unknown",
    ]);
  });

  test("of three customers racing for a slot's last two places, two get one", async () => {
    const venue = await openScheduled({ capacity: 3 });
    for (const start of (await venue.slots("car_pickup")).slice(0, 5)) {
      await book(venue, start);
      const answers = await Promise.all([1, 2, 3].map(() => book(venue, start)));
      expect(answers.map(({ body }) => body.code ?? "placed").sort()).toEqual([
        "placed",
        "placed",
        "slot_full",
      ]);
    }
    const { body } = await call(`webapp/v5/shifts/${venue.branchId}`);
    expect(body.other_days.car_pickup[1].slots.slice(0, 6).map(({ full }) => full)).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
  });

  test("a delivery slot must leave time for the journey", async () => {
    const venue = await openChain(api, {
      selling: { delivery: { scheduling: {} } },
      main: { zones: [{ ...NEAR, time: "4 days" }] },
    });
    const [scheduled_at] = await venue.slots("delivery");
    expect(await refusal(order(venue, { ...toOldTown, scheduled_at }))).toBe("slot_expired");
  });

  test("an order sent twice takes one place", async () => {
    const venue = await openScheduled({ capacity: 1 });
    const [scheduled_at] = await venue.slots("car_pickup");
    const send = () =>
      order(venue, {
        selling_types: "pickup",
        scheduled_at,
        idempotency_key: "one-key-for-both-tries",
      });
    const answers = await Promise.all([send(), send()]);
    expect(answers.map(({ body }) => body.order.number)).toEqual([1, 1]);
  });

  test("an item must be available at the slot's time", async () => {
    const venue = await openScheduled(
      { slot: 60 },
      menuOf([{ ...cafeItems()[0], hours: "06:00-11:00" }]),
    );
    const slots = await venue.slots("car_pickup");
    expect((await book(venue, slots[6])).status).toBe(200);
    expect(await refusal(book(venue, slots[11]))).toBe("line_refused");
  });
});
