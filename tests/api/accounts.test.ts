import { afterAll, beforeEach, expect, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { HOUSE, OLD_TOWN, openChain } from "../support/places";
import { startWithStandIns } from "../support/server";
import { everythingStored, letSecondsPass } from "../support/stored-accounts";

// A server of its own, since these tests read its whole database and move its clocks.
const server = await startWithStandIns();
const api = apiAt(server.addresses);
const customers = customersAt(server.addresses);
let venue: Awaited<ReturnType<typeof openChain>>;
let phone: string;

afterAll(() => server.stop());
beforeEach(async () => {
  venue = await openChain(api, WITH_WALLET);
  phone = newPhone();
});

const codeOf = async (answer: ReturnType<typeof api.call>) => (await answer).body.code;

test("a new phone number needs its passcode", async () => {
  const noor = await customers.logIn(venue);
  const { user, otp } = (
    await noor.send("webapp/update-profile", { phone, email: "noor@example.com" })
  ).body;
  expect(user).toMatchObject({ phone: noor.phone, email: "noor@example.com" });
  const confirmed = await noor.send("webapp/verify-phone", {
    request_id: otp.request_id,
    otp: await customers.codeSentTo(phone),
  });
  expect(confirmed.body.user.phone).toBe(phone);
});

test("deleting an account waits for its orders and its wallet, and then erases all that is personal", async () => {
  const noor = await customers.logIn(venue, phone);
  await noor.topUp();
  const place = { area_id: OLD_TOWN, address: { ...HOUSE, street: "Secret Lane" } };
  await noor.send("webapp/locations", place);
  await noor.send("webapp/update-profile", { name: "Secret Name", email: "secret@example.com" });
  const personal = {
    selling_types: "delivery",
    ...place,
    name: "Secret Name",
    phone,
    comment: "Secret note",
    gift: { name: "Secret Friend", phone },
  };
  const { order } = (await noor.send("webapp/order", customers.teaOrder(venue, 2, personal))).body;
  const asGuest = (await api.call("webapp/order", customers.teaOrder(venue, 2, personal))).body
    .order;
  await api.operate(`orders/${asGuest.id}/status`, { status: 2 });
  const topUp = (
    await noor.send("webapp/wallet/purchase", { branch_id: venue.branchId, package_id: 1 })
  ).body.transaction;
  const remove = (query = "") => noor.send(`webapp/account/delete/${noor.id}${query}`);

  expect(await codeOf(remove())).toBe("account_in_use");
  await noor.send(`webapp/order/${order.id}/${order.ref}/cancel`, {});
  expect(await codeOf(remove())).toBe("wallet_not_empty");
  expect((await remove("?forfeit=true")).status).toBe(200);
  expect(await everythingStored(server.database)).not.toMatch(
    new RegExp(`secret|${phone.slice(1)}`, "i"),
  );
  expect((await api.call(`webapp/order/${order.id}/${order.ref}`)).body.order.amounts.total).toBe(
    1.5,
  );
  expect(
    (await api.call(`webapp/transaction/${topUp.id}/${topUp.ref}`)).body.transaction.state,
  ).toBe("expired");
  await letSecondsPass(server.database, 31);
  expect((await customers.logIn(venue, phone)).id).not.toBe(noor.id);
});

test("of an order and a deletion sent at once, one is refused", async () => {
  for (let round = 0; round < 8; round++) {
    const noor = await customers.logIn(venue);
    const answers = await Promise.all([
      noor.send("webapp/order", customers.teaOrder(venue)),
      noor.send(`webapp/account/delete/${noor.id}`),
    ]);
    expect([
      [200, 422],
      [401, 200],
    ]).toContainEqual(answers.map(({ status }) => status));
  }
});
