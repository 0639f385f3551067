import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "~/domain/duration";
import { CAKE, COFFEE, OAT, SHOT, TEA, WHOLE } from "../support/api";
import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { openChain } from "../support/places";
import { at } from "../support/reservations";
import { line, type Service, startService } from "../support/service";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const tryOrder = async (shop, order_lines, more = {}) =>
  (
    await service.api.call(
      "webapp/order",
      service.customers.teaOrder(shop, 1, { order_lines, ...more }),
    )
  ).body;
const coffee = (modifiers: number[], quantity = 1) =>
  line(COFFEE, quantity, { modifiers: modifiers.join() });
const entry = async ({ desk }, kind: string, wanted: number) =>
  (await desk.call("items")).body[kind].find(({ id }) => id === wanted);

test("twelve orders at once for the last five sell five, and a cancellation returns one", async () => {
  const shop = await service.open();
  await shop.desk.call(`items/${CAKE}`, { count: 5 });
  const answers = await Promise.all(
    Array.from({ length: 12 }, () => tryOrder(shop, [line(CAKE, 1)])),
  );
  const sold = answers.flatMap(({ order }) => order ?? []);
  expect([sold.length, new Set(answers.flatMap(({ code }) => code ?? []))]).toEqual([
    5,
    new Set(["line_refused"]),
  ]);
  expect(await entry(shop, "items", CAKE)).toMatchObject({ sold_out: true, count: 0 });
  for (const _ of [1, 2]) await shop.move(sold[0], 2);
  expect(await entry(shop, "items", CAKE)).toMatchObject({ sold_out: false, count: 1 });
});

test("a count covers all of an order's lines and each unit's options, and says how many are left", async () => {
  const shop = await service.open();
  await shop.desk.call(`items/${TEA}`, { count: 3 });
  await shop.desk.call(`options/${SHOT}`, { count: 5 });
  expect(await tryOrder(shop, [line(TEA, 2), line(TEA, 2, { comment: "Hot" })])).toMatchObject({
    code: "out_of_stock",
    item_name: "Tea",
    limit: 3,
  });
  expect((await tryOrder(shop, [coffee([WHOLE, SHOT, SHOT], 3)])).item_name).toBe("Shot");
  const { order } = await tryOrder(shop, [coffee([WHOLE, SHOT, SHOT], 2), line(TEA, 3)]);
  const counts = async () => [
    (await entry(shop, "options", SHOT)).count,
    (await entry(shop, "items", TEA)).count,
  ];
  await shop.amend(order, { remove: [{ line: 0, quantity: 1 }], reason: "customer_asked" });
  await shop.amend(order, {
    amendments: 1,
    remove: [{ line: 1, quantity: 1 }],
    reason: "sold_out",
  });
  expect(await counts()).toEqual([3, 0]);
  await shop.move(order, 2);
  expect(await counts()).toEqual([5, 2]);
});

test("an order that is never paid gives its stock back, and putting an item back on sale ends a count of none", async () => {
  const shop = await service.open();
  await shop.desk.call(`items/${TEA}`, { count: 2 });
  await shop.place(2);
  await service.sweepUntil(async () => (await entry(shop, "items", TEA)).count, 30).toBe(2);
  await shop.order(2);
  await shop.desk.call(`items/${TEA}`, { sold_out: false });
  expect(await entry(shop, "items", TEA)).toMatchObject({ sold_out: false, count: null });
});

test("an option is sold out at one branch, and takes its dish with it once no choice is left", async () => {
  const chain = await openChain(service.api);
  const shop = { ...chain, desk: await deskOf(service.api, chain.id) };
  await shop.desk.call(`options/${OAT}`, { sold_out: true });
  expect((await tryOrder(shop, [coffee([OAT])])).message).toMatch(/Oat is sold out/);
  expect((await tryOrder(shop, [coffee([WHOLE])])).order.number).toBe(1);
  await shop.desk.call(`options/${WHOLE}`, { sold_out: true });
  expect((await tryOrder(shop, [coffee([WHOLE])])).message).toMatch(/Coffee is not available/);
  const [, other] = (await service.api.call(`webapp/branches/${shop.branchId}`)).body.branches;
  const { item } = (await service.api.call(`webapp/v5/item/${other.id}/${COFFEE}`)).body;
  expect(item.modifier_groups[0].modifiers.map(({ sold_out }) => sold_out)).toEqual([false, false]);
});

test("a mark until the next opening ends by itself, takes orders for after then, and is not exported", async () => {
  const shop = await service.open({ selling: { car_pickup: { scheduling: {} } } });
  await shop.desk.call(`items/${TEA}`, { sold_out: true, until_opening: true });
  const { until } = await entry(shop, "items", TEA);
  // It never closes, so its next day opens at midnight in Kuwait.
  expect([until.slice(11), Date.parse(until) - Date.now() <= DAY_MS]).toEqual([
    "21:00:00.000Z",
    true,
  ]);
  expect((await tryOrder(shop, [line(TEA, 1)])).code).toBe("line_refused");
  expect((await tryOrder(shop, [line(TEA, 1)], { scheduled_at: at("12:00") })).order.status).toBe(
    10,
  );
  expect((await service.api.operate(`venues/${shop.id}`)).body.sold_out).toEqual([]);
  await service.server.database
    .prepare("update branches set sold_out = json_object('1', ?) where id = ?")
    .bind(Date.now() - 1, shop.branchId)
    .run();
  expect((await tryOrder(shop, [line(TEA, 1)])).order.status).toBe(0);
});

test("service orders and appointments share a salon's places", async () => {
  const shop = await service.open({
    selling: { product_service: { scheduling: { slot: 60 } } },
    reservations: { of: ["service"], places: 2, max_party: 2, stay: 30 },
  });
  const order = (time: string) =>
    tryOrder(shop, [line(TEA, 1)], { selling_types: "product_service", scheduled_at: at(time) });
  const reserve = async (time: string, users: number) =>
    (
      await service.api.call("webapp/reserve-table", {
        branch_id: shop.branchId,
        type: "reserv_service",
        users,
        starts_at: at(time),
        name: "Noor",
        phone: newPhone(),
      })
    ).body;
  const [first] = [await order("11:00"), await order("11:00")];
  expect([(await reserve("11:00", 2)).code, (await reserve("11:30", 1)).code]).toEqual([
    "time_taken",
    "time_taken",
  ]);
  await shop.move(first.order, 2);
  expect((await reserve("11:30", 1)).reservation.status).toBe(0);

  await reserve("14:30", 2);
  expect((await order("14:00")).code).toBe("slot_full");
  const { other_days } = (await service.api.call(`webapp/v5/shifts/${shop.branchId}`)).body;
  const full = other_days.product_service.flatMap(({ slots }) => slots).filter((slot) => slot.full);
  expect(full.map(({ from }) => from)).toEqual([at("11:00"), at("14:00")]);
});

test("an order that is called off returns nothing to a count that was set after it, or when its dishes ran out", async () => {
  const shop = await service.open();
  const left = async () => (await shop.desk.call("items")).body.items[0].count;
  const earlier = await shop.order(5);
  await shop.desk.call(`items/${TEA}`, { count: 3 });
  const later = await shop.order(3);
  await shop.move(earlier, 2);
  await shop.move(later, 2, { reason: "sold_out" });
  expect(await left()).toBe(0);
});
