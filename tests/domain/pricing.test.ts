import fc from "fast-check";
import { expect, test } from "vitest";
import { currencyOf, sum } from "~/domain/money";
import { linesAfter } from "~/domain/pricing/amend";
import { shortOfFreeDelivery } from "~/domain/pricing/delivery-fee";
import { creditDue, ratesOf } from "~/domain/pricing/invoice";
import { cashbackOn, priceOrder } from "~/domain/pricing/price-order";
import { addUp } from "~/domain/pricing/totals";
import { vatIn, zatcaCode } from "~/domain/zatca";
import { runs } from "../support/properties";

const money = fc.integer({ min: 0, max: 50_000 });
const percent = fc.integer({ min: 0, max: 1200 }).map((tenths) => tenths / 10);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const taxes = fc.array(
  fc.record({
    name: fc.constantFrom("VAT", "Service"),
    rate: fc.constantFrom(2.6, 5, 15),
    inclusive: fc.boolean(),
    onFees: fc.boolean(),
  }),
  { maxLength: 2 },
);
const reduction = fc.oneof(
  fc.record({ type: fc.constant("percent"), value: percent }),
  fc.record({ type: fc.constant("fixed"), value: money }),
);
const line = fc.record({
  itemId: fc.integer({ min: 1, max: 4 }),
  categoryId: fc.integer({ min: 1, max: 2 }),
  price: money,
  count: fc.integer({ min: 1, max: 1000 }),
  disabled: fc.boolean(),
  taxes,
  modifiers: fc.array(
    fc.record({
      price: fc.integer({ min: -50_000, max: 50_000 }),
      quantity: fc.integer({ min: 1, max: 3 }),
      taxes,
    }),
    { maxLength: 2 },
  ),
});
const couponTerms = fc.record({
  itemIds: maybe(fc.subarray([1, 2, 3])),
  maxAllowedItems: fc.nat(5),
  freeDelivery: fc.boolean(),
});
const orders = fc.record({
  currency: fc
    .tuple(fc.constantFrom("KWD", "CHF", "JPY"), maybe(fc.constantFrom(5, 50, 250)))
    .map(([code, step]) => ({ ...currencyOf(code), step })),
  lines: fc.array(line, { maxLength: 8 }),
  discounts: fc.record({ allMenu: maybe(reduction), items: fc.record({ 1: reduction }) }),
  venueTaxes: taxes,
  coupon: maybe(fc.tuple(reduction, couponTerms).map(([a, b]) => ({ ...a, ...b }))),
  delivery: maybe(fc.record({ fixedFee: money, freeOver: maybe(fc.nat(5_000_000)) })),
  serviceChargePercent: maybe(percent),
  tip: money,
  walletBalance: maybe(money),
});

const stepOf = ({ currency }) => currency.step ?? currency.rounding;
const forAllOrders = (check) => fc.assert(fc.property(orders, check), runs(400));

test("the parts add up to the total", () => {
  forAllOrders((order) => {
    const priced = priceOrder(order);
    const addedTax = sum(priced.taxes.filter((tax) => !tax.inclusive).map((tax) => tax.amount));
    expect(sum(priced.lines.map((each) => each.total))).toBe(priced.subtotal);
    expect(sum(priced.lines.map((each) => each.couponAmount))).toBe(priced.coupon);
    expect(
      priced.subtotal -
        priced.coupon +
        priced.serviceCharge +
        addedTax +
        priced.deliveryFee +
        priced.tip +
        priced.rounding,
    ).toBe(priced.total);
    expect(priced.wallet + priced.due).toBe(priced.total);
    expect(priced.total % stepOf(order)).toBe(0);
    expect(priced.wallet % stepOf(order)).toBe(0);
    for (const { parts, unitPrice } of priced.lines)
      expect(sum(parts.map(({ price }) => price))).toBe(unitPrice);
  });
});

