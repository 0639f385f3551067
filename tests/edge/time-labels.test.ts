import { expect, test } from "vitest";
import { dayLabel, rangeLabel } from "~/kit/time-labels.server";

const venue = { timeZone: "Europe/Berlin" };
const context = {
  language: "es",
  t: (key: string) => key,
  now: Date.parse("2027-10-30T23:30+02:00"),
};
const halfHourFrom = (iso: string) =>
  rangeLabel(context, venue, { from: Date.parse(iso), to: Date.parse(iso) + 1_800_000 });

test("the hour that comes twice is told apart by its offset", () => {
  expect(halfHourFrom("2027-10-31T01:00+02:00")).toBe("1:00 – 1:30");
  expect(halfHourFrom("2027-10-31T02:00+02:00")).toMatch(/^0?2:00 GMT\+2 – 0?2:30 GMT\+2$/);
  expect(halfHourFrom("2027-10-31T02:30+01:00")).toMatch(/^0?2:30 GMT\+1 – 3:00$/);
});

test("tomorrow is the venue's next date, however long that day is", () => {
  const days = ["2027-10-30T23:45+02:00", "2027-10-31T23:45+01:00", "2027-11-01T00:00+01:00"];
  expect(days.map((iso) => dayLabel(context, venue, Date.parse(iso)))).toEqual([
    "time.today",
    "time.tomorrow",
    "lunes, 1 de noviembre",
  ]);
});
