import { beforeAll, expect, test } from "vitest";
import { CAKE, cafeFile, TEA } from "../support/api";
import { ALL, equal, pick, withTabs } from "../support/parties";
import { newDevice } from "../support/stand-ins/push";
import { startTabService, type TabService } from "../support/tab-service";

let service: TabService;

beforeAll(async () => {
  service = await startTabService();
  return service.server.stop;
});

const teas = (count: number) =>
  Array.from({ length: count }, (_, index) => pick(TEA, 1, `Cup ${index}`));

test("a second party at the table has its own tab, until the desk merges it in with its payments", async () => {
  const shop = await service.openWithTabs();
  const first = await shop.openTab();
  const second = await shop.openTab([pick(CAKE)], { name: "Dana", table_id: 2 });
  const { invitation, ...own } = await second.read();
  expect(JSON.stringify(own)).not.toMatch(/Noor|50012345/);
  await shop.staff(second, "record", { amount: 0.5, method: "cash" });
  await second.send("call", { call: "bill" });
  for (const _ of [1, 2])
    expect((await shop.staff(second, "merge", { into: first.tabId })).error).toBe(0);

  expect(await second.read()).toMatchObject({
    id: first.tabId,
    members: [
      { name: "Noor", host: true },
      { name: "Dana", host: false },
    ],
    amounts: { total: 2.005, paid: 0.5 },
    calls: { bill: expect.any(String) },
  });
  expect((await service.stored(second.first)).table.id).toBe(1);
  expect((await service.join(invitation, "Sam")).code).toBe("invitation_ended");
  expect((await shop.desk.call(`tabs/${second.tabId}`)).body.tab.id).toBe(first.tabId);
  expect((await shop.desk.call("tabs")).body.tabs).toHaveLength(1);
});

test("a tab that is moved takes its unserved and later rounds along", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const waiting = (await host.round([pick(TEA)])).order;
  for (const status of [1, 3, 5]) await shop.move(host.first, status);
  await shop.staff(host, "move", { table_id: 3 });
  const later = (await host.round([pick(TEA)], { table_id: 2 })).order;
  const stored = await Promise.all([host.first, waiting, later].map(service.stored));
  expect(stored.map(({ table }) => table.id)).toEqual([1, 3, 3]);
});

test("an unpaid tab closes only for staff who name what is left, and then takes nothing more", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const { invitation } = await host.read();
  await host.pay(equal(2));
  expect(await shop.staff(host, "close")).toMatchObject({ code: "bill_changed", limit: 1000 });
  await shop.staff(host, "close", { unpaid: 1 });
  const tries = [
    await host.round([pick(TEA)]),
    await host.pay(ALL),
    await host.send("call", { call: "waiter" }),
    await service.join(invitation, "Sam"),
  ];
  expect(tries.map(({ code }) => code)).toEqual([
    "tab_closed",
    "tab_closed",
    "tab_closed",
    "invitation_ended",
  ]);
  const report = async () => (await shop.desk.call("report")).body.totals[0];
  expect(await report()).toMatchObject({
    takings: { unpaid: 1, to_collect: 0, later: 0 },
    unpaid_tabs: [{ table: "1", open: false, amount: 1 }],
  });
  expect((await shop.openTab([pick(CAKE)]).then((next) => next.read())).amounts.total).toBe(1.005);

  await shop.staff(host, "reopen");
  await shop.staff(host, "record", { amount: 1, tip: 0.1, method: "card" });
  expect(await report()).toMatchObject({
    takings: { card: 1.1, unpaid: 0, to_collect: 1.005 },
    amounts: { tips: 0.1 },
    unpaid_tabs: [{ open: true }],
  });
});

test("staff record a payment once and no more than is free, and can take it back", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const payment = { amount: 0.6, method: "cash", idempotency_key: "an-unguessable-key" };
  await Promise.all([1, 2].map(() => shop.staff(host, "record", payment)));
  expect(await shop.staff(host, "record", { amount: 0.6, method: "cash" })).toMatchObject({
    code: "bill_changed",
    limit: 400,
  });
  await shop.staff(host, "undo", { share_id: (await host.read()).shares[0].id });
  expect((await host.read()).amounts.left).toBe(1);
});