test("every amount is whole and not negative, and no reduction exceeds what it reduces", () => {
  forAllOrders((order) => {
    const priced = priceOrder(order);
    const { subtotal, coupon, total, wallet, due, taxes, lines } = priced;
    const ofLines = lines.flatMap((each) => [
      each.total - each.couponAmount,
      each.price - each.discountedPrice,
      each.discountedPrice,
      each.unitPrice,
      ...each.parts.map(({ price }) => price),
    ]);
    const amounts = [
      subtotal,
      coupon,
      total,
      wallet,
      due,
      priced.serviceCharge,
      shortOfFreeDelivery(priced.freeOver, subtotal),
      cashbackOn(priced, 7.5),
      ...taxes.map((tax) => tax.amount),
      ...ofLines,
    ];
    expect(amounts.filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([]);
  });
});

test("the order of the lines changes the total by rounding at most", () => {
  forAllOrders((order) => {
    const [forward, backward] = [
      priceOrder(order),
      priceOrder({ ...order, lines: [...order.lines].reverse() }),
    ];
    expect([backward.subtotal, backward.coupon]).toEqual([forward.subtotal, forward.coupon]);
    // By rule, a tie between equally dear units goes to the earlier line, whose taxes may differ.
    const prices = forward.lines.map((each) => each.unitPrice);
    fc.pre(!order.coupon?.maxAllowedItems || new Set(prices).size === prices.length);
    expect(Math.abs(backward.total - forward.total)).toBeLessThanOrEqual(
      forward.taxes.length + stepOf(order),
    );
  });
});

test("an invoice states the taxes that were charged, and its credit notes add up to it and are never negative", () => {
  forAllOrders((order) => {
    const priced = priceOrder(order);
    const terms = { ...order, deliveryFee: priced.deliveryFee };
    const lines = priced.lines.map((each) => ({ ...each, quantity: each.count }));
    const invoice = { total: priced.total, rates: ratesOf(lines, terms) };
    const taxIn = (documents) =>
      sum(documents.flatMap(({ rates }) => rates.map((each) => each.amount)));
    expect(invoice.rates.filter(({ name }) => name)).toMatchObject(priced.taxes);

    const left = linesAfter(lines, [{ line: 0, quantity: Math.floor((lines[0]?.count ?? 0) / 2) }]);
    const standing = { total: addUp(left, terms).total, rates: ratesOf(left, terms) };
    const notes = [];
    for (const kept of [standing.total, Math.floor(standing.total / 3), 0])
      notes.push(creditDue(invoice, notes, standing, kept));
    expect(sum(notes.map(({ total }) => total))).toBe(invoice.total);
    expect(taxIn(notes)).toBe(taxIn([invoice]));
    const amounts = [invoice, ...notes].flatMap(({ total, rates }) => [
      total,
      ...rates.flatMap(({ net, amount }) => [net, amount]),
    ]);
    expect(amounts.filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([]);
  });
});

test("the QR code is that of the example in ZATCA's guide, and counts an Arabic name in bytes", () => {
  const example = {
    seller: "Bobs Records",
    taxId: "310122393500003",
    issuedAt: Date.parse("2022-04-25T15:30:00Z"),
    total: "1000.00",
    tax: "150.00",
  };
  expect(zatcaCode(example)).toBe(
    "AQxCb2JzIFJlY29yZHMCDzMxMDEyMjM5MzUwMDAwMwMUMjAyMi0wNC0yNVQxNTozMDowMFoEBzEwMDAuMDAFBjE1MC4wMA==",
  );
  const bytes = Buffer.from(zatcaCode({ ...example, seller: "مقهى" }), "base64");
  expect([bytes[1], String(bytes.subarray(2, 10)), bytes[10]]).toEqual([8, "مقهى", 2]);
});

test("the QR code states VAT and not excise", () => {
  const taxes = [
    { name: "TVA", amount: 300 },
    { name: "Excise", amount: 50 },
  ];
  expect(vatIn(taxes, { TVA: "ضريبة القيمة المضافة", Excise: "Excise" })).toBe(300);
  expect(vatIn(taxes.slice(1), { Excise: "Excise" })).toBe(50);
});
