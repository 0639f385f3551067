import { expect, test, vi } from "vitest";
import { currencyOf } from "~/domain/money";
import { readMenu } from "~/v5/read/menu";
import { readShifts } from "~/v5/read/shifts";
import { toVenue, venueAnswer } from "~/v5/read/venue";

const tea = {
  id: 1,
  category_id: 1,
  name: "Tea",
  types: { car_pickup: true },
  price_labels: [{ id: 1, price: 0.5 }],
};
const read = (items, shared_groups?) =>
  readMenu([{ menu: { categories: [{ id: "1", name: "Drinks" }], items, shared_groups } }], {
    currency: currencyOf("KWD"),
    hasModifiers: true,
  });

test("the reader forgives what real APIs send", () => {
  const item = read([
    {
      id: "7",
      category_id: "1",
      name: 1664,
      description: null,
      unknown_field: {},
      visible: 1,
      types: '{"car_pickup":"1","delivery":0}',
      price_labels: [{ id: 2, price: "1.250", minimum: null, maximum: "" }],
      modifier_groups: null,
      inclusive_taxes: [{ name: "VAT", rate: "5.00" }],
    },
  ]).items.get(7);
  expect(item).toMatchObject({
    name: "1664",
    description: "",
    lists: ["car_pickup"],
    labels: [{ price: 1250, minimum: 1, maximum: 1000 }],
    groups: [],
    taxes: [{ name: "VAT", rate: 5, inclusive: true }],
  });
});

test("items share one copy of a group, and one whose shared group is unusable is dropped", () => {
  vi.spyOn(console, "warn")
    .mockImplementationOnce(() => undefined)
    .mockImplementationOnce(() => undefined);
  const milk = { id: 1, name: "Milk", modifiers: [{ id: 1, name: "Oat", price: 0.2 }] };
  const { items } = read(
    [
      { ...tea, modifier_groups: [milk] },
      ...[1, 0, 2].map((index) => ({ ...tea, id: 10 + index, shared_group_indexes: [index] })),
    ],
    [{ id: "none" }, milk],
  );
  expect([...items.keys()]).toEqual([1, 11]);
  expect(items.get(11).groups[0]).toBe(items.get(1).groups[0]);
});

test("a malformed item is dropped and logged, and a hidden one is just left out", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const menu = read([
    { ...tea, id: 2, price_labels: [{ id: 1, price: "free" }] },
    null,
    { ...tea, id: 3, visible: 0 },
    tea,
  ]);
  expect([...menu.items.keys()]).toEqual([1]);
  expect(warn).toHaveBeenCalledTimes(2);
});

test("a venue needs little more than its ids, and [] is an empty map", () => {
  const { restaurant, ...rest } = venueAnswer.parse({
    restaurant: {
      user_id: "4",
      branch_id: 9,
      currency: "kwd",
      theme: [],
      checkoutDineIn: '{"on":1}',
      time_zone: "Mars",
    },
    discounts: {
      dine_in: { allMenuDiscount: { type: "fixed", value: "0.250" }, itemsDiscounts: [] },
      delivery: [],
    },
  });
  expect(toVenue(restaurant, rest)).toMatchObject({
    businessId: 4,
    currency: { code: "KWD", digits: 3 },
    timeZone: "Asia/Kuwait",
    sellingTypes: ["dinein"],
    discounts: { dine_in: { allMenu: { type: "fixed", value: 250 }, items: {} } },
  });
});

test("a selling type's own shifts come before the general ones", () => {
  const periods = readShifts({
    today: { general: { status: "open" }, pickup: { status: "closed" } },
    other_days: [],
  });
  expect(periods).toMatchObject({
    car_pickup: { periods: [] },
    dinein: { periods: [{ from: 0, to: Number.POSITIVE_INFINITY }] },
  });
});
