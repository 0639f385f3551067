import { mkdirSync, writeFileSync } from "node:fs";
import { getCountries } from "libphonenumber-js";
import { Temporal } from "temporal-polyfill";
import {
  type Conventions,
  type NumberConventions,
  TIME_STYLES,
  type TimePattern,
  writeTime,
} from "~/domain/conventions";
import { directionOf, LANGUAGES } from "~/domain/language";

// Writes locales/cldr from the CLDR data in this Node, which has every language.
const FOLDER = "locales/cldr";
const LATIN = { numberingSystem: "latn", calendar: "gregory" } as const;
/** Territories with an ISO code and no phone code of their own. */
const COUNTRIES = [...getCountries(), "AQ", "BV", "GS", "HM", "PN", "TF", "UM"].sort();

const times = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const plainly = (text: string): string => text.replace(/[\u202f\u00a0]/g, " ");

function numbersOf(language: string): NumberConventions {
  const format = new Intl.NumberFormat(language, {
    ...LATIN,
    style: "currency",
    currency: "EUR",
    currencyDisplay: "narrowSymbol",
  });
  const partsOf = (amount: number, type: string): string[] =>
    format
      .formatToParts(amount)
      .filter((part) => part.type === type)
      .map(({ value }) => value);
  const patternOf = (amount: number): string =>
    format
      .format(amount)
      .replace(/\p{Cf}/gu, "")
      .replace("€", "¤")
      .replace("−", "-")
      .replace(/\d.*\d/, "#");
  return {
    decimalSign: partsOf(1, "decimal").join(""),
    groupSign: partsOf(1e5, "group")[0] ?? "",
    groupSize: partsOf(1e9, "integer")[1]?.length ?? 3,
    groupsFrom: partsOf(1000, "group").length > 0 ? 4 : 5,
    money: patternOf(1),
    negativeMoney: patternOf(-1),
  };
}

function timePatternOf(language: string, options: Intl.DateTimeFormatOptions): TimePattern {
  const format = new Intl.DateTimeFormat(language, { ...options, ...LATIN, timeZone: "UTC" });
  // A Sunday, with every number below ten.
  const partsAt = (month = 0, day = 1, hour = 1): Intl.DateTimeFormatPart[] =>
    format.formatToParts(Date.UTC(2023, month, day, hour, 1));
  const names = (type: string, dates: Intl.DateTimeFormatPart[][]): object =>
    partsAt().some((part) => part.type === type)
      ? {
          [type]: dates.map((parts) =>
            plainly(parts.find((part) => part.type === type)?.value ?? ""),
          ),
        }
      : {};
  const found: TimePattern = {
    pattern: partsAt()
      .map(({ type, value }) =>
        type === "literal" ? plainly(value) : `{${type}${value === "01" ? ":2" : ""}}`,
      )
      .join(""),
    ...names(
      "month",
      times(12).map((month) => partsAt(month)),
    ),
    ...names(
      "weekday",
      times(7).map((day) => partsAt(0, day + 1)),
    ),
    ...names("dayPeriod", [partsAt(), partsAt(0, 1, 13)]),
  };
  for (const step of times(400)) {
    const time = Temporal.ZonedDateTime.from("2027-01-01[UTC]").add({
      days: step,
      hours: step,
      minutes: step,
    });
    const [own, wanted] = [writeTime(time, found), plainly(format.format(time.epochMilliseconds))];
    if (own !== wanted) throw new Error(`${language}: a pattern gives "${own}" for "${wanted}"`);
  }
  // A clock time stays on one line, and a Latin "PM" keeps to its own number in right-to-left text.
  const joined = found.pattern.replace(
    /(?<={minute:2}) (?={dayPeriod})|(?<={dayPeriod}) (?={hour)/,
    "\u00a0",
  );
  const runsAgainst = directionOf(language) === "rtl" && /[A-Z]/.test(String(found.dayPeriod));
  return {
    ...found,
    pattern: runsAgainst ? joined.replace(/{hour.*{dayPeriod}/, "\u2066$&\u2069") : joined,
  };
}

function conventionsOf(language: string): Conventions {
  const regions = new Intl.DisplayNames(language, { type: "region" });
  const joints = (...entries: string[]): string[] =>
    new Intl.ListFormat(language).format(entries).split(/[A-C]/).slice(1, -1);
  return {
    numbers: numbersOf(language),
    times: Object.fromEntries(
      Object.entries(TIME_STYLES).map(([style, options]) => [
        style,
        timePatternOf(language, options),
      ]),
    ) as Conventions["times"],
    list: [...joints("A", "B"), ...joints("A", "B", "C")],
    countries: Object.fromEntries(COUNTRIES.map((code) => [code, regions.of(code) ?? code])),
  };
}

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  // Georgian has no capitals in running text.
  return language === "ka"
    ? name
    : name.replace(/^./, (first) => first.toLocaleUpperCase(language));
}

/** One line for each key, so that a new CLDR release gives a diff that can be read. */
function write(name: string, entries: object): void {
  const lines = Object.entries(entries).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)}`,
  );
  writeFileSync(`${FOLDER}/${name}.json`, `{\n${lines.join(",\n")}\n}\n`);
}

mkdirSync(FOLDER, { recursive: true });
for (const language of LANGUAGES) write(language, conventionsOf(language));
const named = LANGUAGES.map((language) => [language, ownName(language)] as const);
write("names", Object.fromEntries(named.sort(([, a], [, b]) => a.localeCompare(b, "en"))));
console.log(`Wrote ${FOLDER} from CLDR ${process.versions.cldr}`);
