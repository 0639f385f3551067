import { expect, test } from "vitest";
import { lookUpIn } from "~/domain/messages";
import { isolatingValues } from "~/domain/text-direction";
import { dateInZone } from "~/domain/time-zone";
import { countryName, formatInstant, formatList } from "~/edge/language/formats.server";
import { messageFile } from "../support/messages";

const MONDAY = Date.parse("2099-03-02T18:05Z");

// The ten that workerd has no data for, and the two whose own calendar is not Gregorian.
test.each([
  ["az", "2 mart, bazar ertəsi", "Səudiyyə Ərəbistanı"],
  ["ha", "Litinin, Maris 2", "Saudiyya"],
  ["hy", "մարտի 2, երկուշաբթի", "Սաուդյան Արաբիա"],
  ["ka", "ორშაბათი, 2 მარტი", "საუდის არაბეთი"],
  ["km", "ច័ន្ទ 2 មីនា", "អារ៉ាប៊ីសាអូឌីត"],
  ["ku", "2 adar, duşem", "Erebistana Siûdî"],
  ["lo", "ວັນຈັນ 2 ມີນາ", "ຊາອຸດິ ອາຣາເບຍ"],
  ["mn", "гуравдугаар сарын 2. даваа", "Саудын Араб"],
  ["nn", "måndag 2. mars", "Saudi-Arabia"],
  ["sq", "e hënë, 2 mars", "Arabi Saudite"],
  ["fa", "دوشنبه 2 مارس", "عربستان سعودی"],
  ["th", "วันจันทร์ที่ 2 มีนาคม", "ซาอุดีอาระเบีย"],
] as const)("%s writes a date as %s, and a country as %s", (language, date, country) => {
  const place = { language, timeZone: "Asia/Kuwait" };
  expect([formatInstant(MONDAY, "weekdayAndDate", place), countryName("SA", language)]).toEqual([
    date,
    country,
  ]);
  expect(formatInstant(MONDAY, "date", place)).toContain("2099");
});

test.each([
  ["UTC", "2099-03-02", "6:05\u00a0PM"],
  ["Asia/Kathmandu", "2099-03-02", "11:50\u00a0PM"],
  ["America/St_Johns", "2099-03-02", "2:35\u00a0PM"],
  ["Asia/Dhaka", "2099-03-03", "12:05\u00a0AM"],
])("in %s it is %s, %s", (timeZone, day, time) => {
  expect([
    dateInZone(MONDAY, timeZone),
    formatInstant(MONDAY, "time", { language: "en", timeZone }),
  ]).toEqual([day, time]);
});

test("a list is joined in the language's own words", () => {
  expect([["A"], ["A", "B"], ["A", "B", "C"]].map((entries) => formatList(entries, "sq"))).toEqual([
    "A",
    "A dhe B",
    "A, B dhe C",
  ]);
});

test.each([
  ["ar", "7UP!", "أضف \u20687UP!\u2069"],
  ["ar", "+965 5001 2345", "أضف \u2068+965 5001 2345\u2069"],
  ["ar", "شاي", "أضف شاي"],
  ["en", "شاي", "Add \u2068شاي\u2069"],
  ["en", "Tea", "Add Tea"],
])("in %s, %s is isolated only if it runs the other way", (language, name, text) => {
  expect(
    isolatingValues(lookUpIn(messageFile(language), language), language)("card.add", { name }),
  ).toBe(text);
});

test("Urdu's Latin PM stays with its own time", () => {
  expect(formatInstant(MONDAY, "time", { language: "ur", timeZone: "UTC" })).toBe(
    "\u20666:05\u00a0PM\u2069",
  );
});
