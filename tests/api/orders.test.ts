import { randomUUID } from "node:crypto";
import { beforeAll, expect, inject, test } from "vitest";
import {
  apiAt,
  CAKE,
  COFFEE,
  cafeItems,
  menuOf,
  OAT,
  SHOT,
  TEA,
  WHOLE,
  withHours,
} from "../support/api";

const { call, openVenue } = apiAt(inject("server"));
const tea = { item_id: TEA, price_label_id: 1, quantity: 1 };
const coffee = {
  item_id: COFFEE,
  price_label_id: 2,
  quantity: 2,
  modifiers: `${OAT},${SHOT}`,
  modifiers_details: [{ id: SHOT, quantity: 2 }],
};

function orderAt(venue, changes = {}) {
  const customer = { name: "Noor", phone: "50012345", dial_code: "965" };
  return {
    branch_id: venue.branchId,
    selling_types: "pickup",
    order_lines: [tea],
    ...customer,
    ...changes,
  };
}

let cafe: Awaited<ReturnType<typeof openVenue>>;
beforeAll(async () => {
  cafe = await openVenue();
});

test("an order is priced by the API, whatever prices it carries, and is stored whole", async () => {
  const lines = [
    { ...coffee, unit_price: 0.001, total_price: 0, comment: "Extra hot" },
    { ...tea, item_id: CAKE, quantity: 3 },
  ];
  const { body } = await call(
    "webapp/order",
    orderAt(cafe, { order_lines: lines, fees: -5, comment: "Gate 2" }),
  );
  expect(body.order).toMatchObject({
    status: 0,
    payment_type: 2,
    selling_types: "car_pickup",
    phone: "+96550012345",
    comment: "Gate 2",
    amounts: { subtotal: 7.015, total: 7.015, due: 7.015 },
    order_lines: [
      { name: "Coffee", label: "Large", unit_price: 2, total_price: 4, comment: "Extra hot" },
      { name: "Cake", total_price: 3.015 },
    ],
  });
  expect((await call(`webapp/order/${body.order.id}/${body.order.ref}`)).body).toEqual(body);
});

test("calc-order gives the figures that the order then has, taxes included", async () => {
  const venue = await openVenue({ taxes: [{ name: "Service", rate: 10, inclusive: false }] });
  const order = orderAt(venue, { order_lines: [coffee] });
  const quote = await call(`service/pos/calc-order/${venue.branchId}`, order);
  expect(quote.body.amounts).toMatchObject({ subtotal: 4, taxes: [{ amount: 0.4 }], total: 4.4 });
  expect((await call("webapp/order", order)).body.order).toMatchObject({
    order_lines: quote.body.order_lines,
    amounts: quote.body.amounts,
    number: 1,
  });
});

test("an order of 100 lines is stored", async () => {
  const lines = Array.from({ length: 100 }, (_, index) => ({ ...tea, comment: `Cup ${index}` }));
  const { order } = (await call("webapp/order", orderAt(cafe, { order_lines: lines }))).body;
  const stored = (await call(`webapp/order/${order.id}/${order.ref}`)).body.order;
  expect(stored.order_lines.map((line) => line.comment)).toEqual(lines.map((line) => line.comment));
});

test("twenty copies of one order, sent at once, make one order", async () => {
  const venue = await openVenue();
  const order = orderAt(venue, { idempotency_key: randomUUID() });
  const answers = await Promise.all(Array.from({ length: 20 }, () => call("webapp/order", order)));
  expect(new Set(answers.map(({ body }) => body.order.id)).size).toBe(1);
  expect((await call("webapp/order", orderAt(venue))).body.order.number).toBe(2);
});

test("an order that was placed is found again after closing time, and a new one is refused", async () => {
  const venue = await openVenue();
  const order = orderAt(venue, { idempotency_key: randomUUID() });
  const first = await call("webapp/order", order);
  await venue.republish(withHours(venue.id, "closed"));
  expect(await call("webapp/order", order)).toEqual(first);
  expect((await call("webapp/order", orderAt(venue))).body.code).toBe("closed");
});

test("an idempotency key opens nothing at another business", async () => {
  const key = { idempotency_key: randomUUID() };
  const first = await call("webapp/order", orderAt(cafe, key));
  const second = await call("webapp/order", orderAt(await openVenue(), key));
  expect(second.body.order.id).not.toBe(first.body.order.id);
});

test("a receipt outlives its menu, and reads in the caller's language", async () => {
  const venue = await openVenue();
  const { order } = (await call("webapp/order", orderAt(venue))).body;
  await venue.republish(menuOf(cafeItems().slice(1)));
  const { body } = await call(`webapp/order/${order.id}/${order.ref}`, undefined, { lang: "ar" });
  expect(body.order.order_lines).toMatchObject([{ name: "شاي", unit_price: 0.5 }]);
});

const withLine = (line) => ({ order_lines: [line] });

test.each([
  ...[0, -1, 1.5, 1001, "1"].map((quantity) => [
    withLine({ ...tea, quantity }),
    422,
    "order_lines.0.quantity",
  ]),
  [{ order_lines: [] }, 422, "order_lines"],
  [{ order_lines: Array(101).fill(tea) }, 422, "100"],
  [withLine({ ...tea, item_id: 999 }), 422, "Item 999 is not on this menu"],
  [withLine({ ...tea, price_label_id: 2 }), 422, "price_label_id"],
  [withLine({ ...tea, modifiers: `${OAT}` }), 422, "not one of this item's"],
  [withLine({ ...tea, comment: "x".repeat(141) }), 422, "At most 140"],
  [withLine({ ...coffee, modifiers: "" }), 422, "Milk needs at least 1"],
  [withLine({ ...coffee, modifiers: `${WHOLE},${OAT}` }), 422, "Milk allows at most 1"],
  [
    withLine({ ...coffee, modifiers_details: [{ id: SHOT, quantity: 3 }] }),
    422,
    "Shot allows at most 2",
  ],
  [{ name: "  " }, 422, "name"],
  [{ phone: "5001" }, 422, "phone"],
  [{ selling_types: "delivery" }, 422, "car_pickup, dinein"],
  [{ payment_type: 1 }, 422, "payment_type must be one of: 2"],
  [{ use_wallet: true }, 422, "no wallet"],
  [{ coupon_code: "FREE" }, 422, "no such coupon"],
  [{ cupon: "FREE" }, 422, "cupon"],
  [{ expected_total: 0.499 }, 409, "The total is 0.5"],
  [{ branch_id: 99_999 }, 404, "no such venue"],
  [{ notes: "x".repeat(70_000) }, 413, "64 KB"],
])("bad order %# is refused, naming the cause", async (changes, status, cause) => {
  const answer = await call("webapp/order", orderAt(cafe, changes));
  expect(answer).toMatchObject({
    status,
    body: { error: 1, message: expect.stringContaining(cause) },
  });
});

test("a body that is not JSON is refused", async () => {
  expect(await call("webapp/order", "{cut off")).toMatchObject({
    status: 422,
    body: { code: "invalid_request" },
  });
  const asForm = await call("webapp/order", "name=Noor", { "Content-Type": "text/plain" });
  expect(asForm.body.code).toBe("invalid_request");
});

test("a venue that asks for the car gets it", async () => {
  const venue = await openVenue({ selling: { car_pickup: { ask_car: true } } });
  expect((await call("webapp/order", orderAt(venue))).body.code).toBe("car_required");
  const car = { model: "Prado", color: "White", plate: "" };
  expect((await call("webapp/order", orderAt(venue, { car }))).body.order.car).toEqual(car);
});