test("a call rings the desk once however many press, and a table that keeps calling has to wait", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const { push_key } = (await service.api.call(`webapp/v5/restaurant/${shop.id}`)).body.restaurant;
  const device = await newDevice(service.server.push.origin, push_key);
  await shop.desk.call("subscribe", device.subscription);
  const { version } = (await shop.desk.call("board")).body;
  const call = () => host.send("call", { call: "waiter" });
  await Promise.all([call(), call(), call()]);
  expect((await shop.desk.call(`board?seen=${version}`)).body.tabs).toMatchObject([
    { calls: { waiter: expect.any(String) } },
  ]);
  await service.drained();
  expect(await device.received()).toMatchObject([{ title: "Table 1 is calling a waiter" }]);

  const codes = [];
  for (const _ of [1, 2, 3, 4]) {
    await shop.staff(host, "answer", { call: "waiter" });
    codes.push((await call()).code);
  }
  expect(codes).toEqual([undefined, undefined, undefined, "too_many_tries"]);
});

test("a tab holds 300 lines and 30 people, through a merge too", async () => {
  const shop = await service.openWithTabs();
  const [host, other] = [await shop.openTab(teas(100)), await shop.openTab()];
  const rounds = await Promise.all([1, 2, 3].map(() => host.round(teas(100))));
  expect(rounds.filter(({ code }) => code)).toMatchObject([{ code: "too_many_lines", limit: 300 }]);
  expect((await shop.staff(other, "merge", { into: host.tabId })).code).toBe("too_many_lines");
  const { invitation } = await other.read();
  await Promise.all(
    Array.from({ length: 29 }, (_, index) => service.join(invitation, `Guest ${index}`)),
  );
  expect(await shop.staff(other, "merge", { into: host.tabId })).toMatchObject({
    code: "party_full",
    limit: 30,
  });
});

test("a guest whom the host removes loses the bill, and their round stays on it", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const dana = await host.invite("Dana");
  const { order } = await dana.round([pick(TEA)]);
  await host.asHost("remove", { member_id: dana.id });
  expect([await dana.read(), (await service.stored(order)).tab.member]).toEqual([undefined, null]);
  expect((await host.read()).amounts.total).toBe(1.5);
});

test("a round refuses what belongs to the bill, and a coupon that cannot be counted", async () => {
  const shop = await service.openWithTabs(undefined, {
    coupons: [{ code: "ONCE", percent: 10, per_customer: 1 }],
  });
  const dana = await (await shop.openTab()).invite("Dana");
  expect((await dana.round([pick(TEA)], { tip: 0.1 })).message).toMatch(/^tip: /);
  expect((await dana.round([pick(TEA)], { selling_types: "pickup" })).message).toMatch(
    /^selling_types: /,
  );
  expect((await dana.round([pick(TEA)], { coupon_code: "ONCE" })).code).toBe("coupon_needs_phone");
});

test("tabs need tables, and a branch with an open one cannot be removed", async () => {
  const bare = await service.api.tryPublish({
    ...cafeFile("no-tables"),
    selling: { dinein: { tab: true } },
  });
  expect(bare.body.message).toContain("give a branch tables");
  const shop = await service.openWithTabs();
  const { first } = await shop.openTab();
  for (const status of [1, 3, 5]) await shop.move(first, status);
  await expect(shop.republish(withTabs(`${shop.id}-2`))).rejects.toThrow("has open orders, tabs");
  expect((await service.api.operate(`venues/${shop.id}/delete`, { force: true })).status).toBe(200);
});

test("after three idle hours a paid tab closes and then forgets its people, and an unpaid one only loses its invitation", async () => {
  const shop = await service.openWithTabs();
  const [paid, unpaid] = [await shop.openTab(), await shop.openTab()];
  await shop.staff(paid, "record", { amount: 1, method: "cash" });
  await service
    .sweepUntil(async () => [(await paid.read()).open, (await unpaid.read()).invitation], 180)
    .toEqual([false, null]);
  await service.sweepUntil(paid.read, 400).toBeUndefined();
  expect((await shop.desk.call("tabs")).body.tabs).toMatchObject([
    { id: unpaid.tabId, open: true },
    { id: paid.tabId, members: [] },
  ]);
});
