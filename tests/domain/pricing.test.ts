import fc from "fast-check";
import { expect, test } from "vitest";
import { currencyOf, sum } from "~/domain/money";
import { priceOrder } from "~/domain/pricing/price-order";
import { runs } from "../support/properties";

const money = fc.integer({ min: 0, max: 50_000 });
const percent = fc.integer({ min: 0, max: 1200 }).map((tenths) => tenths / 10);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const taxes = fc.array(
  fc.record({
    name: fc.constantFrom("VAT", "Service"),
    rate: fc.constantFrom(2.6, 5, 15),
    inclusive: fc.boolean(),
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
    fc.record({ price: money, quantity: fc.integer({ min: 1, max: 3 }), taxes }),
    { maxLength: 2 },
  ),
});
const couponTerms = fc.record({
  itemIds: maybe(fc.subarray([1, 2, 3])),
  maxAllowedItems: fc.nat(5),
  freeDelivery: fc.boolean(),
});
const orders = fc.record({
  currency: fc.constantFrom("KWD", "CHF", "JPY").map(currencyOf),
  lines: fc.array(line, { maxLength: 8 }),
  discounts: fc.record({ allMenu: maybe(reduction), items: fc.record({ 1: reduction }) }),
  venueTaxes: taxes,
  coupon: maybe(fc.tuple(reduction, couponTerms).map(([a, b]) => ({ ...a, ...b }))),
  delivery: maybe(fc.record({ fixedFee: money })),
  tip: money,
  walletBalance: maybe(money),
});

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
        addedTax +
        priced.deliveryFee +
        priced.tip +
        priced.rounding,
    ).toBe(priced.total);
    expect(priced.wallet + priced.due).toBe(priced.total);
    expect(priced.total % order.currency.rounding).toBe(0);
  });
});

test("every amount is whole and not negative, and no reduction exceeds what it reduces", () => {
  forAllOrders((order) => {
    const { subtotal, coupon, total, wallet, due, taxes, lines } = priceOrder(order);
    const ofLines = lines.flatMap((each) => [
      each.total - each.couponAmount,
      each.price - each.discountedPrice,
      each.discountedPrice,
    ]);
    const amounts = [
      subtotal,
      coupon,
      total,
      wallet,
      due,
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
      forward.taxes.length + order.currency.rounding,
    );
  });
});
