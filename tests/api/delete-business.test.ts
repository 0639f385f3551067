import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { openWorld } from "../support/access/world";
import { apiAt, cafeFile } from "../support/api";
import { runSufra } from "../support/command";
import { customersAt, WITH_WALLET } from "../support/customers";
import { folderWith } from "../support/folders";
import { startWithStandIns } from "../support/server";
import { allRows } from "../support/stored-accounts";

const server = await startWithStandIns();
const api = apiAt(server.addresses);
afterAll(server.stop);

const sufra = (...words) =>
  runSufra(folderWith(), ["delete", ...words, "--remote", server.addresses.api], {
    SUFRA_KEY: server.addresses.key,
  });

test("deleting every business leaves no row and no file", async () => {
  const world = await openWorld(server.addresses);
  await customersAt(server.addresses)
    .holding(world.venue, { token: world.customer.token, user: world.customer })
    .topUp();
  await api.operate("customers/reset-link", { business: world.venue.id, id: world.forgetful.id });
  const before = await world.everything();
  for (const { id } of [world.foreign, world.troubled.venue])
    await api.operate(`venues/${id}/delete`, { force: true });
  expect(await world.everything()).toEqual(before);

  expect((await api.operate(`venues/${world.venue.id}/delete`, { force: true })).body).toEqual({
    orders: 6,
    reservations: 1,
    accounts: 3,
  });
  const left = Object.entries(await allRows(server.database)).filter(([, rows]) => rows.length > 0);
  expect(left.map(([table]) => table)).toEqual([
    "d1_migrations",
    "push_keys",
    "rate_counters",
    "sqlite_sequence",
  ]);
  expect((await api.operate("files")).body.keys).toEqual([]);
  expect((await api.call(`webapp/v5/restaurant/${world.venue.id}`)).status).toBe(404);
});

test("the command asks first, waits for open orders, and frees the id without passing anything on", async () => {
  const venue = await api.openVenue(WITH_WALLET);
  const noor = await customersAt(server.addresses).logIn(venue);
  await noor.topUp();
  const order = await customersAt(server.addresses).orderTea(venue);
  expect(await sufra(venue.id, "--yes")).toMatchObject({
    status: 1,
    errors: expect.stringMatching(/open orders.*--force/),
  });
  await api.operate(`orders/${order.id}/status`, { status: 2 });
  expect(await sufra(venue.id)).toMatchObject({
    status: 1,
    errors: expect.stringMatching(/1 order, 0 reservations and 1 account.*Nothing was deleted/),
  });
  expect(await venue.orders()).toHaveLength(1);

  expect((await sufra(venue.id, "--yes")).output).toContain("Deleted");
  expect((await api.tryPublish(cafeFile(venue.id))).body.user_id).toBeGreaterThan(venue.businessId);
  expect([await venue.orders(), (await noor.send(`webapp/profile/${noor.id}`)).status]).toEqual([
    [],
    401,
  ]);
});

test("a picture stays while another business has it", async () => {
  const { name } = (await api.uploadPicture(readFileSync("demo/demo/pictures/logo.webp"))).body;
  const ids = ["first-twin", "second-twin"];
  for (const id of ids)
    await api.operate("venues", {
      venue: { ...cafeFile(id), logo: "a.webp" },
      pictures: { "a.webp": name },
    });
  const statuses = [];
  for (const id of ids) {
    await api.operate(`venues/${id}/delete`, {});
    statuses.push((await fetch(`${server.addresses.api}/pictures/${name}`)).status);
  }
  expect(statuses).toEqual([200, 404]);
});
