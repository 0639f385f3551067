import { beforeAll, expect, test } from "vitest";
import { menuOf } from "../support/api";
import { SAUDI } from "../support/diner";
import { HOUSE, NEAR } from "../support/places";
import { line, type Service, startService } from "../support/service";

let service: Service;

beforeAll(async () => {
  service = await startService();
  return service.server.stop;
});

const INVOICING = { tax_id: "123", legal_address: "1 Gulf Road" };
const VAT = { name: "VAT", rate: 15, inclusive: true };
const delivery = { selling_types: "delivery", area_id: 1, address: HOUSE };

async function deliveringShop(changes, zone = {}) {
  const shop = await service.open(changes);
  await shop.republish({
    selling: { delivery: {} },
    branches: [
      {
        id: shop.id,
        name: "Main",
        hours: "always",
        zones: [{ ...NEAR, min_order: 0, fee: 1.15, ...zone }],
      },
    ],
  });
  return shop;
}

test.each([
  [VAT, 0.411, 3.15],
  [{ ...VAT, on_fees: false }, 0.261, 3.15],
  [{ ...VAT, inclusive: false }, 0.3, 3.45],
  [{ ...VAT, inclusive: false, on_fees: true }, 0.473, 3.623],
])("with the tax %o, a delivery bears %d and comes to %d", async (tax, amount, total) => {
  const shop = await deliveringShop({ taxes: [tax] });
  expect((await shop.order(4, delivery)).amounts).toMatchObject({ taxes: [{ amount }], total });
});

test("delivery is free from the zone's threshold, and stays so when units are removed", async () => {
  const shop = await deliveringShop({}, { free_over: 2.5 });
  const [short, free] = [await shop.order(4, delivery), await shop.order(5, delivery)];
  const { order } = (await shop.amend(free, { remove: [{ line: 0, quantity: 2 }] })).body;
  expect([short, free, order].map(({ amounts }) => amounts.fees)).toEqual([1.15, 0, 0]);
});

test("a service charge goes by the way to order, and an order keeps its terms when the venue changes them", async () => {
  const selling = { car_pickup: {}, dinein: { service_charge: 12.5 } };
  const shop = await service.open({
    selling,
    round_to: 0.05,
    taxes: [{ ...VAT, inclusive: false }],
  });
  expect((await shop.order(4)).amounts).toMatchObject({ service_charge: 0, total: 2.3 });
  const order = await shop.order(4, { selling_types: "dinein" });
  expect(order.amounts).toMatchObject({ service_charge: 0.25, rounding: 0.012, total: 2.6 });
  await shop.republish({ selling: { dinein: {} }, round_to: undefined, taxes: [] });
  const amended = (await shop.amend(order, { remove: [{ line: 0, quantity: 1 }] })).body.order;
  expect(amended.amounts).toMatchObject({
    service_charge: 0.188,
    taxes: [{ amount: 0.253 }],
    total: 1.95,
  });
});

test("invoices count from 1 in each business with no gap, in a race, and an unpaid order takes no number", async () => {
  const [shop, other] = [await service.open(INVOICING, ["stripe"]), await service.open(INVOICING)];
  expect((await shop.place(4)).order.invoice).toBeNull();
  const orders = await Promise.all(
    Array.from({ length: 8 }, () => shop.order(1, { payment_type: undefined })),
  );
  expect(orders.map(({ invoice }) => invoice.number).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect((await service.stored(await shop.paidOrder())).invoice.number).toBe(9);
  expect((await other.order()).invoice.number).toBe(1);
  expect((await (await service.open()).order()).invoice).toBeNull();
});

test("an invoice stays as it was issued, and each refund adds one credit note, until they add up to it", async () => {
  const shop = await service.open({
    ...INVOICING,
    legal_name: "Corner WLL",
    ...menuOf([
      { name: "Tea", price: 1.15, taxes: [VAT] },
      { name: "Bread", price: 1 },
    ]),
  });
  const order = await shop.order(0, { order_lines: [line(1, 4), line(2, 1)] });
  expect(order.invoice).toMatchObject({
    seller: { name: "Corner WLL", address: "1 Gulf Road" },
    total: 5.6,
    rates: [
      { rate: 15, net: 4, amount: 0.6 },
      { rate: 0, net: 1, amount: 0 },
    ],
    arabic: null,
  });
  await shop.republish({ tax_id: undefined, legal_name: "Sold WLL" });
  await Promise.all(
    [1, 2].map(() => shop.amend(order, { remove: [{ line: 0, quantity: 1 }], reason: "sold_out" })),
  );
  await shop.amend(order, { amendments: 1, goodwill: 0.445 });
  await Promise.all([1, 2].map(() => shop.move(order, 2)));
  const { credit_notes, ...invoice } = (await service.stored(order)).invoice;
  expect({ ...invoice, credit_notes: [] }).toEqual(order.invoice);
  expect(credit_notes).toMatchObject([
    { number: 1, total: 1.15, reason: "sold_out", rates: [{ net: 1, amount: 0.15 }] },
    {
      number: 2,
      total: 0.445,
      rates: [
        { net: 0.3, amount: 0.045 },
        { net: 0.1, amount: 0 },
      ],
    },
    {
      number: 3,
      total: 4.005,
      rates: [
        { net: 2.7, amount: 0.405 },
        { net: 0.9, amount: 0 },
      ],
    },
  ]);
});

test("a Saudi invoice has its seller and its lines in Arabic too", async () => {
  const shop = await service.open({
    ...SAUDI,
    ...menuOf([{ name: { en: "Tea", ar: "شاي" }, price: 5 }]),
  });
  const { invoice } = await shop.order(1, { phone: "0512345678" });
  expect(invoice.arabic).toMatchObject({
    seller: { name: SAUDI.legal_name.ar },
    order_lines: [{ name: "شاي" }],
  });
});
