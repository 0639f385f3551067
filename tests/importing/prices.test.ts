import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { currencyOf } from "~/domain/money";
import { readPrices } from "~/importing/sheets/prices";
import { importSheet } from "../support/sheets";

describe("1,250", () => {
  const read = (code, cells, usual = ".", stated = undefined) =>
    readPrices(cells, { currency: currencyOf(code), usual, stated });

  test.each([
    ["KWD", ["1,250", "0,500"], ".", "1.250"],
    ["KWD", ["1,250", "2.5"], ".", "1250.000"],
    ["KWD", ["1,250", "3"], ",", "1.250"],
    ["KWD", ["1.250"], ".", "1.250"],
    ["USD", ["1,250"], ".", "1250.00"],
    ["EUR", ["1,250", "4,50"], ".", "1.25"],
    ["EUR", ["1.250", "4,50"], ",", "1250.00"],
    ["EUR", ["1.250,50"], ".", "1250.50"],
    ["JPY", ["¥1,250"], ".", "1250"],
    ["CHF", ["Fr. 1'250.–"], ".", "1250.00"],
    ["INR", ["₹1,25,000"], ".", "125000.00"],
    ["USD", ["$.99"], ".", "0.99"],
  ])("in %s among %j, where %s is usual, is %s", (code, cells, usual, amount) => {
    expect(read(code, cells, usual)[0].amount).toBe(amount);
  });

  test.each([
    ["KWD", ["1,250", "3"]],
    ["KWD", ["1,250", "2.500"]],
    ["KWD", ["1,250", "0,5", "0.5"]],
    ["IQD", ["1.250"]],
    ["USD", ["1.250"]],
  ])("in %s among %j asks for the flag, which settles it", (code, cells) => {
    expect(read(code, cells)[0].error).toBe("sheet.unclearDecimal");
    expect([",", "."].map((mark) => Number(read(code, cells, ".", mark)[0].amount)).sort()).toEqual(
      [1.25, 1250],
    );
  });

  test("any amount that a locale writes is read back, once its mark is known", () => {
    const locales = fc.constantFrom(
      ["en", "."],
      ["de", ","],
      ["fr", ","],
      ["de-CH", "."],
      ["en-IN", "."],
      ["ar-KW", "."],
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e11 }), locales, (fils, [locale, mark]) => {
        const written = (fils / 1000).toLocaleString(locale, { minimumFractionDigits: 3 });
        expect(read("KWD", [written], ".", mark)[0].amount).toBe((fils / 1000).toFixed(3));
      }),
      { seed: 7 },
    );
  });
});

test.each([
  ["name,price,description\nTea,1,250", "row 2, column B (price): A comma has split 1,250"],
  ["name,Price (USD)\nTea,3.50", `"Price (USD)" is not in the venue's currency, KWD`],
  [
    'name,price\nTea,"1,250"',
    "could be 1250 or 1.250. Say which sign marks decimals, with --decimal comma",
  ],
])("a price that would be misread is refused: %j", async (sheet, message) => {
  await expect(importSheet(sheet)).rejects.toThrow(message);
});
