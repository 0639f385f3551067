import { beforeAll, expect, test } from "vitest";
import { CAKE, TEA } from "../support/api";
import { ALL, equal, linesOf, pick } from "../support/parties";
import { startTabService, type TabService } from "../support/tab-service";

let service: TabService;

beforeAll(async () => {
  service = await startTabService();
  return service.server.stop;
});

const as = ({ token }) => ({ Authorization: `Bearer ${token}` });
const remove = async (account) =>
  (await account.send(`webapp/account/delete/${account.id}`)).body.code;
const present = async (guest) =>
  (await guest.read()).members
    .filter(({ removed }) => !removed)
    .map(({ name, host }) => (host ? `${name}, host` : name));
const serve = async (shop, order) => {
  for (const status of [1, 3, 5]) await shop.move(order, status);
};

test.each([
  ["their own lines", (tab) => linesOf(tab.first, 0)],
  ["an equal share that covers them", () => equal(2)],
])(
  "an account that owes on an open tab is not deleted until it has paid %s",
  async (_what, part) => {
    const shop = await service.openWithTabs();
    const account = await service.customers.logIn(shop);
    const host = await shop.openTab([pick(TEA, 2)], {}, as(account));
    const dana = await host.invite("Dana");
    await dana.round([pick(TEA, 2)]);
    await serve(shop, host.first);
    const { id } = await host.pay(part(host));
    expect(await remove(account)).toBe("bill_unpaid");
    await shop.staff(host, "collect", { share_id: id, method: "cash" });
    expect(await remove(account)).toBeUndefined();
    expect([await host.read(), await present(dana)]).toEqual([undefined, ["Dana, host"]]);
    expect(JSON.stringify(await dana.read())).not.toContain("Noor");
  },
);

test("a round that was ordered as a guest keeps its name through a deletion, until it is paid", async () => {
  const shop = await service.openWithTabs();
  const account = await service.customers.logIn(shop);
  const host = await shop.openTab([pick(TEA)], { phone: account.phone });
  await serve(shop, host.first);
  expect([await remove(account), await present(host)]).toEqual([undefined, ["Noor, host"]]);
  await shop.staff(host, "record", { amount: 0.5, method: "cash" });
  await service.sweepUntil(async () => (await service.stored(host.first)).name).toBe("");
});

test("deleting an account erases its name from a tab, an open group and a group's order", async () => {
  const shop = await service.openWithTabs();
  const account = await service.customers.logIn(shop);
  const parties = [
    await shop.openTab(),
    await service.startGroup(shop),
    await service.startGroup(shop),
  ];
  const [tab, open, ordered] = parties;
  for (const party of parties) {
    const { member } = await service.join((await party.read()).invitation, "Vic", {}, as(account));
    if (party !== tab) await service.inGroup(shop, member).save([pick(CAKE)]);
  }
  const { order } = await ordered.order();
  expect(order.order_lines[0].person).toEqual({ id: expect.any(Number), name: "Vic" });
  expect(await remove(account)).toBeUndefined();
  const left = await Promise.all([...parties.map(({ read }) => read()), service.stored(order)]);
  expect(JSON.stringify(left)).not.toContain("Vic");
  expect([(await open.read()).members.length, left[3].order_lines.length]).toEqual([1, 1]);
});

test("leaving releases the share and passes the host's role on, and only the leaver gets their place back", async () => {
  const shop = await service.openWithTabs("tap");
  const host = await shop.openTab();
  const [dana, sam] = [await host.invite("Dana"), await host.invite("Sam")];
  const { invitation } = await host.read();
  await shop.chargeOf(await host.pay(ALL, "online"));
  for (const guest of [host, host, sam]) expect((await guest.send("leave")).error).toBe(0);
  expect([await present(dana), (await dana.read()).amounts.held]).toEqual([["Dana, host"], 0]);

  expect((await service.join(invitation, "noor")).code).toBe("name_taken");
  expect((await service.join(invitation, "Noor", { former_refs: [host.ref] })).member.id).toBe(
    host.id,
  );
  await service.join(invitation, "Sam");
  expect(await present(dana)).toEqual(["Noor", "Dana, host", "Sam"]);
  await dana.asHost("new-invitation", { replaces: invitation });
  expect((await service.join(invitation, "Ali")).code).toBe("invitation_ended");
});

test("a guest who is removed loses their hold, and nobody else can take their name", async () => {
  const shop = await service.openWithTabs();
  const host = await shop.openTab();
  const dana = await host.invite("Dana");
  await dana.round([pick(TEA)]);
  await dana.pay(ALL);
  await host.asHost("remove", { member_id: dana.id });
  const { invitation, amounts } = await host.read();
  expect([
    amounts.held,
    (await dana.send("enter")).code,
    (await service.join(invitation, "Dana")).code,
  ]).toEqual([0, "not_found", "name_taken"]);
  expect((await service.join(invitation, "Dana", { former_refs: [dana.ref] })).member.id).toBe(
    dana.id,
  );
});

test("a merge numbers the second of two people with one name, on the bill and on their ticket", async () => {
  const shop = await service.openWithTabs();
  const [first, second] = [await shop.openTab(), await shop.openTab()];
  await shop.staff(second, "merge", { into: first.tabId });
  expect(await present(first)).toEqual(["Noor, host", "Noor 2"]);
  expect((await first.read()).rounds.map(({ name }) => name)).toEqual(["Noor", "Noor 2"]);
  expect((await service.stored(second.first)).name).toBe("Noor 2");
});

test("a group's host can take no guest's name, in the settings or at checkout", async () => {
  const host = await service.startGroup(await service.openWithTabs(), {
    name: "",
    lines: [pick(TEA)],
  });
  await host.invite("noor");
  expect([(await host.send("settings", { name: "Noor" })).code, (await host.order()).code]).toEqual(
    ["name_taken", "name_taken"],
  );
  expect((await host.order({ name: "Noor A" })).order.order_lines[0].person.name).toBe("Noor A");
});

test("a group that orders on an open tab has a place there for each guest, under a name of their own", async () => {
  const shop = await service.openWithTabs();
  const table = await shop.openTab();
  await table.invite("Dana");
  const host = await service.startGroup(shop, { selling_types: "dinein", lines: [pick(TEA)] });
  const guest = await host.invite("Dana");
  await guest.save([pick(CAKE)]);
  const round = { selling_types: "dinein", tab: { id: table.id, ref: table.ref } };
  await shop.move((await host.order(round)).order, 2);
  const { order } = await host.order(round);
  expect(order.order_lines.map(({ person }) => person.name)).toEqual(["Noor", "Dana 2"]);

  const seen = await guest.read();
  expect(JSON.stringify(seen)).not.toContain(table.ref);
  const { member } = await service.join((await table.read()).invitation, "Dana 2", {
    former_refs: [guest.ref],
  });
  expect(member).toEqual(seen.order.tab.member);
  expect((await table.read()).rounds.at(-1).line_members).toEqual([table.id, member.id]);
  expect(await present(table)).toEqual(["Noor, host", "Dana", "Dana 2"]);

  await shop.staff(table, "merge", { into: (await shop.openTab()).tabId });
  const { order_lines } = await service.stored(order);
  expect(order_lines.map(({ person }) => person.name)).toEqual(["Noor 2", "Dana 2"]);
});
