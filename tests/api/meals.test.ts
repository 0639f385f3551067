import { beforeAll, expect, test } from "vitest";
import { currencyOf } from "~/domain/money";
import { readMenu } from "~/v5/read/menu";
import { menuOf } from "../support/api";
import * as ids from "../support/diner";
import {
  DINER,
  dinerItems,
  MEAL,
  MEAL_BURGER,
  MEAL_FRIES,
  MEAL_WRAP,
  PIZZA,
} from "../support/diner";
import { at } from "../support/reservations";
import { line, type Service, startService } from "../support/service";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const having = (...options: (number | [id: number, quantity: number])[]) => ({
  modifiers_details: options.map((each) => ({ id: each[0] ?? each, quantity: each[1] ?? 1 })),
});
const send = async (shop, order_lines, more = {}) =>
  (
    await service.api.call(
      "webapp/order",
      service.customers.teaOrder(shop, 1, { order_lines, ...more }),
    )
  ).body;

test("a meal is priced with its surcharge and its dish's own options, and keeps what was taken off", async () => {
  const shop = await service.open(DINER);
  const { order } = await send(shop, [
    line(MEAL, 2, having(MEAL_BURGER, ids.ITS_TOMATO, [ids.ITS_CHEESE, 2], ids.MEAL_LARGE_FRIES)),
  ]);
  expect(order.order_lines).toMatchObject([
    {
      unit_price: 4.15,
      modifiers_details: [
        { group: "Main", name: "Burger", price: 0.5 },
        { group: "Salad", name: "Tomato", parent_id: MEAL_BURGER },
        { group: "Add", name: "Cheese", quantity: 2, parent_id: MEAL_BURGER },
        { group: "Side", name: "Fries – Large", price: 0.25 },
      ],
      taken_off: [{ name: "Pickles", parent_id: MEAL_BURGER }],
    },
  ]);
  const stray = await send(shop, [line(MEAL, 1, having(MEAL_WRAP, MEAL_FRIES, ids.ITS_PICKLES))]);
  expect(stray.message).toContain("belongs to a dish that is not chosen");
});

test("a topping costs by the size, and a negative option never takes a unit below zero", async () => {
  const shop = await service.open({ ...DINER, ...menuOf(dinerItems({ Burger: { price: 0.2 } })) });
  const { order } = await send(shop, [
    line(PIZZA, 1, having(ids.OLIVES)),
    line(PIZZA, 1, { price_label_id: 2, ...having(ids.OLIVES) }),
    line(ids.BURGER, 2, having(ids.NO_ONION)),
    line(ids.BURGER, 1, having(ids.NO_ONION, ids.CHEESE)),
  ]);
  expect(order.order_lines.map((each) => each.total_price)).toEqual([3.2, 5.4, 0, 0.15]);
});

test("an item's max covers all its lines and sizes", async () => {
  const shop = await service.open(DINER);
  for (const more of [{ comment: "Well done" }, { price_label_id: 2 }])
    expect(await send(shop, [line(PIZZA, 2), line(PIZZA, 2, more)])).toMatchObject({
      code: "line_refused",
      message: "Line 2: An order may have at most 3 of this item, over all its lines",
    });
  expect(
    (await send(shop, [line(PIZZA, 2), line(PIZZA, 1, { price_label_id: 2 })])).order.id,
  ).toBeDefined();
});

test("a meal takes from its dishes' stock, and follows their sold-out marks and hours", async () => {
  const shop = await service.open({
    ...DINER,
    selling: { car_pickup: { scheduling: {} } },
    ...menuOf(dinerItems({ Wrap: { hours: "12:00-15:00" } })),
  });
  await shop.desk.call(`items/${ids.BURGER}`, { count: 3 });
  await shop.desk.call(`options/${ids.CHEESE}`, { count: 9 });
  const burgerMeal = line(MEAL, 2, having(MEAL_BURGER, [ids.ITS_CHEESE, 2], MEAL_FRIES));
  const { order } = await send(shop, [burgerMeal]);
  const counts = async () => {
    const { items, options } = (await shop.desk.call("items")).body;
    return [items[0].count, options.find(({ id }) => id === ids.CHEESE).count];
  };
  expect(await counts()).toEqual([1, 5]);
  expect(await send(shop, [burgerMeal])).toMatchObject({
    code: "out_of_stock",
    item_name: "Burger",
  });
  await shop.move(order, 2);
  expect(await counts()).toEqual([3, 9]);

  const wrapMeal = [line(MEAL, 1, having(MEAL_WRAP, MEAL_FRIES))];
  expect((await send(shop, wrapMeal, { scheduled_at: at("13:00") })).order.id).toBeDefined();
  expect((await send(shop, wrapMeal, { scheduled_at: at("19:00") })).message).toContain(
    "Wrap is sold out",
  );
  await shop.desk.call(`items/${ids.BURGER}`, { sold_out: true });
  expect((await send(shop, [burgerMeal], { scheduled_at: at("19:00") })).message).toContain(
    "Meal is not available",
  );
});

test("a dish's options keep their ids in a meal when the menu is published again in another order", async () => {
  const shop = await service.open(DINER);
  const { main, ...others } = DINER.modifiers;
  await shop.republish({
    modifiers: { main: { ...main, options: main.options.toReversed() }, ...others },
  });
  const { order } = await send(shop, [
    line(MEAL, 1, having(MEAL_BURGER, ids.ITS_CHEESE, MEAL_FRIES)),
  ]);
  expect(order.order_lines[0].modifiers_details.map(({ name }) => name)).toEqual([
    "Burger",
    "Cheese",
    "Fries – Small",
  ]);
});

test("a compact menu lists a group once, and reads as the full menu does", async () => {
  const shop = await service.open(DINER);
  await shop.desk.call(`items/${PIZZA}`, { sold_out: true });
  const [full, compact] = await Promise.all(
    ["", "?compact=1"].map(
      async (query) => (await service.api.call(`webapp/v5/menu/${shop.branchId}${query}`)).body,
    ),
  );
  const groups = full.menu.items.flatMap((item) => item.modifier_groups.map(JSON.stringify));
  expect(compact.menu.shared_groups.map(JSON.stringify)).toEqual([...new Set(groups)]);
  expect(JSON.stringify(full)).not.toContain("shared_group");
  const settings = { currency: currencyOf("KWD"), hasModifiers: true };
  expect(readMenu([compact], settings)).toEqual(readMenu([full], settings));
});
