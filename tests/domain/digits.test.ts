import { expect, test } from "vitest";
import { clockTimeFrom } from "~/domain/clock-text";
import { bareDigits, latinDigits } from "~/domain/digits";
import { currencyOf } from "~/domain/money";
import { parsePhone } from "~/domain/phone";
import { searchable } from "~/domain/search";
import { countFrom } from "~/features/cart/choice-form";
import { amountField } from "~/kit/forms.server";
import { decimal, duration, phoneNumber, weeklyHours } from "~/v5/venue-file/values";

/** Text with its digits written in one of the platform's numbering systems. */
function writerOf(numberingSystem: string) {
  const { format } = new Intl.NumberFormat("en", { numberingSystem });
  return (text: string) => text.replace(/\d/g, (digit) => format(Number(digit)));
}

test("the decimal digits of every script become Latin ones", () => {
  // Chinese numerals are words too: 三文治 is a sandwich.
  const systems = Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec");
  expect(systems.length).toBeGreaterThan(60);
  for (const system of systems)
    expect(latinDigits(writerOf(system)("a0123456789z")), system).toBe("a0123456789z");
});

test("what is no decimal digit stays", () => {
  expect(latinDigits("三文治 m² ½ Ⅳ")).toBe("三文治 m² ½ Ⅳ");
});

test.each(["beng", "deva", "mymr", "tamldec", "thai", "adlm"])(
  "whatever is typed as a number may be in %s digits",
  (system) => {
    const typed = writerOf(system);
    expect(parsePhone(typed("01712-345678"), "BD")?.e164).toBe("+8801712345678");
    expect(bareDigits(typed("123 456"))).toBe("123456");
    expect(countFrom(typed("12"))).toBe(12);
    expect(amountField(String, currencyOf("KWD")).parse(typed("1.250"))).toBe(1250);
    expect(searchable(typed("#207"))).toBe("#207");
    expect(clockTimeFrom(typed("9:05 pm"))).toBe("21:05");
    expect(decimal.parse(typed("1.250"))).toBe(1.25);
    expect(duration.parse(typed("2 hours"))).toBe(120);
    expect(weeklyHours.parse(typed("09:00-17:30"))[0]).toEqual([{ from: "09:00", to: "17:30" }]);
    expect(phoneNumber.parse(typed("+965 2222 0000"))).toBe("+965 2222 0000");
  },
);
