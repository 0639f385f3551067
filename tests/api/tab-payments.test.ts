import { beforeAll, expect, test } from "vitest";
import { sum } from "~/domain/money";
import { CAKE, TEA } from "../support/api";
import { ALL, equal, linesOf, pick } from "../support/parties";
import { startTabService, type TabService } from "../support/tab-service";

let service: TabService;

beforeAll(async () => {
  service = await startTabService();
  return service.server.stop;
});

const amountsOf = async (guest) => (await guest.read()).amounts;
const fils = (amount: number) => Math.round(amount * 1000);
const removing = (line: number, quantity = 1) => ({ remove: [{ line, quantity }] });
const eightAt = async (host) => [host, ...(await Promise.all([..."BCDEFGH"].map(host.invite)))];

test("each guest pays their part with their own tip: online, from a wallet, or to staff", async () => {
  const shop = await service.openWithTabs(undefined, {}, { service_charge: 10 });
  const host = await shop.openTab([pick(TEA, 2), pick(TEA, 4, "Mint")]);
  const [dana, sam] = [await host.invite("Dana"), await host.invite("Sam")];
  const { order } = await dana.round([pick(TEA, 3)]);
  expect(order).toMatchObject({ name: "Dana", phone: "", table: { id: 1 }, payment_type: 3 });
  const account = await service.customers.logIn(shop);
  await account.topUp();

  const own = await dana.pay(linesOf(order, 0), "wallet", { tip: 0.15 }, account.token);
  expect([own.state, own.amount, await account.balance()]).toEqual(["paid", 1.65, 0.7]);
  expect((await sam.pay(ALL, "wallet", {}, account.token)).code).toBe("wallet_short");
  const online = await sam.pay(linesOf(host.first, 1), "knet", { tip: 0.2 });
  const held = await host.pay(ALL, "cash", { expected_amount: 1.1 });
  expect(await amountsOf(host)).toEqual({ total: 4.95, paid: 1.65, held: 3.3, left: 3.3 });
  expect((await host.read()).shares[1].transaction).toBeNull();

  const { id, ref } = online.transaction;
  expect((await service.pay(online.transaction, 4)).body.transaction.amount).toBe(2.4);
  await service.api.call(`webapp/transaction/${id}/${ref}/practice`, { approve: true });
  await service.comeBack(online.transaction);
  expect((await shop.desk.call("board")).body.tabs).toMatchObject([
    { shares_to_collect: [held.id] },
  ]);
  await shop.staff(host, "collect", { share_id: held.id, method: "card" });
  const { shares, amounts } = await host.read();
  expect([amounts.left, shares.map(({ method, practice }) => `${method} ${practice}`)]).toEqual([
    0,
    ["wallet true", "knet true", "card false"],
  ]);
});

test("of eight who pay for the same thing at once, one does", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab([pick(TEA), pick(CAKE)]);
  const guests = await eightAt(host);
  for (const [part, held] of [
    [linesOf(host.first, 0), 0.5],
    [ALL, 1.505],
  ]) {
    const { shares } = await host.read();
    const free = guests.filter(({ id }) => !shares.some(({ member_id }) => member_id === id));
    const answers = await Promise.all(free.map((guest) => guest.pay(part)));
    expect(answers.map(({ code, state }) => code ?? state).sort()).toEqual([
      ...Array(free.length - 1).fill("bill_changed"),
      "held",
    ]);
    expect((await amountsOf(host)).held).toBe(held);
  }
});

test("eight equal shares that are taken at once add up to the bill, though each was shown the first", async () => {
  const shop = await service.openWithTabs();
  const guests = await eightAt(await shop.openTab([pick(CAKE, 7)]));
  const shares = await Promise.all(
    guests.map((guest) => guest.pay(equal(8), "cash", { expected_amount: 0.88 })),
  );
  expect(shares.map(({ amount }) => amount).sort()).toEqual([
    ...Array(5).fill(0.879),
    ...Array(3).fill(0.88),
  ]);
  expect(sum(shares.map(({ amount }) => fils(amount)))).toBe(7035);
});

test("a share that is sent twice is taken once, and one whose amount has changed is not taken", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  await host.round([pick(TEA)]);
  expect((await host.pay(ALL, "cash", { expected_amount: 1 })).code).toBe("bill_changed");
  const twice = await Promise.all(
    [1, 2].map(() => host.pay(equal(3), "cash", { idempotency_key: "an-unguessable-key" })),
  );
  expect([twice[1].id, (await host.pay(equal(3))).code]).toEqual([twice[0].id, "share_open"]);
  await host.send("release", { share_id: twice[0].id });
  expect((await amountsOf(host)).held).toBe(0);
});

test("a share is released when its payment fails or expires, and a capture after that is refunded", async () => {
  const shop = await service.openWithTabs("tap");
  const host = await shop.openTab();
  const dana = await host.invite("Dana");
  expect((await dana.pay(ALL, "online")).code).toBe("payer_phone_required");
  const declined = await shop.chargeOf(await dana.pay(ALL, "online", { phone: "50098765" }));
  expect((await host.pay(ALL)).code).toBe("bill_changed");
  await declined.decline();

  const slow = await shop.chargeOf(await host.pay(linesOf(host.first, 0), "online", { tip: 0.1 }));
  await service.sweepUntil(async () => (await amountsOf(host)).held, 30).toBe(0);
  await shop.payOnline(dana, linesOf(host.first, 0));
  await Promise.all([slow.capture(), declined.capture()]);
  await service.sweepUntil(() => [slow.refunds(), declined.refunds()]).toEqual([[1.1], [1]]);
  expect(await amountsOf(host)).toEqual({ total: 1, paid: 1, held: 0, left: 0 });
});

