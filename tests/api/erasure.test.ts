import { afterAll, beforeEach, expect, test } from "vitest";
import { DAY_MS } from "~/domain/duration";
import { apiAt } from "../support/api";
import { customersAt, newPhone } from "../support/customers";
import { openBistro } from "../support/reservations";
import { startWithStandIns } from "../support/server";
import { everythingStored } from "../support/stored-accounts";

const server = await startWithStandIns();
const api = apiAt(server.addresses);
const customers = customersAt(server.addresses);
const SETTINGS = {
  branch: { hours: "always" },
  tables: [1, 2, 3].map((name) => ({ name, seats: 4 })),
  feedback: { questions: [{ type: "phone", name: "Your number" }] },
};
let venue: Awaited<ReturnType<typeof openBistro>>;

afterAll(() => server.stop());
beforeEach(async () => {
  venue = await openBistro(api, SETTINGS);
});

/** An ended order, an open one, a reservation ahead and feedback, each with a mark of its own in it. */
async function visitAsGuest(phone: string, mark: string) {
  const details = (kind: string) => ({
    phone,
    name: `${mark}-${kind}`,
    comment: `${mark}-${kind}`,
  });
  const ended = await customers.orderTea(venue, 1, details("ended"));
  await api.operate(`orders/${ended.id}/status`, { status: 2 });
  const open = await customers.orderTea(venue, 1, details("open"));
  expect((await venue.reserve("19:00", 2, details("ahead"))).status).toBe(200);
  const answers = [{ question_id: 1, value: phone.slice(4) }];
  await api.call("users/rate", {
    branch_id: venue.branchId,
    rate: 4,
    comment: `${mark}-feedback`,
    answers,
  });
  return open;
}

async function marksLeft(mark: string) {
  const found = (await everythingStored(server.database)).matchAll(
    new RegExp(`${mark}-(\\w+)`, "g"),
  );
  return [...new Set([...found].map(([, kind]) => kind))].sort();
}

const EVERYTHING = ["ahead", "ended", "feedback", "open"];

test("what a guest did under a proved number is erased, and what is still open once it ends", async () => {
  const [phone, neighbour] = [newPhone(), newPhone()];
  const open = await visitAsGuest(phone, "theirs");
  await visitAsGuest(neighbour, "neighbours");
  const noor = await customers.logIn(venue, phone);
  expect((await noor.send(`webapp/account/delete/${noor.id}`)).status).toBe(200);
  await server.sweep(Date.now());
  expect(await marksLeft("theirs")).toEqual(["ahead", "open"]);

  for (const status of [1, 3, 5]) await api.operate(`orders/${open.id}/status`, { status });
  await server.sweep(Date.now());
  expect(await marksLeft("theirs")).toEqual(["ahead"]);
  await server.sweep(Date.now() + 5 * DAY_MS);
  expect([await marksLeft("theirs"), await marksLeft("neighbours")]).toEqual([[], EVERYTHING]);
  expect(await everythingStored(server.database)).not.toContain(phone.slice(4));
  expect((await venue.orders()).find(({ id }) => id === open.id).amounts.total).toBe(0.5);
});

test("an earlier proved number counts until it was given up, and not for whoever had it next", async () => {
  const [before, now] = [newPhone(), newPhone()];
  await visitAsGuest(before, "earlier");
  const noor = await customers.logIn(venue, before);
  const { otp } = (await noor.send("webapp/update-profile", { phone: now })).body;
  await noor.send("webapp/verify-phone", {
    request_id: otp.request_id,
    otp: await customers.codeSentTo(now),
  });
  await visitAsGuest(before, "successors");
  await noor.send(`webapp/account/delete/${noor.id}`);
  expect([await marksLeft("earlier"), await marksLeft("successors")]).toEqual([
    ["ahead", "open"],
    EVERYTHING,
  ]);
});

test("a number that was only typed erases nothing of its owner's, here or at another business", async () => {
  const phone = newPhone();
  await visitAsGuest(phone, "elsewhere");
  venue = await openBistro(api, SETTINGS);
  const proved = await customers.logIn(venue, phone);
  await proved.send(`webapp/account/delete/${proved.id}`);

  venue = await openBistro(api, { ...SETTINGS, disable_otp: true });
  await visitAsGuest(phone, "owners");
  const login = await api.call("webapp/register", {
    branch_id: venue.branchId,
    phone,
    password: "not my number",
  });
  const stranger = customers.holding(venue, login.body);
  expect((await stranger.send(`webapp/account/delete/${stranger.id}`)).status).toBe(200);
  await server.sweep(Date.now() + 5 * DAY_MS);
  expect([await marksLeft("owners"), await marksLeft("elsewhere")]).toEqual([
    EVERYTHING,
    EVERYTHING,
  ]);
});
