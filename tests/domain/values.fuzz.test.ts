import fc from "fast-check";
import { expect, test } from "vitest";
import { placeInWindow } from "~/domain/availability";
import { clockTimeFrom, dateTimeFrom } from "~/domain/clock-text";
import { instantFrom, isoInZone } from "~/domain/hours";
import { currencyOf, fromDecimal, toDecimal } from "~/domain/money";
import { dateInZone } from "~/domain/time-zone";
import { readPrices } from "~/importing/sheets/prices";
import { amount } from "~/v5/contract/values";
import { decimal, duration } from "~/v5/venue-file/values";
import { oddText, oddValue, runs } from "../support/properties";

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const any = fc.constantFrom;
const two = (number: number) => String(number).padStart(2, "0");
const inArabicDigits = (text: string) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

const zone = any("Asia/Kuwait", "Europe/London", "America/Santiago", "Australia/Lord_Howe");
const currency = any("KWD", "USD", "JPY", "CLF").map(currencyOf);
const nearTime = joined(
  any("0", "00", "9", "12", "23", "24", "25", "٠٩"),
  any("", ":00", ":30", ":60", ":00:00", ":00:59", ":59:60", ":00:00.5"),
  any("", "", " pm", "a.m.", "Z", "+03:00", "-1200", "+24:00", " GMT+0300", " (x) Z"),
);
const nearDate = joined(
  any("0000", "0001", "1970", "2027", "2028", "9999"),
  any("-01-01", "-02-29", "-03-28", "-04-31", "-12-31", "-13-01"),
  fc.oneof(any(""), joined(any(" ", "T"), nearTime)),
);

test("a time of day reads the same on either clock, in either digits", () => {
  const property = fc.property(fc.nat(23), fc.nat(59), (hour, minute) => {
    const written = [
      `${hour}:${two(minute)}`,
      `${two(hour)}:${two(minute)}:59`,
      `${hour % 12 || 12}:${two(minute)} ${hour < 12 ? "AM" : "p.m."}`,
    ];
    for (const text of [...written, ...written.map(inArabicDigits)])
      expect(clockTimeFrom(text), text).toBe(`${two(hour)}:${two(minute)}`);
  });
  fc.assert(property, runs(100));
});

test("an instant that is written in a venue's zone reads back, on that zone's date", () => {
  const seconds = fc.integer({ min: 1e9, max: 4e9 });
  const property = fc.property(fc.noBias(seconds), zone, (second, timeZone) => {
    const iso = isoInZone(second * 1000, timeZone);
    expect(instantFrom(iso, timeZone, "2000-01-01")).toBe(second * 1000);
    expect([dateInZone(second * 1000, timeZone), iso.slice(0, 10)]).toEqual(
      Array(2).fill(new Date(second * 1000).toLocaleDateString("sv", { timeZone })),
    );
  });
  fc.assert(property, runs(50));
});

test("any text is no date, or one that reads as itself and can be placed in time", () => {
  const typed = fc.oneof(nearDate, nearDate, nearTime, oddText);
  const property = fc.property(typed, zone, (text, timeZone) => {
    expect(instantFrom(text, timeZone, "2027-03-28")).not.toBeNaN();
    const iso = dateTimeFrom(text);
    if (iso === undefined) return;
    expect(dateTimeFrom(iso)).toBe(iso);
    const placeAt = (now) => placeInWindow({ from: iso, to: iso }, timeZone, now);
    expect([placeAt(-8e15), placeAt(8e15)]).toEqual(["before", "after"]);
  });
  const lastMidnight = ["9999-12-31 24:00", "Asia/Kuwait"];
  fc.assert(property, { ...runs(400), examples: [lastMidnight] });
});

test("an amount is rounded half up, as its digits say", () => {
  const decimals = fc.stringMatching(/^\d{5}$/);
  const property = fc.property(fc.nat(1e9), decimals, currency, (whole, rest, money) => {
    const expected =
      Number(whole + rest.slice(0, money.digits)) + (rest[money.digits] >= "5" ? 1 : 0);
    for (const written of [`${whole}.${rest}`, Number(`${whole}.${rest}`)])
      expect(fromDecimal(written, money)).toBe(expected);
  });
  fc.assert(property, runs(200));
});

test("any value is refused as an amount or a duration, or is a number that can be reckoned with", () => {
  const property = fc.property(fc.oneof(oddValue, fc.double()), currency, (value, money) => {
    for (const schema of [amount, decimal, duration]) {
      const { success, data } = schema.safeParse(value);
      if (success) expect(String(fromDecimal(data, money))).toMatch(/^\d+$/);
    }
  });
  fc.assert(property, runs(300));
});

test("any cell is refused, held back, or a price made of its own digits", () => {
  const piece = any(..."0150., -٫٬'$", "000", "KD", "e3");
  const cell = fc.oneof(fc.string({ unit: piece, maxLength: 7 }), oddText, fc.double());
  const cells = fc.array(cell, { maxLength: 3 });
  const significant = (text) => String(text).replace(/[^1-9]/g, "");
  const property = fc.property(cells, currency, any(".", ","), (column, money, usual) => {
    const readings = readPrices(column, { currency: money, stated: undefined, usual });
    for (const [index, { amount: price, error, held }] of readings.entries()) {
      expect([price, error, held].filter(Boolean)).toHaveLength(1);
      if (!price) continue;
      expect(toDecimal(fromDecimal(price, money), money)).toBe(Number(price));
      if (/^[ -~]+$/.test(String(column[index])))
        expect(significant(price)).toBe(significant(column[index]));
    }
  });
  fc.assert(property, runs(300));
});