test("after a part payment, a new round adds to what is left, and a removed dish comes off that first", async () => {
  const shop = await service.openWithTabs("tap");
  const host = await shop.openTab([pick(TEA, 4)]);
  const charge = await shop.payOnline(host, equal(2));
  await host.round([pick(TEA)]);
  expect(await amountsOf(host)).toMatchObject({ total: 2.5, paid: 1, left: 1.5 });
  const held = await host.pay(ALL);
  const { order } = (await shop.amend(host.first, removing(0, 2))).body;
  expect(order.amendments[0].given_back).toEqual({ uncollected: 1, online: 0, wallet: 0, cash: 0 });
  expect(await amountsOf(host)).toEqual({ total: 1.5, paid: 1, held: 0, left: 0.5 });
  expect((await shop.staff(host, "collect", { share_id: held.id, method: "cash" })).code).toBe(
    "bill_changed",
  );

  const again = await shop.amend(host.first, { ...removing(0), goodwill: 0.25, amendments: 1 });
  expect(again.body.order.amendments[1].given_back).toMatchObject({
    uncollected: 0.5,
    online: 0.25,
  });
  await service.sweepUntil(charge.refunds).toEqual([0.25]);
  expect(await amountsOf(host)).toEqual({ total: 0.75, paid: 0.75, held: 0, left: 0 });
});

test("a dish that is removed from a paid bill is refunded to whoever paid for it, once, in the gateway's steps", async () => {
  const shop = await service.openWithTabs("stripe");
  const host = await shop.openTab([pick(TEA, 2), pick(CAKE, 2)]);
  const charges = [
    await shop.payOnline(host, linesOf(host.first, 0)),
    await shop.payOnline(await host.invite("Dana"), linesOf(host.first, 1)),
  ];
  await Promise.all([1, 2].map(() => shop.amend(host.first, removing(1))));
  await service.sweepUntil(() => charges.map(({ refunds }) => refunds())).toEqual([[], [1010]]);
  expect(await amountsOf(host)).toEqual({ total: 2.005, paid: 2.005, held: 0, left: 0 });
});

test("two rounds that are called off at once give everything back, tips too", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const { order } = await host.round([pick(TEA, 2)]);
  const account = await service.customers.logIn(shop);
  await account.topUp();
  await host.pay(equal(2), "wallet", { tip: 0.1 }, account.token);
  await shop.staff(host, "record", { amount: 1, method: "cash" });
  expect((await account.send(`webapp/account/delete/${account.id}?forfeit=true`)).body.code).toBe(
    "account_in_use",
  );
  await Promise.all([host.first, order].map((round) => shop.move(round, 2)));
  const { shares, amounts } = await host.read();
  expect([amounts.paid, shares.map(({ refunded }) => refunded), await account.balance()]).toEqual([
    0,
    [1.1, 1],
    2.5,
  ]);
});

test("a round earns its cashback when its tab is closed, and only if that was paid", async () => {
  const shop = await service.openWithTabs(undefined, { cashback: 10 });
  const account = await service.customers.logIn(shop);
  const serve = async () => {
    const tab = await shop.openTab(
      [pick(TEA, 4)],
      {},
      { Authorization: `Bearer ${account.token}` },
    );
    for (const status of [1, 3, 5]) await shop.move(tab.first, status);
    return tab;
  };
  await shop.staff(await serve(), "close", { unpaid: 2 });
  const paid = await serve();
  await shop.staff(paid, "record", { amount: 2, method: "cash" });
  expect(await account.balance()).toBe(0);
  for (const _ of [1, 2]) await shop.staff(paid, "close");
  expect(await account.balance()).toBe(0.2);
});

test("a guest who paid for their own lines has them back when they go, though the others still owe", async () => {
  const shop = await service.openWithTabs("tap");
  const host = await shop.openTab([pick(TEA, 10)]);
  const dana = await host.invite("Dana");
  const { order } = await dana.round([pick(TEA, 4)]);
  const charge = await shop.payOnline(dana, linesOf(order, 0), { tip: 0.2 });
  const amended = (await shop.amend(order, removing(0))).body.order;
  expect(amended.amendments[0].given_back).toMatchObject({ uncollected: 0, online: 0.5 });
  await service.sweepUntil(charge.refunds).toEqual([0.5]);
  expect(await amountsOf(host)).toEqual({ total: 6.5, paid: 1.5, held: 0, left: 5 });
  await shop.move(order, 2);
  await service.sweepUntil(charge.refunds).toEqual([0.5, 1.7]);
  expect(await amountsOf(host)).toEqual({ total: 5, paid: 0, held: 0, left: 5 });
});

test("a share that races its round's cancellation never ends up paying for the others", async () => {
  const shop = await service.openWithTabs();
  const account = await service.customers.logIn(shop);
  await account.topUp();
  const host = await shop.openTab([pick(TEA, 10)]);
  for (const _ of [1, 2, 3, 4]) {
    const { order } = await host.round([pick(TEA)]);
    await Promise.all([
      host.pay(linesOf(order, 0), "wallet", {}, account.token),
      shop.move(order, 2),
    ]);
  }
  expect([await amountsOf(host), await account.balance()]).toEqual([
    { total: 5, paid: 0, held: 0, left: 5 },
    2.5,
  ]);
});
