import { LRUCache } from "lru-cache";
import { type Conventions, type TimeStyle, writeList, writeTime } from "~/domain/conventions";
import { MINUTE_MS } from "~/domain/duration";
import { directionOf, type Language } from "~/domain/language";
import type { Currency } from "~/domain/money";
import { type MoneyFormat, moneyFormatFor } from "~/domain/money-format";

// As text, so that only the languages in use are parsed.
const files = import.meta.glob<string>("../../../locales/cldr/??.json", {
  query: "?raw",
  import: "default",
  eager: true,
});
const parsed: Partial<Record<Language, Conventions>> = {};
const moneyFormats = new LRUCache<string, MoneyFormat>({ max: 500 });
// Making an Intl formatter costs thirty times as much as using one.
const zoneFormats = new LRUCache<string, Intl.DateTimeFormat>({ max: 100 });

function conventionsOf(language: Language): Conventions {
  parsed[language] ??= JSON.parse(
    files[`../../../locales/cldr/${language}.json`] ?? "",
  ) as Conventions;
  return parsed[language];
}

export function moneyFormat(currency: Currency, language: Language): MoneyFormat {
  const key = `${language} ${currency.code}`;
  const format =
    moneyFormats.get(key) ??
    moneyFormatFor(currency, conventionsOf(language).numbers, directionOf(language) === "rtl");
  moneyFormats.set(key, format);
  return format;
}

/** Such as `GMT+2` or `GMT-3:30`. */
export function offsetName(instant: number, timeZone: string): string {
  const format =
    zoneFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, year: "numeric", timeZoneName: "shortOffset" });
  zoneFormats.set(timeZone, format);
  return format.format(instant).replace(/^.*(?=GMT)/, "");
}

function wallClock(instant: number, timeZone: string): Date {
  const [, sign = "+", hours = 0, minutes = 0] =
    /([+-])(\d+)(?::(\d+))?/.exec(offsetName(instant, timeZone)) ?? [];
  return new Date(
    instant + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS,
  );
}

export function formatInstant(
  instant: number,
  style: TimeStyle,
  { language, timeZone }: { language: Language; timeZone: string },
): string {
  return writeTime(wallClock(instant, timeZone), conventionsOf(language).times[style]);
}

/** The calendar date, as `YYYY-MM-DD`. */
export function dayOf(instant: number, timeZone: string): string {
  return wallClock(instant, timeZone).toISOString().slice(0, 10);
}

export function countryName(code: string, language: Language): string {
  return (/^[A-Z]{2}$/.test(code) && conventionsOf(language).countries[code]) || code;
}

export function formatList(entries: readonly string[], language: Language): string {
  return writeList(entries, conventionsOf(language).list);
}
