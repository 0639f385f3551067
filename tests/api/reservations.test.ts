import { expect, inject, test } from "vitest";

import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { at, DAY, FEAST, openBistro } from "../support/reservations";

const server = inject("server");
const api = apiAt(server);
const TWO_TABLES = [
  { name: "Big", seats: 6 },
  { name: "Small", seats: 2 },
];
const outcome = ({ body }) => body.code ?? "taken";

test("one table for 6, booked at 19:00 for 90 minutes", async () => {
  const venue = await openBistro(api);
  expect((await venue.reserve("19:00", 6)).body.reservation).toMatchObject({
    status: 0,
    from: at("19:00"),
    to: at("20:30"),
    table: { name: "Window" },
  });
  expect(outcome(await venue.reserve("21:00", 7))).toBe("party_too_large");
  expect(outcome(await venue.reserve("20:00"))).toBe("time_taken");
  expect(await venue.freeTimes()).toEqual(["17:00", "17:30", "20:30", "21:00", "21:30"]);
  expect(outcome(await venue.reserve("20:30"))).toBe("taken");
});

test("bookings made at once never share a table, and fill every one", async () => {
  const venue = await openBistro(api, { tables: TWO_TABLES });
  const answers = await Promise.all(
    ["19:00", "19:30", "19:00", "20:00", "19:30", "19:00"].map((time) => venue.reserve(time)),
  );
  expect(answers.flatMap(({ body }) => body.reservation?.table.name ?? []).sort()).toEqual([
    "Big",
    "Small",
  ]);
  expect(answers.map(outcome).filter((code) => code === "time_taken")).toHaveLength(4);
});

test("one key makes one reservation, also when it is sent at once", async () => {
  const venue = await openBistro(api, { tables: TWO_TABLES });
  const again = () => venue.reserve("19:00", 2, { idempotency_key: "a-long-random-value" });
  const answers = [...(await Promise.all([again(), again(), again()])), await again()];
  expect(new Set(answers.map(({ body }) => body.reservation.id)).size).toBe(1);
  expect((await venue.listed()).map(({ table }) => table.name)).toEqual(["Small"]);
});

test("a table is chosen only where the venue allows it", async () => {
  const venue = await openBistro(api, { tables: TWO_TABLES, reservations: { choose_table: true } });
  const choose = async (table_id, users = 2) =>
    outcome(await venue.reserve("19:00", users, { table_id }));
  expect([await choose(2, 3), await choose(9), await choose(1), await choose(1)]).toEqual([
    "party_too_large",
    "table_unknown",
    "taken",
    "table_taken",
  ]);
  expect(outcome(await (await openBistro(api)).reserve("19:00", 2, { table_id: 1 }))).toBe(
    "table_unknown",
  );
});

test.each([
  ["before opening", "16:30", {}],
  ["between two steps", "19:10", {}],
  ["too near closing time for the stay", "22:00", {}],
  ["within the minimum advance", "19:00", { reservations: { min_advance: "5 days" } }],
  ["past the maximum advance", "19:00", { reservations: { max_advance: "1 day" } }],
  ["on a day of closure", "19:00", { branch: { dated_hours: [{ from: DAY, hours: "closed" }] } }],
  ["outside the reservation hours", "17:00", { branch: { reservation_hours: "19:00-23:00" } }],
])("a time %s is refused", async (_name, time, settings) => {
  const venue = await openBistro(api, settings);
  expect(outcome(await venue.reserve(time))).toBe("time_not_offered");
  expect(await venue.freeTimes()).not.toContain(time);
});

test("a stay runs past midnight where the venue stays open, and is listed under its calendar day", async () => {
  const venue = await openBistro(api, { branch: { hours: "22:00-02:00" } });
  expect(await venue.freeTimes()).toEqual(["00:00", "00:30", "22:00", "22:30", "23:00", "23:30"]);
});

test("the party is at most 1 unless the venue says more", async () => {
  const venue = await openBistro(api, { reservations: { max_party: undefined } });
  expect([
    outcome(await venue.reserve("19:00", 2)),
    outcome(await venue.reserve("19:00", 1)),
  ]).toEqual(["party_too_large", "taken"]);
});

test("a service takes one of its places for each person", async () => {
  const venue = await openBistro(api, { reservations: { of: ["service"], places: 3 } });
  const book = async (users) =>
    outcome(await venue.reserve("19:00", users, { type: "reserv_service" }));
  expect([await book(4), await book(2), await book(2), await book(1)]).toEqual([
    "party_too_large",
    "taken",
    "time_taken",
    "taken",
  ]);
  expect(outcome(await venue.reserve("21:00"))).toBe("reservation_not_offered");
});

test.each([
  `${DAY} 19:00`,
  `${DAY} 7:00 PM`,
  `${DAY} 7pm`,
  `${DAY}T19:00`,
  `${DAY}T16:00:00Z`,
  `${DAY}T19:00+03:00`,
  `${DAY}T19:00:00+0300`,
  `${DAY}T19:00:00.000`,
])("starts_at may be %s", async (starts_at) => {
  const { body } = await (await openBistro(api)).reserve("", 2, { starts_at });
  expect(body.reservation.from).toBe(at("19:00"));
});

