import { beforeAll, expect, test } from "vitest";
import { CAKE, TEA } from "../support/api";
import { pick } from "../support/parties";
import { HOUSE, NEAR } from "../support/places";
import { startTabService, type TabService } from "../support/tab-service";

let service: TabService;

beforeAll(async () => {
  service = await startTabService();
  return service.server.stop;
});

async function openGroup(changes = {}) {
  const shop = await service.open(changes);
  const host = await service.startGroup(shop, { lines: [pick(TEA)] });
  return { shop, host, dana: await host.invite("Dana") };
}

const teas = (count: number) =>
  Array.from({ length: count }, (_, index) => pick(TEA, 1, `Cup ${index}`));
const codesOf = (answers) => answers.map(({ code = "done" }) => code).sort();

test("the order has everyone's lines by name, and a guest learns their share and nothing of the host", async () => {
  const shop = await service.open();
  await shop.republish({
    tips: [10],
    selling: { delivery: {} },
    branches: [
      { id: shop.id, name: "Main", hours: "always", zones: [{ ...NEAR, fee: 1, min_order: 0 }] },
    ],
  });
  const host = await service.startGroup(shop, {
    selling_types: "delivery",
    name: "",
    lines: [pick(TEA)],
  });
  const dana = await host.invite("Dana");
  await dana.save([pick(TEA, 3)]);
  const address = { ...HOUSE, street: "Private Street" };
  const { order } = await host.order({
    selling_types: "delivery",
    area_id: 1,
    address,
    tip: 0.2,
    comment: "Private note",
  });
  expect(order.order_lines.map(({ person, quantity }) => [person.name, quantity])).toEqual([
    ["Noor", 1],
    ["Dana", 3],
  ]);

  const seen = await dana.read();
  expect(seen.order).toMatchObject({
    number: 1,
    amounts: { total: 3.2 },
    line_shares: [0.75, 2.25],
  });
  for (const secret of ["Private", "50012345", order.ref, host.ref, (await host.read()).invitation])
    expect(JSON.stringify(seen)).not.toContain(secret);
});

test("a line that changes after the host has looked stops the order, and one that comes after it is refused", async () => {
  const { host, dana } = await openGroup();
  const { revision, invitation } = await host.read();
  await dana.save([pick(CAKE)]);
  expect((await host.order({ revision })).code).toBe("group_changed");
  expect((await dana.order()).code).toBe("host_only");
  const { order } = await host.order();
  const late = [
    await dana.save([pick(CAKE, 2)]),
    await service.join(invitation, "Sam"),
    await host.order(),
  ];
  expect(codesOf(late)).toEqual(Array(3).fill("group_ordered"));
  expect(order.order_lines).toHaveLength(2);
});

test("an order that is called off leaves the group locked, for its host to order again", async () => {
  const { shop, host, dana } = await openGroup();
  await shop.move((await host.order()).order, 2);
  expect((await dana.save([pick(CAKE)])).code).toBe("group_shut");
  await host.send("settings", { locked: false });
  await dana.save([pick(CAKE)]);
  expect((await host.order()).order).toMatchObject({ number: 2, amounts: { total: 1.505 } });
});

test("a limit, a closing time and a lock hold the guests and not the host", async () => {
  const { host, dana } = await openGroup();
  await dana.save([pick(TEA, 4)]);
  expect((await dana.send("settings", { spending_limit: 9 })).code).toBe("host_only");
  await host.send("settings", { spending_limit: 1 });
  expect(await dana.save([pick(TEA, 5)])).toMatchObject({
    code: "over_spending_limit",
    limit: 1000,
  });
  expect((await dana.save([pick(TEA, 3)])).code).toBeUndefined();
  for (const shut of [{ locked: true }, { locked: false, closes_at: new Date().toISOString() }]) {
    await host.send("settings", shut);
    const tries = [
      await dana.save([]),
      await service.join((await host.read()).invitation, "Sam"),
      await host.save([pick(TEA, 9)]),
    ];
    expect(codesOf(tries)).toEqual(["done", "group_shut", "group_shut"]);
  }
});

