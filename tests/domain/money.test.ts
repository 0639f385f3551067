import fc from "fast-check";
import { expect, test } from "vitest";
import { CURRENCY_TABLE } from "~/domain/currency-table";
import { currencyOf, fromDecimal, toDecimal } from "~/domain/money";
import { formatMoney } from "~/domain/money-format";
import { moneyFormat } from "~/edge/language/formats.server";
import { runs } from "../support/properties";

test("the table has ISO's digits, where Intl has others", () => {
  expect(Object.keys(CURRENCY_TABLE).length).toBeGreaterThan(150);
  const digits = ["KWD", "IQD", "LBP", "IDR", "JPY", "ISK", "ZZZ", "constructor"].map(
    (code) => currencyOf(code).digits,
  );
  expect(digits).toEqual([3, 3, 2, 2, 0, 0, 3, 3]);
});

test.each([
  [1.005, "USD", 101],
  [1.005, "KWD", 1005],
  ["0.5", "JPY", 1],
  [1e-7, "KWD", 0],
  [19.99, "EUR", 1999],
])("%s in %s is %i minor units", (amount, code, expected) => {
  expect(fromDecimal(amount, currencyOf(code))).toBe(expected);
});

test("every amount survives the wire", () => {
  const amounts = fc.integer({ min: 0, max: 10 ** 14 });
  fc.assert(
    fc.property(amounts, fc.constantFrom("KWD", "USD", "JPY"), (amount, code) => {
      const onWire = JSON.parse(JSON.stringify(toDecimal(amount, currencyOf(code))));
      expect(fromDecimal(onWire, currencyOf(code))).toBe(amount);
    }),
    runs(100),
  );
});

test.each([
  [1250, "KWD", "en", "KD 1.250"],
  [5, "KWD", "en", "KD 0.005"],
  [1250, "KWD", "ar", "1.250 د.ك"],
  [123456789, "USD", "en", "$1,234,567.89"],
  [123456, "EUR", "de", "1.234,56 €"],
  [1200, "JPY", "en", "¥1,200"],
  [-5, "CHF", "en", "\u200e−CHF 0.05"],
  [-125, "KWD", "ar", "\u200f\u200e−0.125 د.ك"],
  [123456789, "INR", "hi", "₹12,34,567.89"],
  [123456, "EUR", "es", "1234,56 €"],
  [-150, "EUR", "nl", "€ \u200e−1,50"],
  [1234567, "EUR", "sq", "12 345,67 €"],
  [1250, "KWD", "fa", "1.250 د.ك"],
  [2500, "ZZZ", "en", "ZZZ 2.500"],
])("%i in %s reads in %s as %s", (amount, code, language, expected) => {
  const text = formatMoney(amount, moneyFormat(currencyOf(code), language));
  expect(text.replaceAll("\u00a0", " ")).toBe(expected);
});