test.each([DAY, "28/12/2026 19:00", "2026-02-30 19:00", `${DAY} 25:00`, "tonight"])(
  "starts_at may not be %s",
  async (starts_at) => {
    const { body } = await (await openBistro(api)).reserve("", 2, { starts_at });
    expect([body.code, body.issues[0].path]).toEqual(["invalid_request", "starts_at"]);
  },
);

test("the venue accepts, completes and rejects, and a table that is let go is free again", async () => {
  const venue = await openBistro(api);
  const statuses = async (...moves) => {
    const { id } = (await venue.reserve("19:00")).body.reservation;
    const seen = [];
    for (const status of moves) {
      const { body } = await venue.move(id, status);
      seen.push(body.code ?? body.reservation.status);
    }
    return seen;
  };
  expect(await statuses(3, 1, 1, 2, 3, 9)).toEqual([
    "status_not_allowed",
    1,
    1,
    "status_not_allowed",
    3,
    "status_not_allowed",
  ]);
  expect(await statuses(2, 1)).toEqual([2, "status_not_allowed"]);
  expect(await statuses(9)).toEqual([9]);
});

test("an account is deleted only once its reservations are over, and they lose its details", async () => {
  const venue = await openBistro(api);
  const noor = await customersAt(server).logIn(venue);
  const { id } = (
    await noor.send("webapp/reserve-table", venue.request("19:00", 2, { comment: "Birthday" }))
  ).body.reservation;
  expect((await noor.send(`webapp/account/delete/${noor.id}`)).body.code).toBe("account_in_use");
  await venue.move(id, 2);
  await noor.send(`webapp/account/delete/${noor.id}`);
  expect(await venue.listed()).toMatchObject([{ name: "", phone: "", comment: "", users: 2 }]);
});

test("a service counts the people who are there at once, whichever left first", async () => {
  const venue = await openBistro(api, {
    reservations: { of: ["service"], places: 2, stay: 60, per_guest: 9 },
  });
  const book = (time) => venue.reserve(time, 1, { type: "reserv_service" });
  const { id } = (await book("18:00")).body.reservation;
  await book("18:00");
  await venue.move(id, 9);
  await book("19:00");
  expect(
    (await Promise.all([book("18:30"), book("18:30"), book("18:30")])).map(outcome).sort(),
  ).toEqual(["taken", "time_taken", "time_taken"]);
});

test("a reserved table is renamed only under its old key, and stays taken", async () => {
  const venue = await openBistro(api);
  await venue.reserve("19:00");
  const rename = (table) =>
    venue.republish({
      reservations: { max_party: 6 },
      branches: [
        {
          id: venue.id,
          name: "Main",
          hours: "17:00-23:00",
          tables: [{ name: "Window seat", seats: 8, ...table }],
        },
      ],
    });
  await expect(rename({})).rejects.toThrow('give it key: "Window"');
  await rename({ key: "Window" });
  expect(outcome(await venue.reserve("19:00"))).toBe("time_taken");
});

test("24:00 is the midnight that ends its day", async () => {
  const { body } = await (await openBistro(api, { branch: { hours: "always" } })).reserve("24:00");
  expect(body.reservation.from).toBe(at("24:00"));
});

test("one phone has three reservations ahead at most, in any spelling and however many come at once", async () => {
  const tables = Array.from({ length: 9 }, (_, index) => ({ name: index + 1, seats: 4 }));
  const venue = await openBistro(api, { tables });
  const spellings = ["50012345", "+965 5001 2345", "٥٠٠١٢٣٤٥"];
  const answers = await Promise.all(
    tables.map((_, index) => venue.reserve("19:00", 2, { phone: spellings[index % 3] })),
  );
  const made = answers.flatMap(({ body }) => body.reservation ?? []);
  expect(made).toHaveLength(3);
  expect((await venue.reserve("21:00")).body).toMatchObject({
    code: "too_many_reservations",
    limit: 3,
  });
  expect((await venue.reserve("19:00", 2, { phone: "50054321" })).status).toBe(200);
  await venue.move(made[0].id, 2);
  expect((await venue.reserve("21:00")).status).toBe(200);
});

test("the cap is the venue's to set, and counts an account's reservations and orders ahead too", async () => {
  const tables = [1, 2, 3].map((name) => ({ name, seats: 4 }));
  const venue = await openBistro(api, {
    tables,
    reservations: { per_guest: 1, order_ahead: true },
  });
  const customers = customersAt(inject("server"));
  const noor = await customers.logIn(venue);
  expect((await noor.send("webapp/reserve-table", venue.request("19:00"))).status).toBe(200);
  const otherNumber = venue.request("19:00", 2, { phone: "50054321" });
  expect((await noor.send("webapp/reserve-table", otherNumber)).body.code).toBe(
    "too_many_reservations",
  );
  const ahead = {
    ...customers.teaOrder(venue),
    order_lines: [{ item_id: FEAST, price_label_id: 1, quantity: 1 }],
    reservation: { users: 2, starts_at: `${DAY} 19:00` },
  };
  expect((await api.call(`webapp/reservations/${venue.branchId}`, ahead)).body.code).toBe(
    "too_many_reservations",
  );
});