test("the host removes a line or a person and replaces the invitation, and no guest can", async () => {
  const { host, dana } = await openGroup();
  await dana.save([pick(TEA), pick(CAKE)]);
  const { invitation: replaces } = await host.read();
  const tries = [
    dana.send("remove-line", { member_id: host.id, line: pick(TEA) }),
    dana.asHost("remove", { member_id: host.id }),
    dana.asHost("new-invitation", { replaces }),
  ];
  expect(codesOf(await Promise.all(tries))).toEqual(Array(3).fill("host_only"));

  const { revision } = (await dana.read()).self;
  await host.send("remove-line", { member_id: dana.id, line: pick(CAKE) });
  expect((await dana.send("lines", { lines: [pick(TEA, 2), pick(CAKE)], revision })).code).toBe(
    "group_changed",
  );
  await host.asHost("new-invitation", { replaces });
  const { invitation } = await host.read();
  await host.asHost("new-invitation", { replaces });
  expect([(await host.read()).invitation, (await service.join(replaces, "Sam")).code]).toEqual([
    invitation,
    "invitation_ended",
  ]);
  await host.asHost("remove", { member_id: dana.id });
  expect([await dana.read(), (await host.order()).order.order_lines.length]).toEqual([
    undefined,
    1,
  ]);
});

test("a join that is sent twice makes one member, and a name is one person's", async () => {
  const { host } = await openGroup();
  const { invitation } = await host.read();
  const twice = await Promise.all(
    [1, 2].map(() => service.join(invitation, "Sam", { idempotency_key: "an-unguessable-key" })),
  );
  expect(twice[1].member).toEqual(twice[0].member);
  expect((await service.join(invitation, "dana")).code).toBe("name_taken");
  expect((await host.read()).members).toHaveLength(3);
});

test("of many at once, 30 people and 300 lines get in, and the refusals name the limits", async () => {
  const { host } = await openGroup();
  const { invitation } = await host.read();
  const early = await Promise.all(["Ali", "Bea", "Cem", "Dov"].map((name) => host.invite(name)));
  const joins = await Promise.all(
    Array.from({ length: 27 }, (_, index) => service.join(invitation, `Guest ${index}`)),
  );
  expect(joins.filter(({ code }) => code)).toMatchObject(
    Array(3).fill({ code: "party_full", limit: 30 }),
  );
  const saves = await Promise.all(early.map((guest) => guest.save(teas(99))));
  expect(saves.filter(({ code }) => code)).toMatchObject([{ code: "too_many_lines", limit: 300 }]);
  await host.save(teas(3));
  expect((await host.order()).order.order_lines).toHaveLength(300);
});

test("a line that has sold out is ordered without only if the host says so, and its member is told", async () => {
  const { shop, host, dana } = await openGroup();
  await dana.save([pick(CAKE)]);
  await shop.desk.call(`items/${CAKE}`, { sold_out: true });
  expect((await host.order()).code).toBe("line_refused");
  await host.order({ left_out: [1] });
  expect((await dana.read()).order).toMatchObject({ left_out: [1], amounts: { total: 0.5 } });
});

test("a venue can take no group orders", async () => {
  const { branchId } = await service.open({ group_orders: false });
  const { body } = await service.api.call("webapp/group", {
    branch_id: branchId,
    selling_types: "car_pickup",
  });
  expect(body.code).toBe("type_not_offered");
});

test("a group that nobody has used for three hours is deleted, and its order keeps the names", async () => {
  const [abandoned, ordered] = [await openGroup(), await openGroup()];
  const { order } = await ordered.host.order();
  await service.drained(170);
  expect(await abandoned.dana.read()).toBeDefined();
  const rows = service.server.database.prepare(
    "select (select count(*) from parties) + count(*) as all_rows from party_members",
  );
  await service.sweepUntil(() => rows.first("all_rows"), 180).toBe(0);
  expect((await service.stored(order)).order_lines[0].person.name).toBe("Noor");
});
